//! Whether the player is there.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use super::route::Screen;
use crate::game::Phase;
use crate::platform::device::Device;

/// The screen stays lit this long for a player who is only thinking.
const THINKING_TIME: Duration = Duration::from_secs(5 * 60);

#[derive(Resource, Default)]
pub struct Presence {
    hidden: bool,
    unfocused: bool,
    just_left: bool,
    just_returned: bool,
    last_input: Duration,
}

impl Presence {
    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    pub fn is_watching(&self) -> bool {
        !self.hidden && !self.unfocused
    }

    /// Whether this frame saw the window hidden, suspended or unfocused.
    pub fn has_just_left(&self) -> bool {
        self.just_left
    }

    pub fn has_just_returned(&self) -> bool {
        self.just_returned
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presence>().add_systems(
        PreUpdate,
        (sense, keep_screen_awake).chain().in_set(Phase::Sense),
    );
}

fn sense(
    mut events: MessageReader<WindowEvent>,
    mut presence: ResMut<Presence>,
    time: Res<Time<Real>>,
) {
    let was_watching = presence.is_watching();
    presence.just_left = false;
    for event in events.read() {
        let left = match event {
            WindowEvent::AppLifecycle(state) => {
                presence.hidden = *state == AppLifecycle::Suspended;
                presence.hidden
            }
            WindowEvent::WindowOccluded(window) => {
                presence.hidden = window.occluded;
                window.occluded
            }
            WindowEvent::WindowFocused(window) => {
                presence.unfocused = !window.focused;
                !window.focused
            }
            // A press proves that someone is there, even where nothing hands out focus.
            WindowEvent::MouseButtonInput(_)
            | WindowEvent::TouchInput(TouchInput {
                phase: TouchPhase::Started,
                ..
            }) => {
                (presence.unfocused, presence.last_input) = (false, time.elapsed());
                false
            }
            WindowEvent::KeyboardInput(_) => {
                presence.last_input = time.elapsed();
                false
            }
            _ => false,
        };
        presence.just_left |= left;
    }
    // A hidden page may get no frame until it is back.
    presence.just_returned = presence.is_watching() && (!was_watching || presence.just_left);
}

fn keep_screen_awake(
    presence: Res<Presence>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    device: Res<Device>,
    mut awake: Local<bool>,
) {
    let wanted = **screen == Screen::Board
        && presence.is_watching()
        && time.elapsed() < presence.last_input + THINKING_TIME;
    if std::mem::replace(&mut *awake, wanted) != wanted {
        device.keep_awake(wanted);
    }
}
