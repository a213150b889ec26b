//! What there is to say about a puzzle beyond its answers.

use std::task::{Poll, ready};

use super::MarkCheck;
use super::explain::Explain;
use super::grade::grade;
use crate::engine::deducer::{Guide, TechniqueSet, Tier};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::Solutions;

#[derive(Clone, Copy, Debug)]
pub struct Analysis {
    /// Only a puzzle that is known to have one answer has one.
    pub tier: Option<Tier>,
}

pub enum Analyse {
    Grading(Box<dyn Guide>),
    /// Where the solver gave up, the hints may still prove that there is one answer.
    Proving(Box<Explain>),
    Untiered,
}

impl Analyse {
    /// `checked` is the check of the board before the first move.
    pub fn new(puzzle: Puzzle, checked: MarkCheck) -> Self {
        let start = puzzle.start();
        match checked.solutions {
            Solutions::Unique(_) => {
                Self::Grading(puzzle.deducer().guide(TechniqueSet::EMPTY, &start, None))
            }
            Solutions::GaveUp => Self::Proving(Box::new(Explain::after(puzzle, start, checked))),
            Solutions::Multiple(..) | Solutions::None => Self::Untiered,
        }
    }
}

impl Job for Analyse {
    type Output = Analysis;

    fn step(&mut self) -> Poll<Analysis> {
        let tier = match self {
            Self::Grading(guide) => Some(ready!(grade(guide.as_mut()))),
            Self::Proving(explain) => ready!(explain.step()).tier,
            Self::Untiered => None,
        };
        Poll::Ready(Analysis { tier })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generator::{Generator, Recipe};
    use crate::engine::grid::Size;
    use crate::engine::hints::CheckMarks;
    use crate::engine::puzzle::Genre;

    fn tier_of(puzzle: Puzzle) -> Option<Tier> {
        let checked = CheckMarks::new(puzzle.clone(), puzzle.start()).finish();
        Analyse::new(puzzle, checked).finish().tier
    }

    #[test]
    fn a_puzzle_with_one_answer_has_its_tier_and_any_other_none() {
        for genre in Genre::ALL {
            let size = Size::square(6);
            for tier in Tier::ALL {
                let made = Generator::new(Recipe::plain(genre, size, tier), 1).finish();
                assert_eq!(tier_of(made.unwrap().puzzle), Some(tier));
            }
            assert_eq!(tier_of(Puzzle::without_clues(genre, size)), None);
        }
    }
}
