//! Karst: a game of two shading puzzles, Cave and Creek.
//!
//! The crate's only public items are the entry points of its two programs. Other programs talk
//! to it through `karst-cli --json` and puzz.link links.

#![cfg_attr(
    any(not(feature = "game"), target_arch = "wasm32"),
    expect(
        dead_code,
        reason = "built alone, neither karst-cli nor the game uses all of the engine and of play"
    )
)]

#[cfg(feature = "game")]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(feature = "game")]
mod game;
mod platform;
mod play;
mod print;
#[cfg(test)]
mod source_tests;
mod text;
#[cfg(feature = "game")]
mod ui;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::cli;

#[cfg(feature = "game")]
pub use app::play;
