//! The puzzles themselves. Nothing here knows of Bevy, the clock, the disk or any language.
//! Each module uses only those listed before it.

pub mod job;

pub mod grid;

pub mod solver;

pub mod deducer;

pub mod puzzle;

pub mod hints;

pub mod setting;

pub mod generator;

pub mod genres;

pub mod formats;

pub use deducer::{Difficulty, Rung, Tier};
pub use generator::Recipe;
pub use grid::{Board, Clue, ClueSite, Direction, Edge, Grid, Mark, Pos, Size};
pub use puzzle::{Genre, Puzzle};
