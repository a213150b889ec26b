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
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod platform;
mod play;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::cli;

/// Opens the game's window, and returns when it closes.
#[cfg(feature = "game")]
pub fn play() -> std::process::ExitCode {
    use std::process::ExitCode;

    let _launch = platform::app::launch();
    if let Err(sentence) = platform::app::check_graphics() {
        eprintln!("{sentence}");
        return ExitCode::FAILURE;
    }
    let mut app = bevy::app::App::new();
    app.add_plugins((platform::app::plugins(None), platform::app::plugin));
    if app.run().is_success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}
