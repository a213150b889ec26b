//! A game in progress and the rules of playing it. Nothing here knows of Bevy, the clock or the disk.

pub mod board;
pub mod content;
pub mod editor;
pub mod input;
pub mod progress;
pub mod session;
pub mod sound;
