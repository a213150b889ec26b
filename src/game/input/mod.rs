//! Touches, the mouse, keys and the device, turned into actions.

pub mod device;
pub mod keyboard;
pub mod pointer;
pub mod presence;
