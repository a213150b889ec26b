//! Moving between screens and dialogs.

pub mod browser_history;
pub mod lessons;
pub mod place;
pub mod route;
pub mod starting;

use bevy::prelude::*;

use super::board::animation::{Slide, Tween};
use super::jobs::puzzle_maker::PuzzleMaker;
use super::navigation::route::{Dialog, Route, Screen};
use super::{Action, Current};
use crate::platform::device::Device;
use crate::play::session::{Command, Help};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Route>()
        .add_systems(
            PreUpdate,
            follow_route
                .after(super::Phase::Apply)
                .run_if(resource_changed::<Route>),
        );
}

pub fn go(In(screen): In<Screen>, mut route: ResMut<Route>) {
    route.go_to_screen(screen);
}

pub fn open_dialog(In(dialog): In<Dialog>, mut route: ResMut<Route>) {
    let on_puzzle = route.screen() == Screen::Board
        && route.board().is_some_and(|board| board.puzzle().is_some());
    if on_puzzle || matches!(dialog, Dialog::Remove(..)) {
        route.dialog = Some(dialog);
    }
}

/// What Back would do here in place of leaving the screen.
pub fn closing(route: &Route, maker: &PuzzleMaker, current: Option<&Current>) -> Option<Action> {
    let hint_showing = route.screen() == Screen::Board
        && current.is_some_and(|current| !matches!(current.help, Help::None));
    if maker.is_awaited() || route.dialog.is_some() {
        Some(Action::CloseDialog)
    } else {
        hint_showing.then_some(Action::Play(Command::CloseHint))
    }
}

pub fn back(
    _: In<()>,
    route: Res<Route>,
    maker: Res<PuzzleMaker>,
    current: Option<Res<Current>>,
    mut actions: MessageWriter<Action>,
) {
    actions.write(closing(&route, &maker, current.as_deref()).unwrap_or(Action::Leave));
}

pub fn close_dialog(_: In<()>, mut route: ResMut<Route>, mut maker: ResMut<PuzzleMaker>) {
    route.dialog = None;
    if maker.is_awaited() {
        maker.cancel();
    }
}

pub fn leave(_: In<()>, mut route: ResMut<Route>, device: Res<Device>) {
    if !route.go_up() {
        device.leave();
    }
}

fn follow_route(
    mut commands: Commands,
    route: Res<Route>,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
    mut last_depth: Local<usize>,
) {
    if route.screen() != **screen {
        next.set(route.screen());
    }
    let depth = route.places().len();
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
