//! Cave: one connected cave, walls that reach the border, and numbers that count what they see.

pub mod boundary;
pub mod census;
pub mod chequer;
pub mod model;
pub mod notation;
pub mod rules;
pub mod stamp;
pub mod techniques;
