//! Free play's puzzles: the one that the player waits for, or the next, made ahead.

use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::background::Background;
use crate::engine::Recipe;
use crate::engine::generator::{Generated, Generator, Refusal};
use crate::game::navigation::route::Route;
use crate::game::navigation::starting::Table;
use crate::game::notices::Notices;
use crate::game::{Current, Phase};
use crate::play::progress::sources::Role;

type Outcome = Result<Generated, Refusal>;

struct Order {
    recipe: Recipe,
    job: Background<Outcome>,
    outcome: Option<Outcome>,
}

#[derive(Resource)]
pub struct PuzzleMaker {
    seeds: Xoshiro256PlusPlus,
    order: Option<Order>,
    /// When the player began to wait for the order.
    awaited_since: Option<Duration>,
}

impl PuzzleMaker {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            order: None,
            awaited_since: None,
        }
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited_since.is_some()
    }

    /// What the player is waiting for, since when, and how far along it is.
    pub fn wait(&self) -> Option<(Recipe, Duration, f32)> {
        let order = self.order.as_ref()?;
        Some((order.recipe, self.awaited_since?, order.job.progress()))
    }

    #[cfg(test)]
    pub fn has_one_ready(&self) -> bool {
        self.order
            .as_ref()
            .is_some_and(|order| order.outcome.is_some())
    }

    pub fn cancel(&mut self) {
        (self.order, self.awaited_since) = (None, None);
    }

    pub fn needs_frames(&self) -> bool {
        self.is_awaited()
            || self
                .order
                .as_ref()
                .is_some_and(|order| order.job.needs_frames())
    }

    fn prepare(&mut self, recipe: Recipe, seed: Option<u64>) {
        if seed.is_some()
            || self
                .order
                .as_ref()
                .is_none_or(|order| order.recipe != recipe)
        {
            let seed = seed.unwrap_or_else(|| self.seeds.next_u64());
            let job = Background::start(Generator::new(recipe, seed));
            self.order = Some(Order {
                recipe,
                job,
                outcome: None,
            });
        }
    }
}

impl Default for PuzzleMaker {
    fn default() -> Self {
        Self::seeded(chrono::Utc::now().timestamp_micros().cast_unsigned())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<PuzzleMaker>().add_systems(
        PreUpdate,
        (make_ahead, deliver).chain().in_set(Phase::Input),
    );
}

pub fn order(
    In((recipe, seed)): In<(Recipe, Option<u64>)>,
    mut maker: ResMut<PuzzleMaker>,
    mut route: ResMut<Route>,
    time: Res<Time<Real>>,
) {
    route.dialog = None;
    maker.prepare(recipe, seed);
    maker.awaited_since = Some(time.elapsed());
}

/// Only ever one puzzle ahead: a stockpile would cost battery.
fn make_ahead(mut maker: ResMut<PuzzleMaker>, current: Option<Res<Current>>) {
    if let Some(Role::FreePlay(recipe)) = current
        .filter(|current| current.analysis.is_some())
        .map(|current| current.game.role())
        && !maker.is_awaited()
    {
        maker.prepare(recipe, None);
    }
}

fn deliver(mut maker: ResMut<PuzzleMaker>, mut table: Table, mut notices: ResMut<Notices>) {
    let PuzzleMaker {
        order: Some(order),
        awaited_since,
        ..
    } = &mut *maker
    else {
        return;
    };
    order.outcome = order.outcome.take().or_else(|| order.job.poll());
    let Some(outcome) = order.outcome.take_if(|_| awaited_since.is_some()) else {
        return;
    };
    match outcome {
        Ok(made) => table.lay_generated(made.puzzle, order.recipe, made.tier),
        Err(refusal) => notices.extend([refusal.to_string()]),
    }
    maker.cancel();
}
