//! Moving progress between devices.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Saves;
use crate::engine::deducer::words::counted;
use crate::platform::storage::{Batch, Trouble};
use crate::play::progress::save::archive::{self, ArchiveError, TooMuchProgress};
use crate::play::progress::save::{self, GAME_PREFIX, SETTINGS_KEY, merge};
use crate::play::progress::settings::Settings;

/// What an import did with the file's games.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Of those updated, how many now show the file's marks, with the player's own behind Undo.
    pub displaced: usize,
    /// Damaged, or from a newer release.
    pub unreadable: usize,
    pub settings_unreadable: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    File(#[from] ArchiveError),
    #[error("nothing was imported: {}", .0.cause())]
    Store(#[from] Trouble),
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

    /// Merges an export into these saves, whole or not at all.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Tally, ImportError> {
        let archive = archive::read(bytes)?;
        let mut tally = Tally {
            unreadable: archive.unreadable,
            settings_unreadable: archive.settings.is_none(),
            ..Tally::default()
        };
        let (mut games, mut batch) = (BTreeMap::new(), Batch::new());
        for theirs in archive.games {
            let key = save::game_key(&theirs.puzzle);
            let ours = games.get(&key).or(self.games.get(&key));
            let merged = ours
                .map(|ours| merge::across_devices(ours, &theirs))
                .unwrap_or(theirs);
            // Compared as stored, since the clock in memory is finer than the one in a file.
            let text = save::write_game(&merged);
            match ours {
                None => tally.added += 1,
                Some(ours) if save::write_game(ours) == text => {
                    tally.unchanged += 1;
                    continue;
                }
                Some(ours) => {
                    tally.updated += 1;
                    tally.displaced += usize::from(merge::has_displaced(&merged, ours));
                }
            }
            batch.insert(key.clone(), Some(text));
            games.insert(key, merged);
        }
        let settings = archive.settings.map(|theirs| self.settings_with(theirs));
        let text = settings.as_ref().map(save::write_settings);
        batch.extend(text.map(|text| (SETTINGS_KEY.to_owned(), Some(text))));

        batch.retain(|key, _| !self.newer.contains_key(key));
        if let Some(store) = &mut self.store {
            store.write_whole(batch)?;
        }
        self.games.append(&mut games);
        self.settings = settings.unwrap_or_else(|| self.settings.clone());
        // The tally must not be the last word where nothing at all can be stored.
        self.told = None;
        Ok(tally)
    }

    /// Another device's choices are taken only by a new player; its lessons count for anyone.
    fn settings_with(&self, theirs: Settings) -> Settings {
        let ours = &self.settings;
        let has_played = (self.games()).any(|game| game.record.is_some() || game.is_under_way());
        Settings {
            window_size: ours.window_size,
            left_on_board: ours.left_on_board,
            left_in_lesson: ours.left_in_lesson,
            lessons_taken: &ours.lessons_taken | &theirs.lessons_taken,
            ..if has_played { ours.clone() } else { theirs }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            added,
            updated,
            unchanged,
            displaced,
            unreadable,
            settings_unreadable,
        } = self;
        let read = counted(added + updated + unchanged, "saved game");
        write!(
            f,
            "Imported {read}: {added} new, {updated} updated, {unchanged} already here"
        )?;
        if *unreadable > 0 {
            write!(f, "; {unreadable} more could not be read")?;
        }
        if *settings_unreadable {
            f.write_str("; its settings could not be read")?;
        }
        if *displaced > 0 {
            let puzzles = counted(*displaced, "puzzle");
            write!(
                f,
                ". In {puzzles} the file had gone further; Undo there leads back to your marks"
            )?;
        }
        f.write_str(".")
    }
}
