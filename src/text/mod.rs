//! Every sentence that a player reads, from the Fluent catalogue in `assets/text`. The engine's
//! values are worded here, and the layers above word their own with [`say!`].

pub mod calendar;
pub mod catalogue;
pub mod font;
pub mod hints;
pub mod imports;
pub mod language;
pub mod lines;
pub mod lists;
pub mod names;
pub mod refusals;
pub mod rules;

mod pack;
#[cfg(test)]
mod tests;

pub(crate) use catalogue::say;
pub use language::{Language, choose};
