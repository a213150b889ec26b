//! Work that takes longer than a frame.

pub mod awaited;
pub(super) mod background;
pub mod examples;
pub mod notes;
pub(super) mod printing;
pub mod puzzle_maker;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<puzzle_maker::PuzzleMaker>()
        .add_plugins((awaited::plugin, examples::plugin, notes::plugin));
}
