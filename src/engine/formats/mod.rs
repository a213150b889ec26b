//! The forms in which puzzles travel: links and files.

pub mod error;
pub mod import;
pub mod link;
pub mod text;

mod credits;
mod fields;

pub use credits::Credits;
