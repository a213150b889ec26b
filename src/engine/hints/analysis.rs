//! What there is to say about a puzzle beyond its answers: its tier and its key deduction.

use std::cmp::Reverse;
use std::task::{Poll, ready};

use super::explain::Explain;
use super::{MarkCheck, to_the_win};
use crate::engine::deducer::{Step, Technique, Tier};
use crate::engine::grid::Board;
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub tier: Option<Tier>,
    /// The first of the hardest steps that a win needs, search aside, and the board before it.
    pub key_step: Option<(Board, Step)>,
}

pub struct Analyse {
    start: Board,
    explain: Explain,
}

impl Analyse {
    /// `checked` is the check of the board before the first move.
    pub fn new(puzzle: Puzzle, checked: MarkCheck) -> Self {
        let start = puzzle.start();
        Self {
            explain: Explain::after(puzzle, start.clone(), checked),
            start,
        }
    }

    fn key_step(&self, steps: &[Step]) -> Option<(Board, Step)> {
        let (index, key) = (to_the_win(steps).iter().enumerate())
            .filter(|(_, step)| step.technique != Technique::SEARCH)
            .min_by_key(|(_, step)| Reverse((step.technique, step.what_if.len())))?;
        let mut board = self.start.clone();
        for step in &steps[..index] {
            step.apply(&mut board);
        }
        Some((board, key.clone()))
    }
}

impl Job for Analyse {
    type Output = Analysis;

    fn step(&mut self) -> Poll<Analysis> {
        let explanation = ready!(self.explain.step());
        Poll::Ready(Analysis {
            tier: explanation.tier,
            key_step: self.key_step(&explanation.steps),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::engine::generator::{Generator, Recipe};
    use crate::engine::grid::Size;
    use crate::engine::hints::CheckMarks;
    use crate::engine::puzzle::{Genre, rules};

    #[test]
    fn the_key_step_comes_before_the_win_with_nothing_easier_on_offer() {
        let mut at_tier = 0;
        for genre in Genre::ALL {
            for tier in Tier::ALL {
                let recipe = Recipe::plain(genre, Size::square(6), tier);
                let made = Generator::new(recipe, 1).finish().unwrap();
                let checked = CheckMarks::new(made.puzzle.clone(), made.puzzle.start()).finish();
                let analysis = Analyse::new(made.puzzle.clone(), checked).finish();
                assert_eq!(analysis.tier, Some(tier));

                let (before, key) = analysis.key_step.unwrap();
                assert_eq!(rules::completed(&made.puzzle, &before), None);
                let below = key.technique.tier().below();
                let easier = below.map(|below| genre.techniques().up_to_tier(below));
                let mut deducer = made.puzzle.deducer();
                assert_eq!(deducer.forced(easier.unwrap_or_default(), &before), before);
                at_tier += usize::from(key.technique.tier() == tier);
            }
        }
        assert!(at_tier >= 8, "{at_tier} of 10");
    }
}
