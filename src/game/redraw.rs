//! Lets the loop sleep. Input wakes it; anything else that needs a frame must be listed here.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::board::animation::Tween;
use super::input::pointer::{Pointers, PressAreas};
use super::input::presence::Presence;
use super::jobs::notes::OpenNote;
use super::jobs::puzzle_maker::PuzzleMaker;
use super::{Action, Current};

/// The renderer prepares its pipelines over the first frames.
const WARM_UP_FRAMES: u32 = 20;
/// Often enough for the clock.
const WHILE_VISIBLE: Duration = Duration::from_secs(1);
/// Finite, since winit does not clear its last deadline for `Duration::MAX`.
const WHILE_HIDDEN: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(sleeping(WHILE_VISIBLE))
        .add_systems(Last, (choose_pace, request_frame));
}

fn sleeping(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    }
}

fn choose_pace(presence: Res<Presence>, mut settings: ResMut<WinitSettings>) {
    *settings = sleeping(if presence.is_hidden() {
        WHILE_HIDDEN
    } else {
        WHILE_VISIBLE
    });
}

#[derive(SystemParam)]
struct Activity<'w, 's> {
    frames: Res<'w, FrameCount>,
    actions: Res<'w, Messages<Action>>,
    pointers: Res<'w, Pointers>,
    areas: Res<'w, PressAreas>,
    maker: Res<'w, PuzzleMaker>,
    current: Option<Res<'w, Current>>,
    note: Option<Res<'w, OpenNote>>,
    tweens: Query<'w, 's, &'static Tween>,
}

fn request_frame(
    activity: Activity,
    presence: Res<Presence>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let busy = activity.frames.0 < WARM_UP_FRAMES
        || !activity.actions.is_empty()
        || activity.pointers.needs_frames(&activity.areas)
        || activity.maker.needs_frames()
        || activity
            .current
            .is_some_and(|current| current.needs_frames())
        || activity.note.is_some_and(|note| note.needs_frames())
        || activity.tweens.iter().any(|tween| !tween.is_done());
    if busy && !presence.is_hidden() {
        redraws.write(RequestRedraw);
    }
}
