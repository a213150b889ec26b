//! Whether a player's marks can be reasoned from.

use std::task::{Poll, ready};

use super::job::Job;
use super::solver::{Solutions, Solver};
use super::{Board, Mark, Pos, Puzzle};

/// For both searches together.
const STEP_BUDGET: u64 = 2_500;

pub struct Standing {
    /// The puzzle's answers, whatever the marks.
    pub solutions: Solutions,
    /// The answers that keep the marks.
    pub onward: Solutions,
    /// The marks to take back if there are none. With several answers, they are the marks that
    /// the closer of two does not have.
    pub mistakes: Vec<Pos>,
    /// The solver's steps, each about a millisecond.
    pub steps: u64,
}

pub struct CheckMarks {
    puzzle: Puzzle,
    board: Board,
    solver: Solver,
    /// Two answers, while the solver looks for one that keeps the marks.
    several: Option<Solutions>,
    steps: u64,
}

impl CheckMarks {
    pub fn new(puzzle: Puzzle, board: Board) -> Self {
        Self {
            solver: Solver::new(&puzzle),
            puzzle,
            board,
            several: None,
            steps: 0,
        }
    }

    fn against(&self, answer: &Board) -> Vec<Pos> {
        let wrong = |&(cell, mark): &(Pos, Mark)| mark == answer[cell].opposite();
        self.board
            .iter()
            .filter(wrong)
            .map(|(cell, _)| cell)
            .collect()
    }

    fn mistakes(&self, solutions: &Solutions) -> Vec<Pos> {
        let each = answers(solutions).map(|answer| self.against(answer));
        each.min_by_key(Vec::len).unwrap_or_default()
    }
}

pub fn answers(solutions: &Solutions) -> impl Iterator<Item = &Board> {
    let found = match solutions {
        Solutions::Unique(answer) => [Some(answer), None],
        Solutions::Multiple(first, second) => [Some(first), Some(second)],
        Solutions::None | Solutions::GaveUp => [None, None],
    };
    found.into_iter().flatten()
}

impl Job for CheckMarks {
    type Output = Standing;

    fn step(&mut self) -> Poll<Standing> {
        self.steps += 1;
        let found = match self.steps {
            ..STEP_BUDGET => ready!(self.solver.step()),
            _ => Solutions::GaveUp,
        };
        let (solutions, onward) = match self.several.take() {
            Some(solutions) => (solutions, found),
            None if matches!(found, Solutions::Multiple(..))
                && !answers(&found).all(|answer| self.against(answer).is_empty()) =>
            {
                self.solver = Solver::from_board(&self.puzzle, &self.board);
                self.several = Some(found);
                return Poll::Pending;
            }
            None if self.mistakes(&found).is_empty() => (found.clone(), found),
            None => (found, Solutions::None),
        };
        let mistakes = match onward {
            Solutions::None => self.mistakes(&solutions),
            _ => Vec::new(),
        };
        Poll::Ready(Standing {
            solutions,
            onward,
            mistakes,
            steps: self.steps,
        })
    }
}
