//! The shape of a solve: when its idea comes, how it ends, and whether it is a grind.

use super::explain::Explain;
use crate::engine::deducer::{Step, Tier};
use crate::engine::grid::Size;
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;

/// Measures of the hints' path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pacing {
    /// That of the hardest step.
    pub tier: Tier,
    /// The steps that it takes to win.
    pub steps: usize,
    /// How many come before the first of the puzzle's own tier.
    pub lead_in: usize,
    /// How many follow the last that is hard or harder.
    pub mopping_up: usize,
    pub what_ifs: usize,
    /// In steps, between its supposition and its contradiction.
    pub longest_what_if: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PacingFault {
    TooManyWhatIfs,
    LongWhatIf,
    LateIdea,
    LongMoppingUp,
}

impl Pacing {
    pub const LONGEST_WHAT_IF: usize = 3;

    /// Four up to 10x10, and in proportion above that.
    pub fn most_what_ifs(size: Size) -> usize {
        (size.area() / 25).max(4)
    }

    /// It follows the whole path at once, so it is not for a frame.
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self::of(&Explain::new(puzzle.clone(), puzzle.start()).finish().steps)
    }

    pub fn of(path: &[Step]) -> Self {
        let tiers = || path.iter().map(|step| step.technique.tier());
        let tier = tiers().max().unwrap_or(Tier::Easy);
        let steps = to_the_win(path).len();
        let what_ifs = path.iter().filter(|it| it.technique.tier() == Tier::Master);
        let lengths = what_ifs.map(|step| step.what_if.len().checked_sub(2).unwrap_or(usize::MAX));
        let backwards = tiers().take(steps).rev();
        Self {
            tier,
            steps,
            lead_in: tiers().take_while(|&other| other < tier).count(),
            mopping_up: backwards.take_while(|&other| other < Tier::Hard).count(),
            what_ifs: lengths.clone().count(),
            longest_what_if: lengths.max().unwrap_or(0),
        }
    }

    /// What keeps it from being a good solve on a board of this size.
    pub fn fault(&self, size: Size) -> Option<PacingFault> {
        self.grind(size).or(match self.tier {
            Tier::Easy | Tier::Medium => None,
            _ if 2 * (self.lead_in + 1) > self.steps => Some(PacingFault::LateIdea),
            _ if self.mopping_up > (self.steps / 4).max(4) => Some(PacingFault::LongMoppingUp),
            _ => None,
        })
    }

    /// A fault that shows before the path is over.
    pub fn grind(&self, size: Size) -> Option<PacingFault> {
        if self.what_ifs > Self::most_what_ifs(size) {
            return Some(PacingFault::TooManyWhatIfs);
        }
        (self.longest_what_if > Self::LONGEST_WHAT_IF).then_some(PacingFault::LongWhatIf)
    }
}

/// A whole path, up to where the blanks that are left all take the same mark. That is a win.
pub fn to_the_win(path: &[Step]) -> &[Step] {
    let last_mark = path.last().map(|step| step.marks[0].1);
    let is_mixed = |step: &Step| step.marks.iter().any(|&(_, mark)| Some(mark) != last_mark);
    let winning = path.iter().rposition(is_mixed).unwrap_or(0);
    path.get(..=winning).unwrap_or_default()
}
