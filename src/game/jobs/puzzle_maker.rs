//! Free play's puzzles: the one that the player waits for, or the next, made ahead.

use std::time::Duration;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::background::Background;
use crate::engine::Recipe;
use crate::engine::generator::{Generated, Generator, Refusal};
use crate::game::redraw::ask_for_frame;
use crate::game::state::route::Navigator;
use crate::game::{Action, Dialog, Notice, Phase, Route, Start};

type Outcome = Result<Generated, Refusal>;

struct Order {
    recipe: Recipe,
    job: Background<Outcome>,
    outcome: Option<Outcome>,
}

/// Exists while the player waits for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Waiting;

impl ComputedStates for Waiting {
    type SourceStates = Route;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(route: Route) -> Option<Self> {
        (route.dialog == Some(Dialog::Making)).then_some(Self)
    }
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
        matches!(&self.order, Some(order) if order.outcome.is_some())
    }

    pub fn make_ahead(&mut self, recipe: Recipe) {
        if !self.is_awaited() {
            self.prepare(recipe, None);
        }
    }

    fn prepare(&mut self, recipe: Recipe, seed: Option<u64>) {
        let ordered = self.order.as_ref().map(|order| order.recipe);
        if seed.is_some() || ordered != Some(recipe) {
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

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleMaker>()
        .add_computed_state::<Waiting>()
        .add_systems(OnExit(Waiting), cancel)
        // Before the frame's input, so that Back or a link in the same frame has the last word.
        .add_systems(PreUpdate, deliver.before(Phase::Input))
        .add_systems(Last, ask_for_frame.run_if(is_busy));
}

pub fn order(
    In((recipe, seed)): In<(Recipe, Option<u64>)>,
    mut maker: ResMut<PuzzleMaker>,
    mut navigator: Navigator,
    time: Res<Time<Real>>,
) {
    navigator.show(Some(Dialog::Making));
    maker.prepare(recipe, seed);
    maker.awaited_since = Some(time.elapsed());
}

fn cancel(mut maker: ResMut<PuzzleMaker>) {
    (maker.order, maker.awaited_since) = (None, None);
}

fn is_busy(maker: Res<PuzzleMaker>) -> bool {
    maker.is_awaited() || (maker.order.as_ref()).is_some_and(|order| order.job.needs_frames())
}

fn deliver(mut maker: ResMut<PuzzleMaker>, mut actions: MessageWriter<Action>) {
    let is_awaited = maker.is_awaited();
    let Some(order) = &mut maker.order else {
        return;
    };
    order.outcome = order.outcome.take().or_else(|| order.job.poll());
    if let Some(outcome) = order.outcome.take_if(|_| is_awaited) {
        let next = match outcome {
            Ok(made) => Action::Start(Start::Generated(made.puzzle, order.recipe, made.tier)),
            Err(refusal) => Action::Tell(Notice::NotMade(refusal)),
        };
        actions.write_batch([Action::CloseDialog, next]);
    }
}
