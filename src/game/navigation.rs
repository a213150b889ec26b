//! Moving between screens and dialogs.

use bevy::prelude::*;

use super::animation::{Slide, Tween};
use super::trail::{Dialog, Screen, Trail};
use super::workshop::Workshop;
use super::{Action, Current};
use crate::platform::device::Device;
use crate::play::session::{Command, Help};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Trail>()
        .add_systems(
            PreUpdate,
            follow_trail
                .after(super::Phase::Apply)
                .run_if(resource_changed::<Trail>),
        );
}

pub(super) fn go(In(screen): In<Screen>, mut trail: ResMut<Trail>) {
    trail.go_to_screen(screen);
}

pub(super) fn open_dialog(In(dialog): In<Dialog>, mut trail: ResMut<Trail>) {
    let on_puzzle = trail.screen() == Screen::Board
        && trail.board().is_some_and(|board| board.puzzle().is_some());
    if on_puzzle || matches!(dialog, Dialog::Remove(..)) {
        trail.dialog = Some(dialog);
    }
}

/// What Back would do here in place of leaving the screen.
pub(super) fn closing(
    trail: &Trail,
    workshop: &Workshop,
    current: Option<&Current>,
) -> Option<Action> {
    let hint_showing = trail.screen() == Screen::Board
        && current.is_some_and(|current| !matches!(current.help, Help::None));
    if workshop.is_awaited() || trail.dialog.is_some() {
        Some(Action::CloseDialog)
    } else {
        hint_showing.then_some(Action::Play(Command::CloseHint))
    }
}

pub(super) fn back(
    _: In<()>,
    trail: Res<Trail>,
    workshop: Res<Workshop>,
    current: Option<Res<Current>>,
    mut actions: MessageWriter<Action>,
) {
    actions.write(closing(&trail, &workshop, current.as_deref()).unwrap_or(Action::Leave));
}

pub(super) fn close_dialog(_: In<()>, mut trail: ResMut<Trail>, mut workshop: ResMut<Workshop>) {
    trail.dialog = None;
    if workshop.is_awaited() {
        workshop.cancel();
    }
}

pub(super) fn leave(_: In<()>, mut trail: ResMut<Trail>, device: Res<Device>) {
    if !trail.go_up() {
        device.leave();
    }
}

fn follow_trail(
    mut commands: Commands,
    trail: Res<Trail>,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
    mut last_depth: Local<usize>,
) {
    if trail.screen() != **screen {
        next.set(trail.screen());
    }
    let depth = trail.places().len();
    if depth != *last_depth {
        commands.spawn((
            Slide {
                forwards: depth > *last_depth,
            },
            Tween::new(0.22),
        ));
        *last_depth = depth;
    }
}
