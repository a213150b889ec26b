//! The exact solver: whether a puzzle has no answer, one, or more.
//!
//! It is a clause-learning search over one variable per cell. It shares no reasoning with the
//! techniques, so each can vouch for the other.

mod barrier;
mod clauses;
mod connectivity;
mod finder;
mod flood;
mod learn;
mod model;
mod order;
mod search;
mod trail;

#[cfg(test)]
mod tests;

use std::task::{Poll, ready};

pub use connectivity::Connectivity;
pub use finder::AnswerFinder;
pub use model::{Model, Propagator};
pub use trail::{Conflict, Literal, Trail};

use super::grid::Board;
use super::job::Job;

const STEP_BUDGET: usize = 1_600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    Unique(Board),
    Multiple(Board, Board),
    None,
    /// The step budget ran out.
    GaveUp,
}

/// What the solver needs to know of a puzzle.
pub trait Problem {
    /// The board before the first move.
    fn start(&self) -> Board;

    /// States every rule but the one that the solver adds: the open cells form one piece.
    fn constrain(&self, model: &mut Model);
}

pub struct Solver {
    finder: AnswerFinder,
    first: Option<Board>,
    steps_left: usize,
}

impl Solver {
    pub fn new(puzzle: &impl Problem) -> Self {
        Self::from_board(puzzle, &puzzle.start())
    }

    /// Looks only for answers that keep the marks on `board`, which has the puzzle's size.
    pub fn from_board(puzzle: &impl Problem, board: &Board) -> Self {
        Self {
            finder: AnswerFinder::new(puzzle, board),
            first: None,
            steps_left: STEP_BUDGET,
        }
    }

    /// For a caller that builds many on one budget.
    pub fn steps_to_build(&self) -> u64 {
        self.finder.effort_to_build() / AnswerFinder::STEP
    }
}

impl Job for Solver {
    type Output = Solutions;

    fn step(&mut self) -> Poll<Solutions> {
        if self.steps_left == 0 {
            return Poll::Ready(Solutions::GaveUp);
        }
        self.steps_left -= 1;
        match (ready!(self.finder.next()), self.first.take()) {
            (None, first) => Poll::Ready(first.map_or(Solutions::None, Solutions::Unique)),
            (Some(second), Some(first)) => Poll::Ready(Solutions::Multiple(first, second)),
            (first, None) => {
                self.first = first;
                Poll::Pending
            }
        }
    }
}
