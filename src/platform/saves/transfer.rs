//! Moving progress between devices.

use std::fmt;

use serde::Serialize;

use super::Saves;
use crate::engine::deducer::words::counted;
use crate::platform::storage::Batch;
use crate::play::save::archive::{self, ArchiveError, TooMuchProgress};
use crate::play::save::{self, GAME_PREFIX, merge};
use crate::play::settings::Settings;

/// What an import did with the file's games.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Damaged, or from a newer release.
    pub unreadable: usize,
}

impl Saves {
    pub fn export(&self) -> Result<String, TooMuchProgress> {
        let newer = self
            .newer
            .iter()
            .filter(|(key, _)| key.starts_with(GAME_PREFIX));
        let games = self
            .games()
            .map(save::write_game)
            .chain(newer.map(|(_, text)| text.clone()));
        archive::write(&save::write_settings(&self.settings), games)
    }

    /// Merges an export into these saves. Its settings are taken only by a new player.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Tally, ArchiveError> {
        let archive = archive::read(bytes)?;
        let has_played = self
            .games()
            .any(|game| game.record.is_some() || game.is_under_way());
        if let Some(settings) = archive.settings.filter(|_| !has_played) {
            self.put_settings(Settings {
                window_size: self.settings.window_size,
                left_on_board: self.settings.left_on_board,
                ..settings
            });
        }
        let mut tally = Tally {
            unreadable: archive.unreadable,
            ..Tally::default()
        };
        let mut batch = Batch::new();
        for theirs in archive.games {
            let ours = self.game(&theirs.puzzle);
            let merged = ours
                .map(|ours| merge::across_devices(ours, &theirs))
                .unwrap_or(theirs);
            // Compared as stored, since the clock in memory is finer than the one in a file.
            match ours.map(save::write_game) {
                None => tally.added += 1,
                Some(text) if text == save::write_game(&merged) => tally.unchanged += 1,
                Some(_) => tally.updated += 1,
            }
            batch.extend(self.keep(merged));
        }
        self.write(batch);
        // The tally must not be the last word if none of it can be stored.
        self.told = None;
        Ok(tally)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            added,
            updated,
            unchanged,
            unreadable,
        } = self;
        let read = counted(added + updated + unchanged, "saved game");
        write!(
            f,
            "Imported {read}: {added} new, {updated} updated, {unchanged} already here"
        )?;
        if *unreadable > 0 {
            write!(f, "; {unreadable} more could not be read")?;
        }
        f.write_str(".")
    }
}
