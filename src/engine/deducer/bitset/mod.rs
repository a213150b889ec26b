//! Boards as bit sets, and floods over them.

mod bits;
mod marks;
mod maze;

pub use bits::Bits;
pub use marks::{BitBoard, MarkBits};
pub use maze::{Fences, Maze};
