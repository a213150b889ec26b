//! Screens, and the way back from each.

use bevy::prelude::*;

use super::animation::{Slide, Tween};
use super::workshop::Workshop;
use super::{Action, Current};
use crate::engine::Genre;
use crate::platform::device::Device;
use crate::play::notes::Note;
use crate::play::session::{Command, Help};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Journey(Genre),
    Daily,
    FreePlay,
    Opened,
    Statistics,
    Settings,
    HowToPlay(Genre),
    Notes,
    Note(Note),
    /// A puzzle or a lesson: see [`Current`].
    Board,
}

/// The screens from the home screen to the present one, which is last.
#[derive(Resource, Default)]
pub struct Trail {
    screens: Vec<Screen>,
    pub menu_open: bool,
}

impl Trail {
    pub fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or_default()
    }

    /// A screen of a kind that is already on the trail takes its place, so the trail never loops.
    pub(super) fn go(&mut self, screen: Screen) {
        let kind = std::mem::discriminant(&screen);
        if let Some(index) = self
            .screens
            .iter()
            .position(|other| std::mem::discriminant(other) == kind)
        {
            self.screens.truncate(index);
        }
        if screen == Screen::Home {
            self.screens.clear();
        } else {
            self.screens.push(screen);
        }
        self.menu_open = false;
    }

    pub(super) fn passes(&self, screen: Screen) -> bool {
        self.screens.contains(&screen)
    }
}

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

pub(super) fn go(In(screen): In<Screen>, mut trail: ResMut<Trail>, current: Option<Res<Current>>) {
    if screen != Screen::Board || current.is_some() {
        trail.go(screen);
    }
}

pub(super) fn open_menu(_: In<()>, mut trail: ResMut<Trail>) {
    trail.menu_open = trail.screen() == Screen::Board;
}

pub(super) fn back(
    _: In<()>,
    mut trail: ResMut<Trail>,
    mut workshop: ResMut<Workshop>,
    current: Option<Res<Current>>,
    mut actions: MessageWriter<Action>,
) {
    let hint_showing = trail.screen() == Screen::Board
        && current.is_some_and(|current| !matches!(current.help, Help::None));
    if workshop.is_awaited() {
        workshop.cancel();
    } else if trail.menu_open {
        trail.menu_open = false;
    } else if hint_showing {
        actions.write(Action::Play(Command::CloseHint));
    } else {
        actions.write(Action::Leave);
    }
}

pub(super) fn leave(_: In<()>, mut trail: ResMut<Trail>, device: Res<Device>) {
    trail.menu_open = false;
    if trail.screens.pop().is_none() {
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
    let depth = trail.screens.len();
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
