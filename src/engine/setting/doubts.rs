//! The cells on which a puzzle's answers differ.
//!
//! One search is asked, cell by cell, for an answer with the other mark. A refusal settles the
//! cell and stays learnt. An answer proves doubtful each cell where it differs from the first.

use std::collections::VecDeque;
use std::task::Poll;

use super::MILLISECOND;
use crate::engine::grid::{Board, Mark, Pos};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::AnswerFinder;

const BUDGET: u64 = 1_500 * MILLISECOND;
/// After this a cell goes to the back of the queue, so that a hard one cannot starve the rest.
const TURN: u64 = 20 * MILLISECOND;

pub struct FindDoubts {
    puzzle: Puzzle,
    /// Built by a step of its own.
    finder: Option<AnswerFinder>,
    /// The marks that all the answers so far share.
    shared: Board,
    /// The cells of `shared` that are not proved settled. The first is being asked about.
    unproved: VecDeque<Pos>,
    turn_ends: u64,
    pub(super) budget: u64,
}

impl FindDoubts {
    pub fn new(puzzle: Puzzle, [first, second]: [&Board; 2]) -> Self {
        let mut search = Self {
            unproved: puzzle.start().cells(Mark::Blank).collect(),
            puzzle,
            finder: None,
            shared: first.clone(),
            turn_ends: 0,
            budget: BUDGET,
        };
        search.compare(second);
        search
    }

    fn compare(&mut self, answer: &Board) {
        self.unproved.retain(|&cell| {
            let agrees = self.shared[cell] == answer[cell];
            if !agrees {
                self.shared[cell] = Mark::Blank;
            }
            agrees
        });
    }

    /// Leans the next answer away from every unproved mark, so that it decides many at once.
    fn seek_differences(&self, finder: &mut AnswerFinder) {
        let opposite = |&cell: &Pos| (cell, self.shared[cell].opposite());
        finder.prefer(self.unproved.iter().map(opposite));
    }

    fn begin_turn(&mut self, finder: &mut AnswerFinder) {
        if let Some(&cell) = self.unproved.front() {
            finder.demand(cell, self.shared[cell].opposite());
            self.turn_ends = finder.effort() + TURN;
        }
    }

    fn ask(&mut self, finder: &mut AnswerFinder) {
        match finder.next() {
            Poll::Ready(Some(answer)) => {
                self.compare(&answer);
                self.seek_differences(finder);
            }
            Poll::Ready(None) => _ = self.unproved.pop_front(),
            Poll::Pending if finder.effort() < self.turn_ends => return,
            Poll::Pending => self.unproved.rotate_left(1),
        }
        self.begin_turn(finder);
    }
}

impl Job for FindDoubts {
    /// The cells, and whether all of them are proved to differ.
    type Output = (Vec<Pos>, bool);

    fn step(&mut self) -> Poll<Self::Output> {
        let effort = self.finder.as_ref().map_or(0, AnswerFinder::effort);
        if self.unproved.is_empty() || effort >= self.budget {
            let mut doubtful = Vec::from_iter(self.shared.cells(Mark::Blank));
            doubtful.extend(&self.unproved);
            doubtful.sort();
            return Poll::Ready((doubtful, self.unproved.is_empty()));
        }
        self.finder = Some(match self.finder.take() {
            Some(mut finder) => {
                self.ask(&mut finder);
                finder
            }
            None => {
                let mut finder = AnswerFinder::new(&self.puzzle, &self.puzzle.start());
                self.seek_differences(&mut finder);
                self.begin_turn(&mut finder);
                finder
            }
        });
        Poll::Pending
    }
}
