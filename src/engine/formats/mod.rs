//! The forms in which puzzles travel: links and files.

pub mod import;
pub mod link;
