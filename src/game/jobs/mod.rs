//! Work that takes longer than a frame.

pub(super) mod background;
pub mod drills;
pub mod examples;
pub mod notes;
pub mod puzzle_maker;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        drills::plugin,
        examples::plugin,
        notes::plugin,
        puzzle_maker::plugin,
    ));
}
