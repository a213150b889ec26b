//! The commands behind the field notes.

pub mod count;
pub mod ladder;
pub mod twins;
