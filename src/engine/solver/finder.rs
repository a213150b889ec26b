//! One answer after another, from a search that keeps what it learns.

use std::task::Poll;

use super::search::{Outcome, Search};
use super::{Connectivity, Model, Problem};
use crate::engine::grid::{Board, Mark, Pos};

/// About a millisecond.
const WORK_PER_STEP: u64 = 250_000;
/// With this many variables, waiting for memory makes the same work take twice as long.
const CACHED_VARIABLES: u64 = 25_000;
/// Building a model of this many variables takes about as long as a step.
const VARIABLES_PER_STEP: u64 = 2_000;

/// It has no budget of its own: the caller watches its [`effort`](Self::effort).
pub struct AnswerFinder {
    search: Search,
    work_per_step: u64,
    variables: u64,
}

impl AnswerFinder {
    /// The effort of a whole step, which is about a millisecond.
    pub const STEP: u64 = 1_000;

    /// Looks only for answers that keep the marks on `board`, which has the puzzle's size.
    pub fn new(puzzle: &impl Problem, board: &Board) -> Self {
        let mut model = Model::new(board);
        puzzle.constrain(&mut model);
        let layout = model.layout;
        model.require(board.size().positions().map(|cell| layout.open(cell)));
        model.add_propagator(Connectivity::of_open_cells(layout));
        let variables = model.trail.variables() as u64;
        Self {
            search: Search::new(model),
            work_per_step: WORK_PER_STEP * CACHED_VARIABLES / (CACHED_VARIABLES + variables),
            variables,
        }
    }

    /// Takes a step towards an answer that it has not given yet.
    pub fn next(&mut self) -> Poll<Option<Board>> {
        match self.search.run(self.work_per_step) {
            Outcome::Answer(answer) => Poll::Ready(Some(answer)),
            Outcome::NoMoreAnswers => Poll::Ready(None),
            Outcome::Paused => Poll::Pending,
        }
    }

    /// Looks only for answers with this mark, in place of any that was demanded before.
    pub fn demand(&mut self, cell: Pos, mark: Mark) {
        self.search.demand(cell, mark);
    }

    /// Leans the next answer towards these marks.
    pub fn prefer(&mut self, marks: impl Iterator<Item = (Pos, Mark)>) {
        self.search.prefer(marks);
    }

    /// All so far, building included.
    pub fn effort(&self) -> u64 {
        self.effort_to_build() + self.search.work() * Self::STEP / self.work_per_step
    }

    pub(super) fn effort_to_build(&self) -> u64 {
        self.variables * Self::STEP / VARIABLES_PER_STEP
    }
}
