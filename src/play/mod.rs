//! A game in progress and the rules of playing it. Nothing here knows of Bevy, the clock or the disk.

pub mod corral;
pub mod daily;
pub mod game;
pub mod geometry;
pub mod gesture;
pub mod history;
pub mod journey;
pub mod lessons;
pub mod levels;
pub mod marks;
pub mod notes;
pub mod position;
pub mod progress;
pub mod record;
pub mod save;
pub mod session;
pub mod settings;
pub mod sound;
pub mod sources;
pub mod stroke;
pub mod targets;
pub mod teaching;
pub mod view;
