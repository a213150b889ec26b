//! Keeps the game in the language that the player has chosen, or else in the system's.

use bevy::prelude::*;

use super::{Library, Phase};
use crate::platform::device::Device;
use crate::text::{self, Language};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow.after(Phase::Apply));
}

/// The present language stays until the wanted one's pack has come.
fn follow(library: Res<Library>, device: Res<Device>, mut announced: Local<Option<Language>>) {
    let wanted = (library.settings().language()).unwrap_or(device.system_language());
    // The host starts in the same language by itself, if it can.
    let before = announced.replace(wanted);
    if before.map_or(!wanted.is_loaded(), |before| before != wanted) {
        device.want_language(wanted);
    }
    if wanted.is_loaded() {
        text::choose(wanted);
    }
}
