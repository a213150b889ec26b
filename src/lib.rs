//! Karst: a game of two shading puzzles, Cave and Creek.
//!
//! The crate's only public items are the entry points of its two programs. Other programs talk
//! to it through `karst-cli --json` and puzz.link links.

#![cfg_attr(
    not(feature = "game"),
    expect(
        dead_code,
        reason = "karst-cli needs only part of the engine and of play"
    )
)]

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
mod platform;
mod play;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::cli;
