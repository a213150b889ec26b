//! The Bevy side of the game. Data flows one way through a frame:
//!
//! | Schedule     | What happens                                                     |
//! | ------------ | ---------------------------------------------------------------- |
//! | `PreUpdate`  | pointers and keys become [`Action`]s, and actions change state   |
//! | `Update`     | jobs report, the board is judged, animations follow the state    |
//! | `PostUpdate` | `ui` paints the state, and sends actions for the next frame      |
//! | `Last`       | changes are saved, and the loop sleeps unless something moves    |
//!
//! Each module uses only those listed before it.

pub mod state;

mod redraw;

mod language;

pub mod motion;

pub mod jobs;

pub mod board;

pub mod editing;

mod overview;

pub mod win;

pub mod navigation;

pub mod input;

pub mod reading;

mod saving;

mod storage_warning;

mod dispatch;

use bevy::input::InputSystems;
use bevy::prelude::*;

pub use board::Current;
pub use editing::Editing;
pub use motion::ReducedMotion;
pub use overview::Overview;
pub use state::action::{Action, DeviceRequest, LessonAction, Sheet, Start};
pub use state::library::Library;
pub use state::notices::{Notice, Notices};
pub use state::press_areas::PressAreas;
pub use state::route::{Dialog, Route, Screen};
pub use state::safekeeping::Safekeeping;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Sense,
    Input,
    Apply,
    Read,
    Advance,
    Animate,
    Save,
}

/// Expects a [`Library`].
pub fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        (Phase::Sense, Phase::Input, Phase::Apply, Phase::Read)
            .chain()
            .after(InputSystems),
    )
    .configure_sets(Update, (Phase::Advance, Phase::Animate).chain())
    .add_plugins((
        state::plugin,
        redraw::plugin,
        language::plugin,
        motion::plugin,
        jobs::plugin,
        board::plugin,
        editing::plugin,
        overview::plugin,
        win::plugin,
        navigation::plugin,
        input::plugin,
        reading::plugin,
        saving::plugin,
        storage_warning::plugin,
        dispatch::plugin,
    ));
}
