//! New puzzles: draw an answer, show every clue, and take clues away while a limited set of
//! techniques still finishes. Techniques never guess, so what they finish has one answer.

pub mod ladder;
pub mod walk;

mod attempt;
mod playthrough;
mod requirements;
#[cfg(test)]
mod tests;
mod theme;
mod thinning;

use std::task::Poll;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use attempt::Attempt;
pub use requirements::{Recipe, Requirements};
pub use theme::Theme;

use super::deducer::{Difficulty, Rung, Tier};
use super::grid::{Board, Size};
use super::job::Job;
use super::puzzle::{Genre, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub answer: Board,
    pub tier: Tier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Size(Size),
    /// The genre lacks the rung.
    Rung(Genre, Rung),
    NotFound(Genre, Size),
}

/// Tries one attempt after another until one meets the requirements.
pub struct Generator(Result<Attempts, Refusal>);

struct Attempts {
    requirements: Requirements,
    rng: Xoshiro256PlusPlus,
    current: Attempt,
    left: usize,
    /// The progress reported when this attempt began.
    progress: f32,
}

/// Attempts are given up once they have covered this many cells between them.
const CELL_BUDGET: usize = 60_000;

/// How many attempts a puzzle takes is luck, so each fills this share of what is left of the bar.
const ATTEMPT_SHARE: f32 = 0.7;

impl Generator {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        match recipe.difficulty {
            Difficulty::Rung(rung) if !recipe.genre.techniques().rungs().contains(&rung) => {
                Self(Err(Refusal::Rung(recipe.genre, rung)))
            }
            _ => Self::meeting(recipe.into(), seed),
        }
    }

    pub fn meeting(requirements: Requirements, seed: u64) -> Self {
        let Size { width, height } = requirements.size;
        if !Recipe::SIDES.contains(&width) || !Recipe::SIDES.contains(&height) {
            return Self(Err(Refusal::Size(requirements.size)));
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self(Ok(Attempts {
            requirements,
            current: Attempt::new(requirements, rng.next_u64()),
            rng,
            left: CELL_BUDGET / requirements.size.area(),
            progress: 0.0,
        }))
    }
}

impl Job for Generator {
    type Output = Result<Generated, Refusal>;

    fn step(&mut self) -> Poll<Self::Output> {
        let attempts = self.0.as_mut().map_err(|refusal| *refusal)?;
        match attempts.current.step() {
            Poll::Ready(Some(generated)) => return Poll::Ready(Ok(generated)),
            Poll::Ready(None) if attempts.left == 0 => {
                let Requirements { genre, size, .. } = attempts.requirements;
                return Poll::Ready(Err(Refusal::NotFound(genre, size)));
            }
            Poll::Ready(None) => {
                attempts.progress = attempts.progress();
                attempts.left -= 1;
                attempts.current = Attempt::new(attempts.requirements, attempts.rng.next_u64());
            }
            Poll::Pending => {}
        }
        Poll::Pending
    }

    fn progress(&self) -> Option<f32> {
        self.0.as_ref().ok().map(Attempts::progress)
    }
}

impl Attempts {
    fn progress(&self) -> f32 {
        self.progress + (1.0 - self.progress) * ATTEMPT_SHARE * self.current.progress()
    }
}
