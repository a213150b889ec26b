//! Every saved game and the settings: held in memory, and written through to the store.

mod loading;
mod transfer;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::storage::{Batch, Entries, Store, Trouble};
use crate::engine::Puzzle;
use crate::play::progress::game::Game;
use crate::play::progress::save::{self, SETTINGS_KEY};
use crate::play::progress::settings::Settings;
use crate::play::progress::sources::List;

#[derive(Default)]
pub struct Saves {
    games: BTreeMap<String, Game>,
    settings: Settings,
    /// Records from a newer release, which this one must leave as they are.
    newer: Entries,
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
            Self::load(None, super::storage::peek(&folder))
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

    pub fn game(&self, puzzle: &Puzzle) -> Option<&Game> {
        self.games.get(&save::game_key(puzzle))
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.games.values()
    }

    /// Whether moves in this puzzle are failing to reach the store.
    pub fn is_losing(&self, puzzle: &Puzzle) -> bool {
        self.told.is_some() || self.newer.contains_key(&save::game_key(puzzle))
    }

    /// Returns at once; the disk is written by another thread.
    pub fn put_game(&mut self, game: Game) {
        let batch = Batch::from_iter(self.keep(game));
        self.write(batch);
    }

    /// Takes a game off a list, and forgets it if nothing else has need of it.
    pub fn remove_from(&mut self, list: List, puzzle: &Puzzle) {
        let key = save::game_key(puzzle);
        match self.games.remove(&key).and_then(|game| game.without(list)) {
            Some(game) => self.put_game(game),
            None => self.write(Batch::from([(key, None)])),
        }
    }

    /// Holds a game in memory, and gives the write that would store it, if one is due.
    fn keep(&mut self, game: Game) -> Option<(String, Option<String>)> {
        let key = save::game_key(&game.puzzle);
        if self.games.get(&key) == Some(&game) {
            return None;
        }
        let text = save::write_game(&game);
        self.games.insert(key.clone(), game);
        Some((key, Some(text)))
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

    /// Whether there are writes that only `catch_up` can let through.
    pub fn is_behind(&self) -> bool {
        self.store.as_ref().is_some_and(Store::is_behind)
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
