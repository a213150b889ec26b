//! The verdict on a draft, with whatever helps the setter next.

use std::task::{Poll, ready};

use super::break_in::{BreakIn, FindBreakIn};
use super::clash::FindClash;
use super::doubts::FindDoubts;
use crate::engine::deducer::Tier;
use crate::engine::grid::{Board, Pos};
use crate::engine::hints::{Analyse, CheckMarks, MarkCheck};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::Solutions;

/// Every list of places is in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Appraisal {
    One {
        answer: Board,
        tier: Option<Tier>,
        /// None only if there is nothing to deduce, or it was not found within the budget.
        break_in: Option<BreakIn>,
    },
    Several {
        /// The cells on which answers differ.
        doubtful: Vec<Pos>,
        /// False if the budget ran out. Every cell that was not proved settled is then doubtful.
        is_exact: bool,
    },
    None {
        /// A few clues that have no answer together. Budget allowing, no part of them would do.
        clash: Vec<Pos>,
    },
    /// The solver gave up.
    Unknown,
}

pub struct Appraise {
    puzzle: Puzzle,
    phase: Phase,
}

enum Phase {
    Solving(Box<CheckMarks>),
    Grading(Board, Box<MarkCheck>, Analyse),
    BreakingIn(Board, Option<Tier>, Box<FindBreakIn>),
    Doubting(Box<FindDoubts>),
    Clashing(Box<FindClash>),
}

impl Appraise {
    pub fn new(puzzle: Puzzle) -> Self {
        let check = CheckMarks::new(puzzle.clone(), puzzle.start());
        Self::from_check(puzzle, check)
    }

    pub(super) fn from_check(puzzle: Puzzle, check: CheckMarks) -> Self {
        let phase = Phase::Solving(Box::new(check));
        Self { puzzle, phase }
    }
}

impl Job for Appraise {
    type Output = Appraisal;

    fn step(&mut self) -> Poll<Appraisal> {
        let puzzle = &self.puzzle;
        self.phase = match &mut self.phase {
            Phase::Solving(check) => {
                let checked = ready!(check.step());
                match &checked.solutions {
                    Solutions::Unique(answer) => {
                        let analyse = Analyse::new(puzzle.clone(), checked.clone());
                        Phase::Grading(answer.clone(), Box::new(checked), analyse)
                    }
                    Solutions::Multiple(first, second) => {
                        Phase::Doubting(Box::new(FindDoubts::new(puzzle.clone(), [first, second])))
                    }
                    Solutions::None => Phase::Clashing(Box::new(FindClash::new(puzzle.clone()))),
                    Solutions::GaveUp => return Poll::Ready(Appraisal::Unknown),
                }
            }
            Phase::Grading(answer, checked, analyse) => {
                let tier = ready!(analyse.step()).tier;
                let search = FindBreakIn::new(puzzle, checked, tier.unwrap_or(Tier::Master));
                Phase::BreakingIn(answer.clone(), tier, Box::new(search))
            }
            Phase::BreakingIn(answer, tier, search) => {
                return search.step().map(|break_in| Appraisal::One {
                    answer: answer.clone(),
                    tier: *tier,
                    break_in,
                });
            }
            Phase::Doubting(search) => {
                let (doubtful, is_exact) = ready!(search.step());
                return Poll::Ready(Appraisal::Several { doubtful, is_exact });
            }
            Phase::Clashing(search) => return search.step().map(|clash| Appraisal::None { clash }),
        };
        Poll::Pending
    }
}
