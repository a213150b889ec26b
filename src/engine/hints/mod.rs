//! The next move, a player's mistakes, the whole path through a puzzle, and its grade.

pub mod effort;
pub mod explain;

mod analysis;
mod grade;
mod mark_check;
mod next_move;
mod pacing;

pub use analysis::{Analyse, Analysis};
pub use mark_check::{CheckMarks, MarkCheck, answers};
pub use next_move::{Hint, HintSearch, Steps};
pub use pacing::{Pacing, PacingFault, to_the_win};
