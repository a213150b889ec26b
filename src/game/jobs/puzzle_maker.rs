//! New puzzles and drills, and the seeds for them. Free play's next puzzle is made ahead.

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::awaited::{Subject, wait_for};
use super::background::Background;
use crate::engine::deducer::Technique;
use crate::engine::generator::{Generator, Refusal};
use crate::engine::job::Job;
use crate::engine::{Genre, Recipe};
use crate::game::{Action, Notice, Start};
use crate::play::session::RoundMaker;

#[derive(Resource)]
pub struct PuzzleMaker {
    seeds: Xoshiro256PlusPlus,
    ahead: Option<(Recipe, Background<Action>)>,
}

impl PuzzleMaker {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            ahead: None,
        }
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    #[cfg(test)]
    pub fn has_one_ready(&self) -> bool {
        matches!(&self.ahead, Some((_, job)) if job.is_ready())
    }

    pub fn make_ahead(&mut self, recipe: Recipe) {
        self.ahead = Some((recipe, self.take(recipe)));
    }

    /// The job that is ahead, if it is for `recipe`, or else a new one.
    fn take(&mut self, recipe: Recipe) -> Background<Action> {
        match self.ahead.take() {
            Some((made, job)) if made == recipe => job,
            _ => generate(recipe, self.next_seed()),
        }
    }
}

impl Default for PuzzleMaker {
    fn default() -> Self {
        Self::seeded(chrono::Utc::now().timestamp_micros().cast_unsigned())
    }
}

pub fn order(
    In((recipe, seed)): In<(Recipe, Option<u64>)>,
    mut commands: Commands,
    mut maker: ResMut<PuzzleMaker>,
) {
    let job = seed.map_or_else(|| maker.take(recipe), |seed| generate(recipe, seed));
    wait_for(&mut commands, Subject::Puzzle(recipe), job);
}

pub fn order_drills(
    In((genre, technique)): In<(Genre, Technique)>,
    mut commands: Commands,
    mut maker: ResMut<PuzzleMaker>,
) {
    let seed = maker.next_seed();
    let job = making(RoundMaker::new(genre, technique, seed), move |round| {
        Action::Start(Start::Drills(seed, Box::new(round)))
    });
    wait_for(&mut commands, Subject::Drills(genre, technique), job);
}

/// Starts a job that ends in `then`, or in telling the player why it could not.
pub fn making<T>(
    job: impl Job<Output = Result<T, Refusal>>,
    then: impl Fn(T) -> Action + Send + Sync + 'static,
) -> Background<Action> {
    let tell = |refusal| Action::Tell(Notice::NotMade(refusal));
    Background::start(job.map(move |outcome| outcome.map_or_else(tell, &then)))
}

fn generate(recipe: Recipe, seed: u64) -> Background<Action> {
    making(Generator::new(recipe, seed), move |made| {
        Action::Start(Start::Generated(made.puzzle, recipe, made.tier))
    })
}
