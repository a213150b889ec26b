//! What there is to say about a puzzle: its answers, its tier and its key deduction.

use std::cmp::Reverse;
use std::task::Poll;

use super::explain::{Explain, Explanation};
use super::job::Job;
use super::solver::Solutions;
use super::step::Step;
use super::technique::Technique;
use super::{Board, Puzzle, Tier};

#[derive(Clone, Debug)]
pub struct Analysis {
    pub solutions: Solutions,
    pub tier: Option<Tier>,
    /// The hardest step that has a reason, the first if there are several, and the board before it.
    pub key_step: Option<(Board, Step)>,
}

pub struct Analyse {
    start: Board,
    explain: Explain,
}

impl Analyse {
    pub fn new(puzzle: Puzzle) -> Self {
        let start = puzzle.start();
        Self {
            explain: Explain::new(puzzle, start.clone()),
            start,
        }
    }

    fn key_step(&self, steps: &[Step]) -> Option<(Board, Step)> {
        let (index, key) = (steps.iter().enumerate())
            .filter(|(_, step)| step.technique != Technique::Search)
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
        self.explain.step().map(|explanation| {
            let Explanation {
                solutions,
                tier,
                steps,
                ..
            } = explanation;
            Analysis {
                solutions,
                tier,
                key_step: self.key_step(&steps),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deducer::Deducer;
    use crate::engine::generator::Generator;
    use crate::engine::technique::TechniqueSet;
    use crate::engine::{Difficulty, Genre, Recipe, Size};

    #[test]
    fn the_key_step_is_of_the_puzzles_tier_and_nothing_easier_was_on_offer() {
        for genre in Genre::ALL {
            for tier in Tier::ALL {
                let recipe = Recipe {
                    genre,
                    size: Size::square(6),
                    difficulty: Difficulty::Tier(tier),
                    symmetric: false,
                };
                let made = Generator::new(recipe, 1).finish().unwrap();
                let analysis = Analyse::new(made.puzzle.clone()).finish();
                assert_eq!(analysis.solutions, Solutions::Unique(made.answer));
                assert_eq!(analysis.tier, Some(tier));

                let (before, key) = analysis.key_step.unwrap();
                assert_eq!(key.technique.tier(genre), tier);
                let easier = tier.below().map(|below| TechniqueSet::tier(genre, below));
                let mut deducer = Deducer::new(&made.puzzle);
                assert_eq!(deducer.forced(easier.unwrap_or_default(), &before), before);
            }
        }
    }
}
