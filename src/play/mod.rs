//! A game in progress and the rules of playing it. Nothing here knows of Bevy, the clock or the disk.

pub mod corral;
pub mod daily;
pub mod game;
pub mod geometry;
pub mod gesture;
pub mod history;
pub mod lessons;
pub mod levels;
pub mod marks;
pub mod notes;
pub mod save;
pub mod settings;
pub mod stroke;
pub mod view;
