//! Moving between screens and dialogs.

pub(super) mod browser_history;
pub(super) mod lessons;
pub(super) mod my_puzzles;
mod resuming;
pub(super) mod starting;

use bevy::prelude::*;

use super::motion::{Passing, Tween};
use super::state::route::{Navigator, Place};
use super::win::Outcome;
use super::{Action, Current, Dialog, Library, Phase, Route, Screen};
use crate::platform::device::Device;
use crate::play::session::Command;

const SLIDE_SECONDS: f32 = 0.22;

/// A screen coming in.
#[derive(Component)]
#[require(Passing)]
pub struct Slide {
    pub forwards: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((browser_history::plugin, resuming::plugin))
        .add_systems(Update, slide_in.in_set(Phase::Animate));
}

pub(super) fn go(In(screen): In<Screen>, mut navigator: Navigator) {
    navigator.change(|route| route.go_to_screen(screen));
}

pub(super) fn open_dialog(
    In(dialog): In<Dialog>,
    mut navigator: Navigator,
    library: Res<Library>,
    device: Res<Device>,
) {
    let on_puzzle = matches!(navigator.places().last(), Some(Place::Puzzle(_)));
    match &dialog {
        Dialog::Menu | Dialog::Pause if !on_puzzle => return,
        Dialog::Rename(item) if let Some(saved) = library.saved(item) => {
            device.ask_for_credits(saved.credits);
        }
        _ => {}
    }
    navigator.show(Some(dialog));
}

pub(super) fn review(_: In<()>, mut navigator: Navigator, outcome: Option<Res<Outcome>>) {
    if let Some(Place::Puzzle(puzzle)) = navigator.places().last().cloned()
        && outcome.is_some_and(|outcome| outcome.review.is_some())
    {
        navigator.go(Place::Review(puzzle));
    }
}

pub(super) fn close_dialog(_: In<()>, mut navigator: Navigator) {
    navigator.show(None);
}

/// What Back would do here in place of leaving the screen.
fn closing(route: &Route, current: Option<&Current>) -> Option<Action> {
    let hint_showing = route.screen() == Screen::Board
        && current.is_some_and(|current| current.help().is_showing());
    match route.dialog {
        Some(_) => Some(Action::CloseDialog),
        None => hint_showing.then_some(Action::Play(Command::CloseHint)),
    }
}

pub(super) fn back(
    _: In<()>,
    route: Res<State<Route>>,
    current: Option<Res<Current>>,
    mut actions: MessageWriter<Action>,
) {
    actions.write(closing(&route, current.as_deref()).unwrap_or(Action::Leave));
}

pub(super) fn leave(_: In<()>, mut navigator: Navigator, device: Res<Device>) {
    if navigator.screen() == Screen::Home {
        device.leave();
    }
    navigator.change(Route::go_up);
}

fn slide_in(mut commands: Commands, mut changes: MessageReader<StateTransitionEvent<Route>>) {
    let depth = |route: &Option<Route>| route.as_ref().map_or(0, |it| it.places().len() as isize);
    let descent = |it: &StateTransitionEvent<Route>| depth(&it.entered) - depth(&it.exited);
    let deeper: isize = changes.read().map(descent).sum();
    if deeper != 0 {
        let forwards = deeper > 0;
        commands.spawn((Slide { forwards }, Tween::new(SLIDE_SECONDS)));
    }
}
