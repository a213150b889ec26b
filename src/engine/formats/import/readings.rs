//! The puzzles that a text may be, and the search for the one that its author meant.

use std::fmt;
use std::task::{Poll, ready};

use super::{GenreFrom, Imported};
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};

/// One puzzle for each genre that fits a text, and at least one. As a job it yields the only one
/// with exactly one answer, or else all of them, in the order of `Genre::ALL`, to choose from.
pub struct Readings {
    all: Vec<Imported>,
    /// For the first few of `all`.
    verdicts: Vec<Solutions>,
    solver: Option<Box<Solver>>,
}

impl Readings {
    pub(super) fn new(all: Vec<Imported>) -> Self {
        Self {
            all,
            verdicts: Vec::new(),
            solver: None,
        }
    }

    /// The puzzle, if it takes no solving to tell.
    pub fn only(mut self) -> Result<Imported, Self> {
        match self.all.len() {
            1 => Ok(self.all.remove(0)),
            _ => Err(self),
        }
    }

    /// A reading on which the solver gave up may have one answer too.
    fn only_unique(&self) -> Option<usize> {
        let may_be_unique = |it: &Solutions| matches!(it, Solutions::Unique(_) | Solutions::GaveUp);
        let mut rivals = (self.verdicts.iter().enumerate()).filter(|(_, it)| may_be_unique(it));
        match (rivals.next(), rivals.next()) {
            (Some((index, Solutions::Unique(_))), None) => Some(index),
            _ => None,
        }
    }
}

impl Job for Readings {
    type Output = Result<Imported, Vec<Imported>>;

    fn step(&mut self) -> Poll<Self::Output> {
        if self.all.len() == 1 {
            return Poll::Ready(Ok(self.all.remove(0)));
        }
        if let Some(next) = self.all.get(self.verdicts.len()) {
            self.solver = match &mut self.solver {
                None => Some(Box::new(Solver::new(&next.puzzle))),
                Some(solver) => {
                    self.verdicts.push(ready!(solver.step()));
                    None
                }
            };
            return Poll::Pending;
        }
        Poll::Ready(match self.only_unique() {
            Some(index) => Ok(Imported {
                genre_from: GenreFrom::OnlyUnique,
                ..self.all.remove(index)
            }),
            None => Err(std::mem::take(&mut self.all)),
        })
    }
}

impl fmt::Debug for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Readings").field(&self.all).finish()
    }
}
