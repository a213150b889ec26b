//! Every saved game and the settings: held in memory, and written through to the store.

mod transfer;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use super::storage::{Batch, Contents, Entries, Store, Trouble};
use crate::engine::Puzzle;
use crate::play::game::Game;
use crate::play::save::{self, GAME_PREFIX, SETTINGS_KEY, SaveError, merge};
use crate::play::settings::Settings;

/// Sorts before every other key, so that a record is copied here before it is removed.
const DAMAGED_PREFIX: &str = "damaged/";

#[derive(Default)]
pub struct Saves {
    games: BTreeMap<String, Game>,
    settings: Settings,
    /// Records from a newer release, which this one must leave as they are.
    newer: Entries,
    /// Games that another tab has taken further.
    contested: BTreeSet<String>,
    store: Option<Store>,
    notices: Vec<String>,
    /// The trouble that the player last heard of.
    told: Option<Trouble>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Saves {
    pub fn open_in(folder: &std::path::Path) -> Self {
        let (store, contents) = Store::open_in(folder);
        Self::load(Some(store), contents)
    }

    /// The saves as they stand, even while a game is running. Nothing is written.
    pub fn peek() -> Self {
        super::storage::data_folder().map_or_else(Self::in_memory, |folder| {
            Self::load(None, Store::peek(&folder))
        })
    }

    pub fn in_memory() -> Self {
        Self::default()
    }

    /// Why the last write did not reach the store.
    pub fn trouble(&self) -> Option<Trouble> {
        self.store.as_ref()?.trouble()
    }
}

impl Saves {
    /// Never fails: at worst the game is played in memory, and a notice says why.
    pub fn open() -> Self {
        let (store, contents) = Store::open();
        Self::load(Some(store), contents)
    }

    fn load(store: Option<Store>, Contents { entries, notice }: Contents) -> Self {
        let mut saves = Self {
            store,
            notices: Vec::from_iter(notice),
            ..Self::default()
        };
        let mut damaged = Vec::new();
        for (key, text) in &entries {
            match saves.load_record(key, text) {
                Ok(()) => {}
                Err(SaveError::Newer) => saves.newer.extend([(key.clone(), text.clone())]),
                Err(SaveError::Damaged(_)) => damaged.push(key.as_str()),
            }
        }
        if !saves.newer.is_empty() {
            saves.notices.push(NEWER.into());
        }
        saves.set_aside(&damaged, &entries);
        saves
    }

    fn load_record(&mut self, key: &str, text: &str) -> Result<(), SaveError> {
        if key == SETTINGS_KEY {
            self.settings = save::read_settings(text)?;
        } else if key.starts_with(GAME_PREFIX) {
            let game = save::read_game(text)?;
            if save::game_key(&game.puzzle) != key {
                return Err(SaveError::Damaged("it is another puzzle's game".into()));
            }
            self.games.insert(key.to_owned(), game);
        }
        Ok(())
    }

    /// Moves unreadable records to keys of their own, where no later game overwrites them.
    fn set_aside(&mut self, keys: &[&str], entries: &Entries) {
        let earlier = entries
            .keys()
            .filter(|key| key.starts_with(DAMAGED_PREFIX))
            .count();
        let moves = keys.iter().zip(earlier + 1..).flat_map(|(&key, number)| {
            let copy = (
                format!("{DAMAGED_PREFIX}{number}/{key}"),
                entries.get(key).cloned(),
            );
            [copy, (key.to_owned(), None)]
        });
        self.write(moves.collect());

        let games = keys.iter().filter(|&&key| key != SETTINGS_KEY).count();
        if games > 0 {
            let games = count_games(games);
            self.notices.push(format!(
                "{games} could not be read; the rest of your progress is safe."
            ));
        }
        if keys.contains(&SETTINGS_KEY) {
            self.notices
                .push("The settings could not be read, and are back to their defaults.".into());
        }
    }

    pub fn game(&self, puzzle: &Puzzle) -> Option<&Game> {
        self.games.get(&save::game_key(puzzle))
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.games.values()
    }

    /// Whether moves in this puzzle are failing to reach the store.
    pub fn is_losing(&self, puzzle: &Puzzle) -> bool {
        let key = save::game_key(puzzle);
        self.told.is_some() || self.contested.contains(&key) || self.newer.contains_key(&key)
    }

    /// Returns at once; the disk is written by another thread.
    pub fn put_game(&mut self, game: Game) {
        let batch = Batch::from_iter(self.keep(game));
        self.write(batch);
    }

    /// Holds a game in memory, and gives the write that would store it, if one is due and safe.
    fn keep(&mut self, game: Game) -> Option<(String, Option<String>)> {
        let key = save::game_key(&game.puzzle);
        if self.games.get(&key) == Some(&game) {
            return None;
        }
        let elsewhere = self
            .store
            .as_ref()
            .and_then(|store| store.changed_elsewhere(&key));
        let text = match elsewhere.as_deref().map(save::read_game) {
            None => Some(save::write_game(&game)),
            Some(Ok(theirs)) => {
                merge::overwrite(&game, &theirs).map(|game| save::write_game(&game))
            }
            Some(Err(_)) => None,
        };
        if text.is_none() && self.contested.insert(key.clone()) {
            self.notices.push(CONTESTED.into());
        }
        self.games.insert(key.clone(), game);
        text.map(|text| (key, Some(text)))
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn put_settings(&mut self, settings: Settings) {
        if settings != self.settings {
            let text = save::write_settings(&settings);
            self.settings = settings;
            self.write(Batch::from([(SETTINGS_KEY.to_owned(), Some(text))]));
        }
    }

    fn write(&mut self, mut batch: Batch) {
        batch.retain(|key, _| !self.newer.contains_key(key));
        if let Some(store) = self.store.as_mut().filter(|_| !batch.is_empty()) {
            store.write(batch);
        }
    }

    /// Waits until everything has been written, or has failed to be.
    pub fn flush(&mut self) {
        self.store.iter_mut().for_each(Store::flush);
    }

    /// Sentences for the player. Each is given once.
    pub fn take_notices(&mut self) -> Vec<String> {
        let trouble = self.store.as_ref().and_then(Store::trouble);
        if trouble.is_some() != self.told.is_some() {
            let mended = || "Progress is being saved again.".to_owned();
            self.notices
                .push(trouble.as_ref().map_or_else(mended, Trouble::to_string));
            self.told = trouble;
        }
        std::mem::take(&mut self.notices)
    }
}

const NEWER: &str = "Some progress was saved by a newer Karst: it is left as it is until you update, and moves in those puzzles are not saved.";
const CONTESTED: &str =
    "This puzzle has moved on in another tab, so moves here are not saved; reload to catch up.";

fn count_games(count: usize) -> String {
    format!("{count} saved game{}", if count == 1 { "" } else { "s" })
}
