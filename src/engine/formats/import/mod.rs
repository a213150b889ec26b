//! Opens whatever a player pastes or drops: a link, text round a link, or a pzprv3 file.

mod line;
mod pzprv3;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

pub use super::error::ImportError;
pub use super::fields::genre_named;

use super::{link, text};
use crate::engine::grid::Board;
use crate::engine::puzzle::Puzzle;

/// The size of the largest file that Karst opens as a puzzle.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub puzzle: Puzzle,
    /// The marks that came with it, if there were any. Given cells are always open.
    pub marks: Option<Board>,
    /// The time that a shared link asks the player to beat.
    pub to_beat: Option<Duration>,
}

pub fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLong);
    }
    let text = text::tidy(&text::decode(bytes));
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let as_link = || {
        link::read(&text).map(|puzzle| Imported {
            puzzle,
            marks: None,
            to_beat: link::challenge::time_to_beat(&text),
        })
    };
    match pzprv3::read(&text) {
        None => as_link(),
        // No genre follows the word pzprv3, so it may only be a word beside a link.
        Some(Err(error @ (ImportError::NoPuzzle | ImportError::Genre(_)))) => {
            as_link().or(Err(error))
        }
        Some(file) => file,
    }
}
