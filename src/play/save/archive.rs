//! All of a player's progress in one file, for export and import.

use ron::value::RawValue;
use serde::Deserialize;

use super::{SaveError, VERSION, Versioned, from_ron, read_game, read_settings};
use crate::engine::import::text;
use crate::play::game::Game;
use crate::play::settings::Settings;

/// Room for about 100,000 solved puzzles.
pub const MAX_BYTES: usize = 32 << 20;

/// Records stay as text here, so that a bad one costs only itself.
#[derive(Deserialize)]
struct SavedArchive {
    version: u32,
    settings: Box<RawValue>,
    games: Vec<Box<RawValue>>,
}

impl Versioned for SavedArchive {
    fn version(&self) -> u32 {
        self.version
    }
}

pub struct Archive {
    pub settings: Option<Settings>,
    pub games: Vec<Game>,
    /// How many more games are damaged, or from a newer release.
    pub unreadable: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArchiveError {
    #[error("this is too large for a progress file: the limit is {} MiB", MAX_BYTES >> 20)]
    TooLong,
    #[error("this is not a progress file exported by Karst")]
    Foreign,
    #[error("this progress file comes from a newer version of Karst: update to import it")]
    Newer,
    #[error("this progress file is damaged or cut off: {0}")]
    Damaged(String),
}

/// Wraps records that are already text.
pub fn write(settings: &str, games: impl Iterator<Item = String>) -> String {
    let games: String = games.map(|game| format!("        {game},\n")).collect();
    format!(
        "// Karst progress. To use it, choose Import in the game, or run karst-cli save import.\n\
         (\n    version: {VERSION},\n    settings: {settings},\n    games: [\n{games}    ],\n)\n"
    )
}

pub fn read(bytes: &[u8]) -> Result<Archive, ArchiveError> {
    if bytes.len() > MAX_BYTES {
        return Err(ArchiveError::TooLong);
    }
    let text = text::tidy(&text::decode(bytes)).replace('\u{a0}', " ");
    let saved: SavedArchive = from_ron(&text).map_err(|error| match error {
        SaveError::Newer => ArchiveError::Newer,
        SaveError::Damaged(cause) if text.contains("version:") => ArchiveError::Damaged(cause),
        SaveError::Damaged(_) => ArchiveError::Foreign,
    })?;
    let records = saved.games.iter().map(|record| record.get_ron());
    let games: Vec<Game> = records.flat_map(read_game).collect();
    Ok(Archive {
        settings: read_settings(saved.settings.get_ron()).ok(),
        unreadable: saved.games.len() - games.len(),
        games,
    })
}
