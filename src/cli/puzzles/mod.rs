//! The commands that make, list, solve and print puzzles.

pub mod check;
pub mod drill;
pub mod explain;
mod explain_record;
pub mod generate;
pub mod levels;
pub mod print;
pub mod solve;
