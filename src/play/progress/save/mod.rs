//! The save format: versioned RON, the same on every platform. `docs/saves.md` describes it.

pub mod archive;
pub mod merge;
pub(super) mod moves;

mod credits;
mod draft;
mod format_1;
mod game;
mod settings;
#[cfg(test)]
pub mod tests;

pub use draft::{read_draft, write_draft};
pub use game::{read_game, write_game};
pub use settings::{read_settings, write_settings};

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::draft::DraftId;
use crate::engine::Puzzle;
use crate::engine::formats::link;

/// Raised whenever an older release would misread, or drop part of, what this one writes.
const VERSION: u32 = 2;

/// Records by their keys.
pub type Entries = BTreeMap<String, String>;
/// New records, or `None` to remove one. They are written in the order of their keys.
pub type Batch = BTreeMap<String, Option<String>>;

/// Where unreadable records are copied. It sorts before every other key, and no key is removed
/// while such a copy is unwritten.
pub const DAMAGED_PREFIX: &str = "damaged/";
pub const DRAFT_PREFIX: &str = "draft/";
pub const GAME_PREFIX: &str = "game/";
pub const SETTINGS_KEY: &str = "settings";

pub fn game_key(puzzle: &Puzzle) -> String {
    format!("{GAME_PREFIX}{}", link::key(puzzle))
}

pub fn draft_key(DraftId(id): DraftId) -> String {
    format!("{DRAFT_PREFIX}{id}")
}

#[derive(Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    /// The text is no record, from this line on.
    Malformed(usize),
    /// A record that no play could have led to.
    Impossible,
}

/// All that every version has in common.
#[derive(Deserialize)]
struct Any {
    version: u32,
}

pub fn is_format_1(record: &str) -> bool {
    ron::from_str(record).is_ok_and(|Any { version }| version == 1)
}

/// For a field that is then left out.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn from_ron<T: DeserializeOwned>(text: &str, version: fn(&T) -> u32) -> Result<T, SaveError> {
    match ron::from_str::<T>(text) {
        Ok(record) if version(&record) <= VERSION => Ok(record),
        Ok(_) => Err(SaveError::Newer),
        Err(_) if ron::from_str(text).is_ok_and(|Any { version }| version > VERSION) => {
            Err(SaveError::Newer)
        }
        Err(error) => Err(SaveError::Malformed(error.span.start.line)),
    }
}

fn to_ron(record: &impl Serialize) -> String {
    ron::to_string(record).expect("records hold nothing that RON cannot write")
}
