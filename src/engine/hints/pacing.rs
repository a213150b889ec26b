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
        // A step that was taken from the solver has no frames, and counts as the whole path.
        let lengths = what_ifs.map(|step| step.what_if.len().checked_sub(2).unwrap_or(path.len()));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deducer::{Frame, FrameRole, Technique, why};
    use crate::engine::genres::cave::techniques::CAP;
    use crate::engine::grid::{Mark, Pos};

    /// `.` is an easy step, `h` a hard one and a digit a what-if of that many steps. Those after
    /// the `|` open a cell, and the others shade one.
    fn path(text: &str) -> Vec<Step> {
        let (to_win, rest) = text.split_once('|').unwrap();
        let step = |letter: char, mark| {
            let (technique, frames) = match letter.to_digit(10) {
                Some(steps) => (Technique::WHAT_IF, steps as usize + 2),
                None if letter == 'h' => (Technique::NECK, 0),
                None => (CAP, 0),
            };
            let step = Step::new(
                technique,
                vec![(Pos::new(0, 0), mark)],
                why::searched_cell(),
            );
            let frame = Frame {
                role: FrameRole::Step,
                technique: None,
                ghosts: Vec::new(),
                marks: Vec::new(),
                evidence: step.evidence.clone(),
                argument: step.argument.clone(),
                cases: Vec::new(),
            };
            Step {
                what_if: vec![frame; frames],
                ..step
            }
        };
        let shading = to_win.chars().map(|it| step(it, Mark::Shaded));
        shading
            .chain(rest.chars().map(|it| step(it, Mark::Open)))
            .collect()
    }

    #[test]
    fn each_fault_begins_at_its_limit() {
        use PacingFault::*;
        let cases = [
            ("..........|.", None),
            ("....h....h|.", None),
            (".....h...h|.", Some(LateIdea)),
            ("...h..|......", Some(LateIdea)),
            ("h....|.", None),
            ("h.....|.", Some(LongMoppingUp)),
            ("h.............h.....|.", None),
            ("h............h......|h", Some(LongMoppingUp)),
            ("h3.3.3.3|.", None),
            ("h...3h|.", Some(LateIdea)),
            ("h3.3.3.3|1", Some(TooManyWhatIfs)),
            ("h4..|.", Some(LongWhatIf)),
        ];
        for (text, fault) in cases {
            assert_eq!(
                Pacing::of(&path(text)).fault(Size::square(10)),
                fault,
                "{text}"
            );
        }
    }

    #[test]
    fn larger_boards_may_have_more_what_ifs() {
        let limits = [4, 10, 12, 20].map(|side| Pacing::most_what_ifs(Size::square(side)));
        assert_eq!(limits, [4, 4, 5, 16]);
    }
}
