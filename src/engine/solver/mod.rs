//! The exact solver: whether a puzzle has no answer, one, or more.
//!
//! It is a clause-learning search over one variable per cell. It shares no reasoning with the
//! techniques, so each can vouch for the other.

mod barrier;
mod clauses;
mod connectivity;
mod flood;
mod learn;
mod model;
mod order;
mod search;
mod trail;

#[cfg(test)]
mod tests;

use std::task::Poll;

pub use connectivity::Connectivity;
pub use model::{Model, Propagator};
pub use trail::{Conflict, Literal, Trail};

use super::grid::Board;
use super::job::Job;
use search::{Outcome, Search};

/// About a millisecond.
const WORK_PER_STEP: u64 = 250_000;
/// With this many variables, waiting for memory makes the same work take twice as long.
const CACHED_VARIABLES: u64 = 25_000;
/// Building a model of this many variables takes about as long as a step.
const VARIABLES_PER_STEP: u64 = 2_000;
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
    search: Search,
    first: Option<Board>,
    work_per_step: u64,
    steps_left: usize,
    variables: u64,
}

impl Solver {
    pub fn new(puzzle: &impl Problem) -> Self {
        Self::from_board(puzzle, &puzzle.start())
    }

    /// Looks only for answers that keep the marks on `board`, which has the puzzle's size.
    pub fn from_board(puzzle: &impl Problem, board: &Board) -> Self {
        let mut model = Model::new(board);
        puzzle.constrain(&mut model);
        let layout = model.layout;
        model.require(board.size().positions().map(|cell| layout.open(cell)));
        model.add_propagator(Connectivity::of_open_cells(layout));
        let variables = model.trail.variables() as u64;
        Self {
            work_per_step: WORK_PER_STEP * CACHED_VARIABLES / (CACHED_VARIABLES + variables),
            search: Search::new(model),
            first: None,
            steps_left: STEP_BUDGET,
            variables,
        }
    }

    /// For a caller that builds many on one budget.
    pub fn steps_to_build(&self) -> u64 {
        self.variables / VARIABLES_PER_STEP
    }
}

impl Job for Solver {
    type Output = Solutions;

    fn step(&mut self) -> Poll<Solutions> {
        if self.steps_left == 0 {
            return Poll::Ready(Solutions::GaveUp);
        }
        self.steps_left -= 1;
        match self.search.run(self.work_per_step) {
            Outcome::Paused => {}
            Outcome::Answer(answer) => match self.first.take() {
                Some(first) => return Poll::Ready(Solutions::Multiple(first, answer)),
                None => self.first = Some(answer),
            },
            Outcome::NoMoreAnswers => {
                return Poll::Ready(self.first.take().map_or(Solutions::None, Solutions::Unique));
            }
        }
        Poll::Pending
    }
}
