use proptest::prelude::*;

use super::clash::FindClash;
use super::doubts::FindDoubts;
use super::*;
use crate::engine::deducer::Tier;
use crate::engine::generator::walk::Walk;
use crate::engine::generator::{Generator, Recipe};
use crate::engine::genres::brute_force;
use crate::engine::grid::{Board, Clue, Mark, Pos, Size};
use crate::engine::hints::explain::Explain;
use crate::engine::hints::{CheckMarks, Pacing};
use crate::engine::job::Job;
use crate::engine::puzzle::{Genre, Puzzle};
use crate::engine::solver::{Solutions, Solver};

fn appraise(puzzle: &Puzzle) -> Appraisal {
    Appraise::new(puzzle.clone()).finish()
}

fn answers(puzzle: &Puzzle, limit: usize) -> Vec<Board> {
    brute_force::answers(puzzle, &puzzle.start(), limit)
}

fn places(puzzle: &Puzzle) -> Vec<Pos> {
    puzzle.clues().map(|(at, _)| at).collect()
}

fn keeping(puzzle: &Puzzle, keeps: impl Fn(Pos) -> bool) -> Puzzle {
    let mut part = puzzle.clone();
    for at in places(puzzle).into_iter().filter(|&at| !keeps(at)) {
        part.set_clue(at, None);
    }
    part
}

fn generated(genre: Genre, side: usize, tier: Tier) -> (Puzzle, Board) {
    let made = Generator::new(Recipe::plain(genre, Size::square(side), tier), 1).finish();
    made.map(|made| (made.puzzle, made.answer)).unwrap()
}

fn with_number(puzzle: &Puzzle, at: Pos, number: usize) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.set_clue(at, Some(Clue::Number(number as u8)));
    changed
}

/// The clues of a valid board: some left out, some `?`, and now and then one wrong.
fn draft() -> impl Strategy<Value = Puzzle> {
    let genre = prop::sample::select(&Genre::ALL[..]);
    let fates = prop::collection::vec(0..30, 30);
    let parts = (genre, 2..=5usize, 2..=4usize, any::<u64>(), 4..22, fates);
    parts.prop_map(|(genre, width, height, seed, left_out, fates)| {
        let answer = Walk::new(genre, Size::new(width, height), seed).into_mixed();
        let all = Puzzle::fully_clued(genre, &answer);
        let mut puzzle = all.clone();
        for ((at, number), fate) in all.numbers().zip(fates) {
            match fate {
                29 => puzzle = with_number(&puzzle, at, number + 1),
                27 | 28 => puzzle.set_clue(at, Some(Clue::Unknown)),
                _ if fate < left_out => puzzle.set_clue(at, None),
                _ => {}
            }
        }
        puzzle
    })
}

fn assert_agrees_with_brute_force(puzzle: &Puzzle) {
    let found = answers(puzzle, 2);
    match appraise(puzzle) {
        Appraisal::One { answer, .. } => {
            assert_eq!(found, std::slice::from_ref(&answer));
            let mut clues = places(puzzle);
            clues.retain(|&clue| answers(&keeping(puzzle, |at| at != clue), 2).len() == 1);
            let is_exact = true;
            let spares = FindSpares::new(puzzle.clone(), answer).finish();
            assert_eq!(spares, Spares { clues, is_exact });
        }
        Appraisal::Several { doubtful, is_exact } => {
            assert!(is_exact && found.len() == 2);
            let varies = |&cell: &Pos| {
                let mut from = Board::blank(puzzle.size());
                from[cell] = found[0][cell].opposite();
                !brute_force::answers(puzzle, &from, 1).is_empty()
            };
            let cells = puzzle.size().positions();
            assert_eq!(doubtful, Vec::from_iter(cells.filter(varies)));
        }
        Appraisal::None { clash } => {
            let clashing = keeping(puzzle, |at| clash.contains(&at));
            assert_eq!(places(&clashing), clash);
            assert_eq!(answers(&clashing, 1), []);
            for clue in clash {
                assert_ne!(answers(&keeping(&clashing, |at| at != clue), 1), []);
            }
        }
        Appraisal::Unknown => panic!("the board is tiny"),
    }
}

