//! Where a solve really begins: the step that ends the hints' lead-in.

use std::collections::BTreeSet;
use std::task::{Poll, ready};

use crate::engine::deducer::{Reason, Step, Technique, Tier, why};
use crate::engine::grid::Pos;
use crate::engine::hints::{MarkCheck, Steps};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;

/// The first step of the puzzle's own tier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BreakIn {
    pub technique: Technique,
    /// The cells that it settles.
    pub cells: Vec<Pos>,
    /// The clues that it rests on. A step that argues only from earlier marks has none.
    pub clues: Vec<Pos>,
}

impl BreakIn {
    fn of(step: &Step) -> Self {
        let mut clues = BTreeSet::new();
        let frames = step.what_if.iter().map(|it| (&it.evidence, &it.cases));
        for (evidence, cases) in frames.chain([(&step.evidence, &step.cases)]) {
            clues.extend(&evidence.clues);
            add_clues(cases, &mut clues);
        }
        Self {
            technique: step.technique,
            cells: step.marks.iter().map(|&(cell, _)| cell).collect(),
            clues: clues.into_iter().collect(),
        }
    }
}

fn add_clues(cases: &[Reason], clues: &mut BTreeSet<Pos>) {
    for case in cases {
        clues.extend(&case.evidence.clues);
        add_clues(&case.cases, clues);
    }
}

/// Follows the hints, within their budget, and no further than it must.
pub struct FindBreakIn {
    path: Steps,
    tier: Tier,
    /// The first step of the highest tier so far.
    hardest: Option<BreakIn>,
}

impl FindBreakIn {
    /// `checked` is the check of the board before the first move.
    pub fn new(puzzle: &Puzzle, checked: &MarkCheck, tier: Tier) -> Self {
        Self {
            path: Steps::new(puzzle, &puzzle.start(), None, checked),
            tier,
            hardest: None,
        }
    }
}

impl Job for FindBreakIn {
    type Output = Option<BreakIn>;

    fn step(&mut self) -> Poll<Option<BreakIn>> {
        let Some(step) = ready!(self.path.next()) else {
            return Poll::Ready(self.hardest.take());
        };
        if step.argument == why::searched_rest().argument {
            return Poll::Ready(None);
        }
        let tier = step.technique.tier();
        if Some(tier) > self.hardest.as_ref().map(|it| it.technique.tier()) {
            self.hardest = Some(BreakIn::of(&step));
        }
        match tier >= self.tier {
            true => Poll::Ready(self.hardest.take()),
            false => Poll::Pending,
        }
    }
}
