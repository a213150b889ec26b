//! Keeps the open field note's figure moving, and runs its slow work in the background.

use std::time::Duration;

use bevy::prelude::*;

use super::background::Background;
use crate::game::board::animation::ReducedMotion;
use crate::game::{Phase, Screen};
use crate::play::content::notes::{Figure, Finding, Input, Note};

/// The first frame after a sleep is long, and the figure was not moving for any of it.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// Exists while a note is on screen.
#[derive(Resource)]
pub struct OpenNote {
    pub note: Note,
    pub figure: Figure,
    task: Option<Background<Finding>>,
    /// The time since the last tick, while the figure is moving.
    waited: Option<Duration>,
}

impl OpenNote {
    pub fn needs_frames(&self) -> bool {
        self.task.is_some() || self.waited.is_some()
    }
}

pub fn plugin(app: &mut App) {
    let systems = (follow_screen.run_if(state_changed::<Screen>), advance);
    app.add_systems(Update, systems.chain().in_set(Phase::Advance));
}

pub fn handle(In(input): In<Input>, open: Option<ResMut<OpenNote>>) {
    if let Some(mut open) = open {
        open.figure.handle(input);
    }
}

fn follow_screen(mut commands: Commands, screen: Res<State<Screen>>, reduced: Res<ReducedMotion>) {
    match **screen {
        Screen::Note(note) => commands.insert_resource(OpenNote {
            note,
            figure: Figure::new(note, !reduced.0),
            task: None,
            waited: None,
        }),
        _ => commands.remove_resource::<OpenNote>(),
    }
}

fn advance(mut open: If<ResMut<OpenNote>>, time: Res<Time<Real>>) {
    let open = &mut **open;
    let figure = open.figure.live();
    if let Some(task) = figure.take_task() {
        open.task = Some(Background::start(task));
    }
    if let Some(finding) = open.task.as_mut().and_then(Background::poll) {
        open.task = None;
        figure.receive(finding);
    }
    let mut waited = open.waited.unwrap_or_default() + time.delta().min(LONGEST_FRAME);
    while let Some(rest) = figure.beat().and_then(|beat| waited.checked_sub(beat)) {
        figure.tick();
        waited = rest;
    }
    open.waited = figure.beat().map(|_| waited);
}
