//! Positions, sizes, edges, boards and clues.

pub mod boundary;
pub mod regions;
pub mod ring;

mod board;
mod clue;
mod edge;
mod table;

pub use board::{Board, BoardError, Mark};
pub use clue::{Clue, ClueSite};
pub use edge::Edge;
pub use table::{Direction, Grid, Pos, Size, SizeError};
