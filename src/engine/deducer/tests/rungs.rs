//! Each rung is exactly as strong as its definition, restated here in the plainest way.

use super::samples;
use crate::engine::deducer::{Outcome, Rung, TechniqueSet, Tier};
use crate::engine::generator::walk::Walk;
use crate::engine::grid::{Board, ClueSite, Mark, Pos, Size};
use crate::engine::puzzle::rules::{self, Rule};
use crate::engine::puzzle::{Genre, Puzzle};

fn run(puzzle: &Puzzle, rungs: &[Rung], from: &Board) -> Board {
    let with = |set, &rung| set | puzzle.genre().techniques().rung(rung);
    let set = rungs.iter().fold(TechniqueSet::EMPTY, with);
    let mut board = from.clone();
    puzzle.deducer().run(set, &mut board);
    board
}

/// Gives each blank the opposite of any mark that is `impossible`, until there is none.
fn closure(from: &Board, mut impossible: impl FnMut(&Board, Pos) -> bool) -> Board {
    let mut board = from.clone();
    loop {
        let before = board.clone();
        for cell in before.cells(Mark::Blank) {
            let refuted = [Mark::Open, Mark::Shaded].into_iter().find(|&mark| {
                board[cell] = mark;
                impossible(&board, cell)
            });
            board[cell] = refuted.unwrap_or_default().opposite();
        }
        if board == before {
            return board;
        }
    }
}

/// Whether some filling of their blanks meets all of `clues`.
fn can_meet(puzzle: &Puzzle, clues: &[(Pos, usize)], board: &mut Board) -> bool {
    let size = puzzle.size();
    let counted = |cell: Pos, at: Pos| match puzzle.genre().clue_site() {
        ClueSite::Cell => cell.row == at.row || cell.col == at.col,
        ClueSite::Corner => size.cells_at_corner(at).any(|touching| touching == cell),
    };
    let mut blanks = board.cells(Mark::Blank);
    let Some(cell) = blanks.find(|&cell| clues.iter().any(|&(at, _)| counted(cell, at))) else {
        let count = |at| puzzle.genre().count(board, at).least;
        return clues.iter().all(|&(at, number)| count(at) == number);
    };
    drop(blanks);
    let met = [Mark::Open, Mark::Shaded].into_iter().any(|mark| {
        board[cell] = mark;
        can_meet(puzzle, clues, board)
    });
    board[cell] = Mark::Blank;
    met
}

#[test]
fn count_is_all_that_one_number_implies() {
    for genre in Genre::ALL {
        for (puzzle, board, _) in samples(genre, Size::new(5, 4), 12) {
            let expected = closure(&board, |board, _| {
                let mut numbers = puzzle.numbers();
                numbers.any(|clue| !can_meet(&puzzle, &[clue], &mut board.clone()))
            });
            assert_eq!(run(&puzzle, &[Rung::Count], &board), expected);

            let (deducer, mut named) = (puzzle.deducer(), board);
            let easy = genre.techniques().up_to_tier(Tier::Easy);
            while let Some(step) = deducer.next_step(easy, &named, None) {
                step.apply(&mut named);
            }
            assert_eq!(named, expected);
        }
    }
}

#[test]
fn pair_is_the_six_cells_of_two_neighbours_enumerated() {
    for (puzzle, board, _) in samples(Genre::CREEK, Size::new(5, 4), 15) {
        let pairs: Vec<_> = (puzzle.numbers())
            .flat_map(|a| puzzle.numbers().map(move |b| [a, b]))
            .filter(|[(a, _), (b, _)]| a < b && a.distance(*b) == 1)
            .collect();
        let expected = closure(&board, |board, cell| {
            let mut near = pairs.iter().filter(|[(at, _), _]| at.distance(cell) <= 3);
            near.any(|pair| !can_meet(&puzzle, pair, &mut board.clone()))
        });
        assert_eq!(run(&puzzle, &[Rung::Pair], &board), expected);
    }
}

#[test]
fn checker_and_connect_are_their_rules_applied_to_each_blank() {
    let cut_off = [Rule::Stranded, Rule::SealedWall];
    let cases: [(Genre, Rung, &[Rule]); 3] = [
        (Genre::CAVE, Rung::Checker, &[Rule::Chequered]),
        (Genre::CAVE, Rung::Connect, &cut_off),
        (Genre::CREEK, Rung::Connect, &[Rule::Stranded]),
    ];
    for (genre, rung, rules) in cases {
        for (puzzle, board, _) in samples(genre, Size::new(6, 7), 9) {
            let board = run(&puzzle, &[Rung::Count], &board);
            let expected = closure(&board, |board, _| {
                let violations = rules::violations(&puzzle, board);
                violations.iter().any(|found| rules.contains(&found.rule))
            });
            assert_eq!(run(&puzzle, &[rung], &board), expected);
        }
    }
}

#[test]
fn probe_is_one_mark_refuted_by_the_rungs_below() {
    for genre in Genre::ALL {
        for (puzzle, board, _) in samples(genre, Size::new(8, 7), 12) {
            let (mut deducer, below) =
                (puzzle.deducer(), genre.techniques().up_to_tier(Tier::Hard));
            let expected = closure(&board, |board, _| {
                deducer.run(below, &mut board.clone()) == Outcome::Broken
            });
            assert_eq!(run(&puzzle, &[Rung::Probe], &board), expected);
        }
    }
}

#[test]
fn linear_and_pair_each_decide_what_the_other_cannot() {
    let witnesses = [
        ("----/-11-/-1--", "..?/???", "???/???"),
        ("----/121-/----", "???/???", "??./??."),
        (
            "-1---/--32-/-11--/-1--0",
            ".##./..#./#...",
            "????/????/???.",
        ),
        (
            "11-1-/--1-1/2-11-/-1--0",
            "#.??/#???/#.?.",
            "#..#/#.#./#...",
        ),
    ];
    for (clues, by_pair, by_linear) in witnesses {
        let puzzle = Puzzle::from_rows(Genre::CREEK, clues);
        let by = |rung| run(&puzzle, &[Rung::Count, rung], &puzzle.start()).to_string();
        assert_eq!([by(Rung::Pair), by(Rung::Linear)], [by_pair, by_linear]);
    }
}

#[test]
fn linear_alone_finds_the_closed_form_of_a_fully_clued_board() {
    let answer = Walk::new(Genre::CREEK, Size::new(12, 9), 1).into_mixed();
    let puzzle = Puzzle::fully_clued(Genre::CREEK, &answer);
    // One pass is enough, so each reduced row has to name a single cell.
    let linear = Genre::CREEK.techniques().rung(Rung::Linear);
    assert_eq!(puzzle.deducer().forced(linear, &puzzle.start()), answer);
}
