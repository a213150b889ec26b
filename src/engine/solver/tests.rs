use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::generator::walk::Walk;
use crate::engine::genres::brute_force;
use crate::engine::grid::{Clue, Mark, Pos, Size};
use crate::engine::job::until_ready;
use crate::engine::puzzle::{Genre, Puzzle, rules};

fn assert_is_answer(puzzle: &Puzzle, from: &Board, answer: &Board) {
    assert!(answer.is_full());
    assert_eq!(rules::violations(puzzle, answer), []);
    let kept = |(cell, mark)| mark == Mark::Blank || answer[cell] == mark;
    assert!(from.iter().all(kept));
}

/// How many answers the solver finds, up to two, having checked each.
fn answers_found(puzzle: &Puzzle, from: &Board) -> usize {
    let found = match Solver::from_board(puzzle, from).finish() {
        Solutions::None => vec![],
        Solutions::Unique(answer) => vec![answer],
        Solutions::Multiple(first, second) => {
            assert_ne!(first, second);
            vec![first, second]
        }
        Solutions::GaveUp => panic!("gave up"),
    };
    for answer in &found {
        assert_is_answer(puzzle, from, answer);
    }
    found.len()
}

/// Clues read off an arbitrary shading, which may or may not obey the other rules.
fn clued_from_a_shading() -> impl Strategy<Value = Puzzle> {
    let genre = prop::sample::select(&Genre::ALL[..]);
    let bits = |share, count| prop::collection::vec(prop::bool::weighted(share), count);
    (genre, 3..=5usize, 3..=5usize, bits(0.3, 25), bits(0.45, 36)).prop_map(
        |(genre, width, height, shaded, erased)| {
            let size = Size::new(width, height);
            let mark = |cell| [Mark::Open, Mark::Shaded][usize::from(shaded[size.index(cell)])];
            let mut puzzle = Puzzle::fully_clued(genre, &Board::from_fn(size, mark));
            for (at, erase) in genre.clue_lattice(size).positions().zip(erased) {
                if erase {
                    puzzle.set_clue(at, None);
                }
            }
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(brute_force::seeded(1_500))]

    #[test]
    fn it_agrees_with_brute_force_from_any_position(
        (puzzle, board) in brute_force::small_position()
    ) {
        let expected = brute_force::answers(&puzzle, &board, 2).len();
        prop_assert_eq!(answers_found(&puzzle, &board), expected);
    }

    #[test]
    fn it_agrees_with_brute_force_on_plausible_puzzles(puzzle in clued_from_a_shading()) {
        let expected = brute_force::answers(&puzzle, &puzzle.start(), 2).len();
        prop_assert_eq!(answers_found(&puzzle, &puzzle.start()), expected);
    }
}

/// One unsound learnt clause would lose a board, and one missed pocket would add one.
#[test]
fn left_to_run_it_lists_every_board_once() {
    for (genre, boards) in [(Genre::CAVE, 9_349), (Genre::CREEK, 11_506)] {
        let mut finder = Solver::new(&Puzzle::without_clues(genre, Size::square(4))).finder;
        let answers = std::iter::from_fn(|| until_ready(|| finder.next()));
        assert_eq!(answers.count(), boards);
    }
}

#[test]
fn the_largest_boards_get_a_verdict_with_few_clues_or_none() {
    let verdict = |genre, clues: &[(usize, usize, u8)]| {
        let mut puzzle = Puzzle::without_clues(genre, Size::square(Puzzle::MAX_SIDE));
        for &(row, col, number) in clues {
            puzzle.set_clue(Pos::new(row, col), Some(Clue::Number(number)));
        }
        answers_found(&puzzle, &puzzle.start())
    };
    assert_eq!(verdict(Genre::CAVE, &[]), 2);
    assert_eq!(verdict(Genre::CREEK, &[]), 2);
    assert_eq!(verdict(Genre::CAVE, &[(30, 30, 1)]), 1);
    assert_eq!(verdict(Genre::CAVE, &[(30, 30, 1), (60, 5, 9)]), 0);
    assert_eq!(verdict(Genre::CAVE, &[(30, 30, 127), (31, 31, 2)]), 0);
    assert_eq!(verdict(Genre::CAVE, &[(9, 9, 100), (40, 50, 2)]), 2);
    assert_eq!(verdict(Genre::CREEK, &[(60, 60, 4), (60, 61, 1)]), 0);
}

/// Large enough for restarts and clear-outs, and known to have an answer.
#[test]
fn a_large_sparse_puzzle_keeps_the_answer_that_it_was_made_from() {
    for genre in Genre::ALL {
        let size = Size::square(40);
        let answer = Walk::new(genre, size, 7).into_mixed();
        let mut puzzle = Puzzle::fully_clued(genre, &answer);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
        for at in genre.clue_lattice(size).positions() {
            if rng.random_ratio(3, 4) {
                puzzle.set_clue(at, None);
            }
        }
        assert_eq!(answers_found(&puzzle, &puzzle.start()), 2);
        assert_eq!(answers_found(&puzzle, &answer), 1);
    }
}

#[test]
fn it_gives_up_when_the_budget_is_spent() {
    let mut solver = Solver::new(&Puzzle::without_clues(Genre::CAVE, Size::square(4)));
    solver.steps_left = 1;
    assert_eq!(solver.finish(), Solutions::GaveUp);
}
