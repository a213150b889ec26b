//! A player's games and settings, in memory. Whatever changes them gives back the [`Batch`] that
//! would bring a store up to date.

mod loading;
mod transfer;

pub use loading::{ForeignWrite, RecordNotice};
pub use transfer::ImportSummary;

use std::collections::BTreeMap;

use super::game::Game;
use super::save::{self, Batch, Entries, SETTINGS_KEY};
use super::settings::Settings;
use super::sources::List;
use crate::engine::Puzzle;

#[derive(Default)]
pub struct Profile {
    games: BTreeMap<String, Game>,
    settings: Settings,
    /// Records from a newer release, which this one must leave as they are.
    newer: Entries,
    /// For the caller to take and tell.
    pub notices: Vec<RecordNotice>,
}

impl Profile {
    pub fn game(&self, puzzle: &Puzzle) -> Option<&Game> {
        self.games.get(&save::game_key(puzzle))
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.games.values()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_from_newer_release(&self, puzzle: &Puzzle) -> bool {
        self.newer.contains_key(&save::game_key(puzzle))
    }

    #[must_use]
    pub fn put_game(&mut self, game: Game) -> Batch {
        let key = save::game_key(&game.puzzle);
        if self.games.get(&key) == Some(&game) {
            return Batch::new();
        }
        let batch = self.write(&key, Some(save::write_game(&game)));
        self.games.insert(key, game);
        batch
    }

    /// Takes a game off a list, and forgets it if nothing else has need of it.
    #[must_use]
    pub fn remove_from(&mut self, list: List, puzzle: &Puzzle) -> Batch {
        let key = save::game_key(puzzle);
        match self.games.remove(&key).and_then(|game| game.without(list)) {
            Some(game) => self.put_game(game),
            None => self.write(&key, None),
        }
    }

    #[must_use]
    pub fn put_settings(&mut self, settings: Settings) -> Batch {
        if settings == self.settings {
            return Batch::new();
        }
        self.settings = settings;
        self.write(SETTINGS_KEY, Some(save::write_settings(&self.settings)))
    }

    fn write(&self, key: &str, value: Option<String>) -> Batch {
        Batch::from_iter((!self.newer.contains_key(key)).then(|| (key.to_owned(), value)))
    }
}
