//! The puzzles themselves. Nothing here knows of Bevy, the clock or the disk.

pub mod analysis;
pub mod cave;
pub mod creek;
pub mod deducer;
pub mod effort;
pub mod explain;
pub mod generator;
pub mod hint;
pub mod import;
pub mod job;
pub mod ladder;
pub mod link;
pub mod regions;
pub mod ring;
pub mod rules;
pub mod solver;
pub mod step;
pub mod technique;
pub mod walk;

mod board;
mod difficulty;
mod edge;
mod grid;
mod puzzle;
mod standing;

#[cfg(test)]
pub mod brute_force;

pub use board::{Board, Mark};
pub use difficulty::{Difficulty, Recipe, Rung, Tier};
pub use edge::Edge;
pub use grid::{Direction, Grid, Pos, Size};
pub use puzzle::{Clue, Genre, Puzzle};
