//! Tests of the techniques of both genres.

mod budgets;
mod rungs;
mod soundness;
mod words;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::generator::walk::Walk;
use crate::engine::grid::{Board, Mark, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// Some of an answer's clues, some of its marks, and the answer. Each of `answers` answers gives
/// eight, from sparse clues to dense.
fn samples(genre: Genre, size: Size, answers: u64) -> impl Iterator<Item = (Puzzle, Board, Board)> {
    (0..answers).flat_map(move |seed| {
        let answer = Walk::new(genre, size, seed).into_mixed();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        (0..8).map(move |density| {
            let mut puzzle = Puzzle::fully_clued(genre, &answer);
            for at in genre.clue_lattice(size).positions() {
                if rng.random_range(0..16) > 3 + density {
                    puzzle.set_clue(at, None);
                }
            }
            let board = Board::from_fn(size, |cell| {
                let shown = puzzle.is_given(cell) || rng.random_range(0..8) < seed % 3;
                if shown { answer[cell] } else { Mark::Blank }
            });
            (puzzle, board, answer.clone())
        })
    })
}

/// Whether every mark on `board` is also on `other`.
fn within(board: &Board, other: &Board) -> bool {
    let mut marks = board.iter();
    marks.all(|(cell, mark)| mark == Mark::Blank || mark == other[cell])
}