proptest! {
    #![proptest_config(brute_force::seeded(600))]

    #[test]
    fn plausible_drafts_agree_with_brute_force(puzzle in draft()) {
        assert_agrees_with_brute_force(&puzzle);
    }

    #[test]
    fn arbitrary_clues_agree_with_brute_force((puzzle, _) in brute_force::small_position()) {
        assert_agrees_with_brute_force(&puzzle);
    }
}

/// Too large for brute force, and large enough for the search to learn between questions.
#[test]
fn on_a_half_entered_puzzle_fresh_solvers_doubt_the_same_cells() {
    for genre in Genre::ALL {
        let (whole, answer) = generated(genre, 10, Tier::Expert);
        for entered in places(&whole).into_iter().step_by(4) {
            let puzzle = keeping(&whole, |at| at < entered);
            let varies = |&cell: &Pos| {
                let mut from = Board::blank(puzzle.size());
                from[cell] = answer[cell].opposite();
                Solver::from_board(&puzzle, &from).finish() != Solutions::None
            };
            let doubtful = puzzle.size().positions().filter(varies).collect();
            let is_exact = true;
            assert_eq!(appraise(&puzzle), Appraisal::Several { doubtful, is_exact });
        }
    }
}

#[test]
fn the_break_in_is_the_step_after_the_lead_in() {
    for genre in Genre::ALL {
        for wanted in Tier::ALL {
            let (puzzle, made) = generated(genre, 7, wanted);
            let Appraisal::One {
                answer,
                tier,
                break_in: Some(break_in),
            } = appraise(&puzzle)
            else {
                panic!("{genre} {wanted:?}");
            };
            assert_eq!((answer, tier), (made, Some(wanted)));
            let path = Explain::new(puzzle.clone(), puzzle.start()).finish().steps;
            let step = &path[Pacing::of(&path).lead_in];
            assert_eq!(break_in.technique, step.technique);
            assert!(break_in.cells.iter().eq(step.marks.iter().map(|it| &it.0)));
            let frames = step.what_if.iter().map(|frame| &frame.evidence);
            let mut lit = frames.chain([&step.evidence]).flat_map(|it| &it.clues);
            assert!(lit.all(|at| break_in.clues.contains(at)));
            assert!(break_in.clues.iter().all(|&at| puzzle.clue(at).is_some()));
        }
    }
}

#[test]
fn with_every_cell_given_there_is_no_break_in() {
    let expected = Appraisal::One {
        answer: "..".parse().unwrap(),
        tier: Some(Tier::Easy),
        break_in: None,
    };
    assert_eq!(appraise(&Puzzle::from_rows(Genre::CAVE, "2?")), expected);
}

#[test]
fn a_clash_holds_the_number_that_slipped() {
    for genre in Genre::ALL {
        let (puzzle, _) = generated(genre, 10, Tier::Medium);
        let mut sizes = Vec::new();
        for (at, number) in puzzle.numbers() {
            if let Appraisal::None { clash } = appraise(&with_number(&puzzle, at, number + 1)) {
                assert!(clash.contains(&at), "{genre} at {at:?}");
                sizes.push(clash.len());
            }
        }
        sizes.sort();
        let median = sizes[sizes.len() / 2];
        assert!(2 * median < puzzle.clues().count(), "{genre}: {sizes:?}");
    }
}

#[test]
fn of_two_clashes_the_closer_is_shown() {
    // In a single row every number sees the whole cave, so any two of these clash.
    let puzzle = Puzzle::from_rows(Genre::CAVE, "9---------2-3");
    let clash = vec![Pos::new(0, 10), Pos::new(0, 12)];
    assert_eq!(appraise(&puzzle), Appraisal::None { clash });
}

