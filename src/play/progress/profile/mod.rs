//! A player's games, drafts and settings. Whatever changes them gives back the [`Batch`] that would
//! bring a store up to date.

mod drafts;
mod games;
mod loading;
mod transfer;

pub use games::Records;
pub use loading::{ForeignWrite, RecordNotice};
pub use transfer::ImportSummary;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::task::Poll;

use super::draft::Draft;
use super::game::Game;
use super::replay::Replay;
use super::save::{self, Batch, Entries, SETTINGS_KEY};
use super::settings::Settings;
use super::sources::List;
use crate::engine::Puzzle;
use crate::engine::formats::link;
use games::Games;
use loading::Findings;

/// How many won games keep their replays.
pub const REPLAYS: usize = 20;

#[derive(Default)]
pub struct Profile {
    games: Games,
    /// By their keys.
    drafts: BTreeMap<String, Draft>,
    /// Records from a newer release, which must be left as they are.
    newer_drafts: Entries,
    settings: Settings,
    /// Whether the stored settings are from a newer release, and must be left as they are.
    has_newer_settings: bool,
    findings: Findings,
    /// For the caller to take and tell.
    pub notices: Vec<RecordNotice>,
}

impl Profile {
    pub fn game(&self, puzzle: &Puzzle) -> Option<&Game> {
        self.game_at(&save::game_key(puzzle))
    }

    /// It reads any that are still unread, which no frame has time for: see [`Self::is_reading`].
    pub fn games(&self) -> impl Iterator<Item = &Game> + Clone {
        self.games.iter().filter_map(|entry| entry.game.as_ref())
    }

    /// The game that was on the board when the player last left, if one was.
    pub fn game_left_on_board(&self) -> Poll<Option<&Game>> {
        Poll::Ready(match &self.settings.left_puzzle {
            _ if !self.settings.left_on_board => None,
            Some(key) => link::read(key).ok().and_then(|puzzle| self.game(&puzzle)),
            // Earlier releases did not name it.
            None if self.is_reading() => return Poll::Pending,
            None => self.games().max_by_key(|game| game.played_at),
        })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_from_newer_release(&self, puzzle: &Puzzle) -> bool {
        self.is_newer(&save::game_key(puzzle))
    }

    #[must_use]
    pub fn put_game(&mut self, game: Game) -> Batch {
        self.replace(&save::game_key(&game.puzzle), Some(game))
    }

    /// Keeps only the latest wins' replays, and that of `spared`, whatever its clock said. It waits
    /// until every game has been read.
    #[must_use]
    pub fn forget_old_replays(&mut self, spared: Option<&Puzzle>) -> Batch {
        if self.is_reading() {
            return Batch::new();
        }
        let mut kept = Vec::from_iter(self.games().filter(|it| it.solved && !it.replay.is_empty()));
        kept.sort_by_key(|game| Reverse((Some(&game.puzzle) == spared, game.played_at)));
        let forgotten = kept.into_iter().skip(REPLAYS).map(|game| Game {
            replay: Replay::default(),
            ..game.clone()
        });
        let forgotten = Vec::from_iter(forgotten).into_iter();
        forgotten.flat_map(|game| self.put_game(game)).collect()
    }

    /// Takes a game off a list, and forgets it if nothing else has need of it.
    #[must_use]
    pub fn remove_from(&mut self, list: List, puzzle: &Puzzle) -> Batch {
        let left = self
            .game(puzzle)
            .and_then(|game| game.clone().without(list));
        self.replace(&save::game_key(puzzle), left)
    }

    #[must_use]
    pub fn put_settings(&mut self, settings: Settings) -> Batch {
        if settings == self.settings {
            return Batch::new();
        }
        self.settings = settings;
        self.write(SETTINGS_KEY, Some(save::write_settings(&self.settings)))
    }

    fn game_at(&self, key: &str) -> Option<&Game> {
        self.games.get(key)?.game.as_ref()
    }

    fn replace(&mut self, key: &str, game: Option<Game>) -> Batch {
        let mut batch = self.check(key);
        if self.game_at(key) != game.as_ref() {
            batch.extend(self.write(key, game.as_ref().map(save::write_game)));
            self.games.get_mut(key).game = game;
        }
        batch
    }

    fn is_newer(&self, key: &str) -> bool {
        match key {
            SETTINGS_KEY => self.has_newer_settings,
            _ if self.newer_drafts.contains_key(key) => true,
            _ => (self.games.get(key)).is_some_and(|entry| entry.newer.is_some()),
        }
    }

    fn write(&self, key: &str, value: Option<String>) -> Batch {
        Batch::from_iter((!self.is_newer(key)).then(|| (key.to_owned(), value)))
    }
}
