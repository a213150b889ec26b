//! What a player has done and chosen, and how it is saved.

pub mod dailies;
pub mod draft;
mod first_release;
pub mod game;
pub mod journey;
pub mod my_puzzles;
pub mod newcomer;
pub mod profile;
pub mod record;
pub mod replay;
#[cfg(test)]
mod retired_tests;
pub mod review;
pub mod save;
pub mod settings;
pub mod skills;
pub mod sources;
pub mod summary;
pub mod teaching;
pub mod times;
pub mod win;
