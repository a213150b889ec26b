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
}

/// Exists while the player waits for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Waiting;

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
    /// When the player last asked for a puzzle.
    asked_at: Duration,
}

impl PuzzleMaker {
    pub fn seeded(seed: u64) -> Self {
        Self {
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            order: None,
            asked_at: Duration::ZERO,
        }
    }

    /// What the player is [`Waiting`] for, since when, and how far along it is.
    pub fn wait(&self) -> Option<(Recipe, Duration, f32)> {
        let order = self.order.as_ref()?;
        Some((order.recipe, self.asked_at, order.job.progress()))
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    pub fn has_one_ready(&self) -> bool {
        matches!(&self.order, Some(order) if order.job.is_ready())
    }

    /// Not while the player is [`Waiting`], since it replaces an order for another recipe.
    pub fn make_ahead(&mut self, recipe: Recipe) {
        self.prepare(recipe, None);
    }

    fn prepare(&mut self, recipe: Recipe, seed: Option<u64>) -> &mut Order {
        (self.order).take_if(|order| seed.is_some() || order.recipe != recipe);
        self.order.get_or_insert_with(|| {
            let seed = seed.unwrap_or_else(|| self.seeds.next_u64());
            let job = Background::start(Generator::new(recipe, seed));
            Order { recipe, job }
        })
    }
}

impl Default for PuzzleMaker {
    fn default() -> Self {
        Self::seeded(chrono::Utc::now().timestamp_micros().cast_unsigned())
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_ready = |maker: Res<PuzzleMaker>| maker.has_one_ready();
    let is_due = move || in_state(Waiting).and_then(is_ready);
    app.init_resource::<PuzzleMaker>()
        .add_computed_state::<Waiting>()
        .add_systems(OnExit(Waiting), cancel)
        // Before the frame's input, so that Back or a link in the same frame has the last word.
        .add_systems(PreUpdate, deliver.run_if(is_due()).before(Phase::Input))
        .add_systems(Last, ask_for_frame.run_if(is_due()));
}

pub fn order(
    In((recipe, seed)): In<(Recipe, Option<u64>)>,
    mut maker: ResMut<PuzzleMaker>,
    mut navigator: Navigator,
    time: Res<Time<Real>>,
) {
    navigator.show(Some(Dialog::Making));
    maker.prepare(recipe, seed).job.watch();
    maker.asked_at = time.elapsed();
}

fn cancel(mut maker: ResMut<PuzzleMaker>) {
    maker.order = None;
}

fn deliver(mut maker: ResMut<PuzzleMaker>, mut actions: MessageWriter<Action>) {
    if let Some(order) = &mut maker.order
        && let Some(outcome) = order.job.take()
    {
        let next = match outcome {
            Ok(made) => Action::Start(Start::Generated(made.puzzle, order.recipe, made.tier)),
            Err(refusal) => Action::Tell(Notice::NotMade(refusal)),
        };
        actions.write_batch([Action::CloseDialog, next]);
    }
}
