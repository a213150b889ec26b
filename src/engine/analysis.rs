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
