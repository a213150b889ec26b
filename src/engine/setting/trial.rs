//! Solving a puzzle with only some of its clues, many times over on one budget.

use std::task::Poll;

use super::MILLISECOND;
use crate::engine::grid::{Board, Pos};
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::AnswerFinder;

/// The most that one trial may spend, so that a hard one cannot starve the rest.
const LIMIT: u64 = 250 * MILLISECOND;

pub enum Found {
    Answer(Board),
    NoMoreAnswers,
    GaveUp,
}

pub struct Trial(AnswerFinder);

impl Trial {
    /// Builds a solver for the clues at `places`, which is a step's work, and adds that to `spent`.
    pub fn new(puzzle: &Puzzle, places: impl Iterator<Item = Pos>, spent: &mut u64) -> Self {
        let mut part = Puzzle::without_clues(puzzle.genre(), puzzle.size());
        places.for_each(|at| part.set_clue(at, puzzle.clue(at)));
        let finder = AnswerFinder::new(&part, &part.start());
        *spent += finder.effort();
        Self(finder)
    }

    /// Looks near `board` first: answers to nearly the same clues tend to be nearly the same.
    pub fn start_from(&mut self, board: &Board) {
        self.0.prefer(board.iter());
    }

    /// Takes a step towards another answer, and adds it to `spent`.
    pub fn next(&mut self, spent: &mut u64) -> Poll<Found> {
        let before = self.0.effort();
        if before >= LIMIT {
            return Poll::Ready(Found::GaveUp);
        }
        let answer = self.0.next();
        *spent += self.0.effort() - before;
        answer.map(|answer| answer.map_or(Found::NoMoreAnswers, Found::Answer))
    }
}
