//! New puzzles: draw an answer, show its clues, and take clues away while a limited set of
//! techniques still finishes. Techniques never guess, so what they finish has one answer.

pub mod drill;
pub mod ladder;
pub mod walk;

mod attempt;
mod draft;
mod ease;
mod layout;
mod opening;
mod playthrough;
mod refusal;
mod repair;
mod requirements;
#[cfg(test)]
mod tests;
mod theme;
mod thinning;

use std::task::{Poll, ready};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use attempt::Attempt;
pub use refusal::Refusal;
pub use requirements::{Recipe, Requirements};
pub use theme::Theme;

use super::deducer::{MILLISECOND, Tier};
use super::grid::Board;
use super::job::Job;
use super::puzzle::Puzzle;

/// The search gives up after this many steps, divided by the board's side, since a step on a large
/// board takes longer.
const BUDGET: usize = 1_500_000;

/// It also gives up after this much repairing, where one step solves a whole board.
const REPAIR_BUDGET: u64 = 5_000 * MILLISECOND;

/// How many attempts a puzzle takes is luck, so each fills this share of what is left of the bar.
const ATTEMPT_SHARE: f32 = 0.7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub answer: Board,
    pub tier: Tier,
}

/// Tries one attempt after another until one meets the requirements.
pub struct Generator(Result<Box<Attempts>, Refusal>);

struct Attempts {
    requirements: Requirements,
    answer: Option<Board>,
    rng: Xoshiro256PlusPlus,
    current: Attempt,
    steps_left: usize,
    repair_effort: u64,
    /// The progress reported when this attempt began.
    progress: f32,
}

impl Generator {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        Self(refusal::check_recipe(recipe).and_then(|()| Attempts::new(recipe.into(), None, seed)))
    }

    /// Finds clues for `answer`, whose size stands in for the recipe's.
    pub fn for_answer(mut recipe: Recipe, answer: Board, seed: u64) -> Self {
        recipe.size = answer.size();
        let attempts = |()| Attempts::new(recipe.into(), Some(answer), seed);
        Self(refusal::check_recipe(recipe).and_then(attempts))
    }

    pub fn meeting(requirements: Requirements, seed: u64) -> Self {
        Self(Attempts::new(requirements, None, seed))
    }
}

impl Job for Generator {
    type Output = Result<Generated, Refusal>;

    fn step(&mut self) -> Poll<Self::Output> {
        let attempts = self.0.as_mut().map_err(|refusal| *refusal)?;
        let (requirements, answer) = (attempts.requirements, attempts.answer.as_ref());
        attempts.repair_effort += attempts.current.take_repair_effort();
        let steps_left = attempts.steps_left.checked_sub(1);
        let steps_left = steps_left.filter(|_| attempts.repair_effort < REPAIR_BUDGET);
        attempts.steps_left = steps_left.ok_or(Refusal::not_found(&requirements, answer))?;
        if let Some(generated) = ready!(attempts.current.step()) {
            return Poll::Ready(Ok(generated));
        }
        attempts.progress = attempts.progress();
        attempts.current = Attempt::new(requirements, answer, attempts.rng.next_u64());
        Poll::Pending
    }

    fn progress(&self) -> Option<f32> {
        self.0.as_deref().ok().map(Attempts::progress)
    }
}

impl Attempts {
    fn new(
        requirements: Requirements,
        answer: Option<Board>,
        seed: u64,
    ) -> Result<Box<Self>, Refusal> {
        refusal::check(&requirements, answer.as_ref())?;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(Box::new(Self {
            current: Attempt::new(requirements, answer.as_ref(), rng.next_u64()),
            steps_left: BUDGET / requirements.size.area().isqrt(),
            repair_effort: 0,
            progress: 0.0,
            requirements,
            answer,
            rng,
        }))
    }

    fn progress(&self) -> f32 {
        self.progress + (1.0 - self.progress) * ATTEMPT_SHARE * self.current.progress()
    }
}
