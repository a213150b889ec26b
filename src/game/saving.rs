//! Saves every move as it is made, and everything else before the game can be stopped.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::navigation::Trail;
use super::notices::Notices;
use super::presence::Presence;
use super::{Action, Current, Screen, Start};
use crate::platform::app::IS_DESKTOP;
use crate::platform::saves::Saves;
use crate::play::progress::Progress;
use crate::play::session::Session;
use crate::play::settings::Settings;

/// How much thinking time a kill can take off the clock.
const CLOCK_INTERVAL: Duration = Duration::from_secs(10);

#[derive(Resource, Deref, DerefMut)]
pub struct Library(pub Saves);

impl Library {
    pub(super) fn store(&mut self, session: &mut Session) {
        let clock_ran = || {
            self.game(&session.game.puzzle)
                .is_none_or(|saved| saved.elapsed != session.game.elapsed)
        };
        if session.lesson.is_none() && (session.unsaved || clock_ran()) {
            session.game.played_at = chrono::Utc::now().timestamp_millis();
            self.put_game(session.game.clone());
        }
        session.unsaved = false;
    }
}

/// The player's progress, kept up to date while a menu is on screen.
#[derive(Resource, Deref)]
pub struct Overview(Progress);

impl FromWorld for Overview {
    fn from_world(world: &mut World) -> Self {
        Self(Progress::of(world.resource::<Library>().games()))
    }
}

pub(super) fn plugin(app: &mut App) {
    let in_menus = not(in_state(Screen::Board));
    app.init_resource::<Overview>()
        .add_systems(Startup, return_to_board)
        .add_systems(
            Update,
            refresh_overview
                .after(super::Phase::Advance)
                .run_if(in_menus.and_then(resource_changed::<Library>)),
        )
        .add_systems(Last, (autosave, remember_place, flush, report).chain());
}

pub(super) fn configure(In(settings): In<Settings>, mut library: ResMut<Library>) {
    library.put_settings(settings);
}

/// A phone may stop the game at any time in the background; the player should not notice.
fn return_to_board(
    library: Res<Library>,
    overview: Res<Overview>,
    mut actions: ResMut<Messages<Action>>,
) {
    if library.settings().left_on_board && actions.is_empty() {
        actions.write_batch(
            overview
                .latest
                .clone()
                .map(|puzzle| Action::Start(Start::Resume(puzzle))),
        );
    }
}

fn refresh_overview(library: Res<Library>, mut overview: ResMut<Overview>) {
    overview.0 = Progress::of(library.games());
}

fn autosave(
    current: Option<ResMut<Current>>,
    mut library: ResMut<Library>,
    time: Res<Time<Real>>,
    mut saved_at: Local<Duration>,
) {
    let Some(mut current) = current else { return };
    if current.unsaved || time.elapsed() > *saved_at + CLOCK_INTERVAL {
        library.store(&mut current);
        *saved_at = time.elapsed();
    }
}

fn remember_place(
    mut library: ResMut<Library>,
    trail: Res<Trail>,
    current: Option<Res<Current>>,
    window: Query<&Window, With<PrimaryWindow>>,
) {
    let old = library.settings();
    let size = window
        .single()
        .ok()
        .filter(|_| IS_DESKTOP)
        .map(|window| window.size().as_uvec2().to_array());
    let playing = current.as_ref().filter(|current| current.lesson.is_none());
    let settings = Settings {
        brush: playing.map_or(old.brush, |current| current.brush),
        left_on_board: trail.passes(Screen::Board)
            && playing.is_some_and(|current| !current.game.solved),
        window_size: size.filter(|size| !size.contains(&0)).or(old.window_size),
        ..old.clone()
    };
    if settings != *old {
        // No menu shows these fields, so the overview need not be rebuilt.
        library.bypass_change_detection().put_settings(settings);
    }
}

/// Suspension gives exactly one more frame, and an exit none.
fn flush(
    current: Option<ResMut<Current>>,
    mut library: ResMut<Library>,
    presence: Res<Presence>,
    exits: MessageReader<AppExit>,
) {
    if presence.has_just_left() || !exits.is_empty() {
        if let Some(mut current) = current {
            library.store(&mut current);
        }
        library.flush();
    }
}

fn report(mut library: ResMut<Library>, mut notices: ResMut<Notices>) {
    notices.extend(library.bypass_change_detection().take_notices());
}
