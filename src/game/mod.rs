//! The Bevy side of the game. Data flows one way through a frame:
//!
//! | Schedule     | What happens                                                     |
//! | ------------ | ---------------------------------------------------------------- |
//! | `PreUpdate`  | pointers and keys become [`Action`]s, and actions change state   |
//! | `Update`     | jobs report, the board is judged, animations follow the state    |
//! | `PostUpdate` | `ui` paints the state, and sends actions for the next frame      |
//! | `Last`       | changes are saved, and the loop sleeps unless something moves    |

pub mod action;
pub mod board;
pub mod input;
pub mod jobs;
pub mod navigation;
pub mod notices;
pub mod saving;

mod overview;
mod redraw;

use bevy::input::InputSystems;
use bevy::prelude::*;

pub use action::{Action, DeviceRequest, Start};
pub use board::Current;
pub use navigation::route::Screen;
pub use overview::Overview;
pub use saving::Library;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Sense,
    Input,
    Apply,
    Advance,
    Animate,
}

/// Expects a [`Library`].
pub fn plugin(app: &mut App) {
    app.configure_sets(
        PreUpdate,
        (Phase::Sense, Phase::Input, Phase::Apply)
            .chain()
            .after(InputSystems),
    )
    .configure_sets(Update, (Phase::Advance, Phase::Animate).chain())
    .add_plugins((
        action::plugin,
        board::animation::plugin,
        board::plugin,
        input::device::plugin,
        board::feedback::plugin,
        input::keyboard::plugin,
        navigation::plugin,
        jobs::notes::plugin,
        notices::plugin,
        input::pointer::plugin,
        input::presence::plugin,
        redraw::plugin,
        jobs::puzzle_maker::plugin,
    ))
    .add_plugins((
        navigation::browser_history::plugin,
        overview::plugin,
        navigation::place::plugin,
        saving::plugin,
    ));
}
