//! Touches, the mouse, keys and the device, turned into actions.

pub mod device;
pub mod pointer;

mod keyboard;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((device::plugin, keyboard::plugin, pointer::plugin));
}
