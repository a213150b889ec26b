//! What a player has put on a puzzle, and the way back through it.

pub mod annotations;
pub mod corral;
pub mod history;
pub mod marks;
