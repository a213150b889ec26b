//! The Bevy side of the game. Data flows one way through a frame:
//!
//! | Schedule     | What happens                                                     |
//! | ------------ | ---------------------------------------------------------------- |
//! | `PreUpdate`  | pointers and keys become [`Action`]s, and actions change state   |
//! | `Update`     | jobs report, the board is judged, animations follow the state    |
//! | `PostUpdate` | `ui` paints the state, and sends actions for the next frame      |
//! | `Last`       | changes are saved, and the loop sleeps unless something moves    |

pub mod action;
pub mod animation;
pub mod background;
pub mod board;
pub mod lessons;
pub mod notes;
pub mod notices;
pub mod pointer;
pub mod saving;
pub mod trail;
pub mod workshop;

mod browser_history;
mod errands;
mod feedback;
mod keyboard;
mod navigation;
mod overview;
mod place;
mod presence;
mod redraw;
mod starting;

use bevy::input::InputSystems;
use bevy::prelude::*;

pub use action::{Action, Errand, Start};
pub use board::Current;
pub use overview::Overview;
pub use saving::Library;
pub use trail::Screen;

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
        animation::plugin,
        board::plugin,
        errands::plugin,
        feedback::plugin,
        keyboard::plugin,
        navigation::plugin,
        notes::plugin,
        notices::plugin,
        pointer::plugin,
        presence::plugin,
        redraw::plugin,
        workshop::plugin,
    ))
    .add_plugins((
        browser_history::plugin,
        overview::plugin,
        place::plugin,
        saving::plugin,
    ));
}
