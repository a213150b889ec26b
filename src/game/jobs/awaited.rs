//! The one job that the player waits for. It ends in an action, unless the wait is cancelled.

use std::time::Duration;

use bevy::prelude::*;

use super::background::Background;
use crate::engine::deducer::Technique;
use crate::engine::{Genre, Recipe};
use crate::game::redraw::ask_for_frame;
use crate::game::state::route::Navigator;
use crate::game::{Action, Dialog, Phase, Route};

/// What the player is told that the wait is for.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Puzzle(Recipe),
    Drills(Genre, Technique),
    /// For a drawn answer.
    Clues(Recipe),
    Sheet,
    /// Solving a grid both ways, to tell its genre.
    Genre,
}

/// Exists while the player waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Waiting;

impl ComputedStates for Waiting {
    type SourceStates = Route;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(route: Route) -> Option<Self> {
        (route.dialog == Some(Dialog::Waiting)).then_some(Self)
    }
}

/// Present in [`Waiting`].
#[derive(Resource)]
pub struct Awaited {
    pub subject: Subject,
    pub asked_at: Duration,
    job: Background<Action>,
}

impl Awaited {
    pub fn progress(&self) -> f32 {
        self.job.progress()
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_ready = |awaited: Option<Res<Awaited>>| awaited.is_some_and(|it| it.job.is_ready());
    let cancel = |mut commands: Commands| commands.remove_resource::<Awaited>();
    app.add_computed_state::<Waiting>()
        .add_systems(OnExit(Waiting), cancel)
        // Before the frame's input, so that Back or a link in the same frame has the last word.
        .add_systems(PreUpdate, deliver.run_if(is_ready).before(Phase::Input))
        .add_systems(Last, ask_for_frame.run_if(is_ready));
}

pub fn wait_for(commands: &mut Commands, subject: Subject, job: Background<Action>) {
    commands.run_system_cached_with(begin, (subject, job));
}

fn begin(
    In((subject, mut job)): In<(Subject, Background<Action>)>,
    mut commands: Commands,
    mut navigator: Navigator,
    time: Res<Time<Real>>,
) {
    job.watch();
    navigator.show(Some(Dialog::Waiting));
    commands.insert_resource(Awaited {
        subject,
        asked_at: time.elapsed(),
        job,
    });
}

fn deliver(mut awaited: ResMut<Awaited>, mut actions: MessageWriter<Action>) {
    if let Some(action) = awaited.job.take() {
        actions.write_batch([Action::CloseDialog, action]);
    }
}
