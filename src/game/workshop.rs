//! Free play's puzzles: the one that the player waits for, or the next, made ahead.

use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::background::Background;
use super::notices::Notices;
use super::starting::Table;
use super::trail::Trail;
use super::{Current, Phase};
use crate::engine::Recipe;
use crate::engine::generator::{Generated, Generator, Refusal};
use crate::play::sources::Role;

type Outcome = Result<Generated, Refusal>;

struct Order {
    recipe: Recipe,
    job: Background<Outcome>,
    outcome: Option<Outcome>,
}

#[derive(Resource)]
pub struct Workshop {
    seeds: Xoshiro256PlusPlus,
    order: Option<Order>,
    /// When the player began to wait for the order.
    awaited_since: Option<Duration>,
}

impl Workshop {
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

    pub(super) fn cancel(&mut self) {
        (self.order, self.awaited_since) = (None, None);
    }

    pub(super) fn needs_frames(&self) -> bool {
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

impl Default for Workshop {
    fn default() -> Self {
        Self::seeded(chrono::Utc::now().timestamp_micros().cast_unsigned())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workshop>().add_systems(
        PreUpdate,
        (make_ahead, deliver).chain().in_set(Phase::Input),
    );
}

pub(super) fn order(
    In((recipe, seed)): In<(Recipe, Option<u64>)>,
    mut workshop: ResMut<Workshop>,
    mut trail: ResMut<Trail>,
    time: Res<Time<Real>>,
) {
    trail.dialog = None;
    workshop.prepare(recipe, seed);
    workshop.awaited_since = Some(time.elapsed());
}

/// Only ever one puzzle ahead: a stockpile would cost battery.
fn make_ahead(mut workshop: ResMut<Workshop>, current: Option<Res<Current>>) {
    if let Some(Role::FreePlay(recipe)) = current
        .filter(|current| current.analysis.is_some())
        .map(|current| current.game.role())
        && !workshop.is_awaited()
    {
        workshop.prepare(recipe, None);
    }
}

fn deliver(mut workshop: ResMut<Workshop>, mut table: Table, mut notices: ResMut<Notices>) {
    let Workshop {
        order: Some(order),
        awaited_since,
        ..
    } = &mut *workshop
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
    workshop.cancel();
}
