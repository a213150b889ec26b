//! Work that takes longer than a frame.

pub mod background;
pub mod notes;
pub mod puzzle_maker;
