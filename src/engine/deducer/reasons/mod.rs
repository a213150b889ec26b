//! What a deduction is described by: its tier, its technique, its argument and its evidence.

pub mod argument;

mod difficulty;
mod step;
mod technique;

pub use argument::{Argument, Figure};
pub use difficulty::{Difficulty, Rung, Tier};
pub use step::{Evidence, Frame, Reason, Step};
pub use technique::{Technique, TechniqueSet};
