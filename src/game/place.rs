//! Where the player was and how they had things, so that the next start finds it all the same.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::navigation::Trail;
use super::{Action, Current, Library, Overview, Screen, Start, saving};
use crate::engine::{Puzzle, link};
use crate::platform::app::IS_DESKTOP;
use crate::platform::device::Device;
use crate::play::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, return_to_board)
        .add_systems(PostUpdate, show_address)
        .add_systems(Last, remember.before(saving::flush));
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

fn remember(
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
        // A lesson is taught with the cycling brush, and the level after it keeps that.
        brush: current.as_ref().map_or(old.brush, |current| current.brush),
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

/// A browser reloads whatever its address names, so that must be the puzzle on the board.
fn show_address(
    current: Option<Res<Current>>,
    device: Res<Device>,
    mut shown: Local<Option<Puzzle>>,
) {
    let playing = current.as_ref().filter(|current| current.lesson.is_none());
    let puzzle = playing.map(|current| &current.game.puzzle);
    if puzzle != shown.as_ref() {
        device.show_address(puzzle.map(link::key));
        *shown = puzzle.cloned();
    }
}
