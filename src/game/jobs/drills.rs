//! The round of drills that the player waits for.

use std::time::Duration;

use bevy::prelude::*;

use super::background::Background;
use super::puzzle_maker::PuzzleMaker;
use crate::engine::Genre;
use crate::engine::deducer::Technique;
use crate::engine::generator::Refusal;
use crate::game::redraw::ask_for_frame;
use crate::game::state::route::{Navigator, Place};
use crate::game::{Action, Dialog, Notice, Phase, Route};
use crate::play::session::{Round, RoundMaker};

/// Present while the player waits.
#[derive(Resource)]
pub struct DrillOrder {
    pub genre: Genre,
    pub technique: Technique,
    pub asked_at: Duration,
    seed: u64,
    job: Background<Result<Round, Refusal>>,
}

impl DrillOrder {
    pub fn progress(&self) -> f32 {
        self.job.progress()
    }
}

/// The round that the board is about to open on.
#[derive(Resource, Default)]
pub struct Delivered(pub Option<Round>);

pub(super) fn plugin(app: &mut App) {
    let is_ready = |order: Option<Res<DrillOrder>>| order.is_some_and(|it| it.job.is_ready());
    let is_cancelled = |route: Res<State<Route>>| route.dialog != Some(Dialog::MakingDrills);
    let cancel = |mut commands: Commands| commands.remove_resource::<DrillOrder>();
    app.init_resource::<Delivered>()
        .add_systems(PreUpdate, deliver.run_if(is_ready).before(Phase::Input))
        .add_systems(
            Update,
            cancel.run_if(resource_exists::<DrillOrder>.and_then(is_cancelled)),
        )
        .add_systems(Last, ask_for_frame.run_if(is_ready));
}

pub fn order(
    In((genre, technique)): In<(Genre, Technique)>,
    mut commands: Commands,
    mut maker: ResMut<PuzzleMaker>,
    mut navigator: Navigator,
    time: Res<Time<Real>>,
) {
    let seed = maker.next_seed();
    let mut job = Background::start(RoundMaker::new(genre, technique, seed));
    job.watch();
    navigator.show(Some(Dialog::MakingDrills));
    commands.insert_resource(DrillOrder {
        asked_at: time.elapsed(),
        genre,
        technique,
        seed,
        job,
    });
}

fn deliver(
    mut order: ResMut<DrillOrder>,
    mut delivered: ResMut<Delivered>,
    mut navigator: Navigator,
    mut actions: MessageWriter<Action>,
) {
    match order.job.take() {
        Some(Ok(round)) => {
            delivered.0 = Some(round);
            navigator.go(Place::Drills(order.seed));
        }
        Some(Err(refusal)) => {
            actions.write_batch([Action::CloseDialog, Action::Tell(Notice::NotMade(refusal))]);
        }
        None => {}
    }
}