#[test]
fn a_number_that_no_board_could_meet_clashes_alone() {
    for genre in Genre::ALL {
        let (puzzle, _) = generated(genre, 7, Tier::Easy);
        let at = Pos::new(3, 3);
        for number in [14, 128, 255] {
            let appraisal = appraise(&with_number(&puzzle, at, number));
            assert_eq!(appraisal, Appraisal::None { clash: vec![at] });
        }
    }
}

#[test]
fn without_clues_every_cell_is_doubtful_unless_it_is_the_only_one() {
    for genre in Genre::ALL {
        let empty = |size| appraise(&Puzzle::without_clues(genre, size));
        assert!(matches!(empty(Size::square(1)), Appraisal::One { .. }));
        for size in [Size::new(1, 64), Size::new(64, 2), Size::square(64)] {
            let (doubtful, is_exact) = (size.positions().collect(), true);
            assert!(empty(size) == Appraisal::Several { doubtful, is_exact });
        }
    }
}

#[test]
fn when_the_solver_gives_up_nothing_is_known() {
    let puzzle = Puzzle::from_rows(Genre::CAVE, "2-/--");
    let check = CheckMarks::new(puzzle.clone(), puzzle.start()).exhausted();
    let appraisal = Appraise::from_check(puzzle, check).finish();
    assert_eq!(appraisal, Appraisal::Unknown);
}

const SMALL_BUDGETS: [u64; 3] = [0, MILLISECOND / 8, MILLISECOND / 4];

#[test]
fn out_of_budget_no_doubtful_cell_is_left_out() {
    let puzzle = keeping(&generated(Genre::CAVE, 10, Tier::Hard).0, |at| at.row < 8);
    let Solutions::Multiple(first, second) = Solver::new(&puzzle).finish() else {
        panic!("two rows have no clue");
    };
    let search = || FindDoubts::new(puzzle.clone(), [&first, &second]);
    let (exact, _) = search().finish();
    for budget in SMALL_BUDGETS {
        let mut search = search();
        search.budget = budget;
        let (doubtful, is_exact) = search.finish();
        assert!(!is_exact && exact.iter().all(|cell| doubtful.contains(cell)));
        assert!(doubtful.iter().all(|&cell| !puzzle.is_given(cell)));
    }
}

#[test]
fn out_of_budget_a_clash_still_has_no_answer() {
    let puzzle = with_number(
        &generated(Genre::CAVE, 10, Tier::Hard).0,
        Pos::new(2, 2),
        20,
    );
    for budget in SMALL_BUDGETS {
        let mut search = FindClash::new(puzzle.clone());
        search.budget = budget;
        let clash = search.finish();
        let clashing = keeping(&puzzle, |at| clash.contains(&at));
        assert!(clash.len() > 1 && Solver::new(&clashing).finish() == Solutions::None);
    }
}

#[test]
fn out_of_budget_only_proved_spares_are_listed() {
    let (_, answer) = generated(Genre::CREEK, 10, Tier::Easy);
    let puzzle = Puzzle::fully_clued(Genre::CREEK, &answer);
    let search = || FindSpares::new(puzzle.clone(), answer.clone());
    let exact = search().finish();
    for budget in SMALL_BUDGETS {
        let mut search = search();
        search.budget = budget;
        let spares = search.finish();
        assert!(exact.is_exact && !spares.is_exact && exact.clues.starts_with(&spares.clues));
    }
}

#[test]
fn no_clue_is_spare_for_a_board_that_is_not_the_answer() {
    let puzzle = Puzzle::from_rows(Genre::CAVE, "333");
    let spares = |board: Board| FindSpares::new(puzzle.clone(), board).finish().clues.len();
    assert_eq!(spares("...".parse().unwrap()), 3);
    assert_eq!(spares("..#".parse().unwrap()), 0);
    assert_eq!(spares(Board::filled(Size::square(5), Mark::Open)), 0);
}
