//! Taking records in from the store: at start-up, and when another window has written to it.

use super::Saves;
use crate::engine::deducer::words::counted;
use crate::platform::storage::{Batch, Change, Contents, DAMAGED_PREFIX, Entries, Store};
use crate::play::progress::game::Game;
use crate::play::progress::save::{self, GAME_PREFIX, SETTINGS_KEY, SaveError, merge};
use crate::play::progress::sources::List;

const NEWER: &str = "Some progress was saved by a newer Karst: it is left as it is until you \
    update, and moves in those puzzles are not saved.";

impl Saves {
    pub(super) fn load(store: Option<Store>, contents: Contents) -> Self {
        let mut saves = Self {
            store,
            notices: Vec::from_iter(contents.notice),
            ..Self::default()
        };
        let entries = &contents.entries;
        let damaged: Vec<&str> = entries
            .iter()
            .filter(|(key, text)| !saves.take_in(key, text))
            .map(|(key, _)| key.as_str())
            .collect();
        saves.set_aside(&damaged, entries);
        saves.restore(&contents.spares);
        saves.tell_of_damage(&damaged);
        saves
    }

    /// Merges in whatever another tab, or a process that held the store, has saved meanwhile.
    pub fn catch_up(&mut self) {
        let changes = self.store.as_mut().map(Store::catch_up);
        for Change { key, before, after } in changes.unwrap_or_default() {
            let ours = self.games.get(&key).cloned();
            let Some(after) = after else {
                // What no list could have removed was wiped, and memory has its last copy.
                let left = |game: Game| game.without(List::FreePlay)?.without(List::Opened);
                if ours.and_then(left).is_none() {
                    self.games.remove(&key);
                }
                continue;
            };
            if self.take_in(&key, &after)
                && let Some(ours) = ours
            {
                let base = before.and_then(|text| read_game_at(&key, &text).ok());
                let base = base.unwrap_or_else(|| Game::new(ours.puzzle.clone(), None));
                self.put_game(merge::across_windows(&base, &ours, &self.games[&key]));
            }
        }
    }

    /// Says whether the record was whole.
    fn take_in(&mut self, key: &str, text: &str) -> bool {
        let outcome = if key == SETTINGS_KEY {
            save::read_settings(text).map(|settings| self.settings = settings)
        } else if key.starts_with(GAME_PREFIX) {
            read_game_at(key, text).map(|game| _ = self.games.insert(key.to_owned(), game))
        } else {
            Ok(())
        };
        if outcome == Err(SaveError::Newer) {
            self.notices
                .extend(self.newer.is_empty().then(|| NEWER.into()));
            self.newer.insert(key.to_owned(), text.to_owned());
        }
        !matches!(outcome, Err(SaveError::Damaged(_)))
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
    }

    /// Takes from the backup whatever the store has lost, or never got.
    fn restore(&mut self, spares: &Entries) {
        let mut batch = Batch::new();
        for (key, text) in spares {
            if let Ok(spare) = read_game_at(key, text)
                && !self.newer.contains_key(key)
            {
                let merged = self
                    .games
                    .get(key)
                    .map(|game| merge::with_backup(game, &spare));
                batch.extend(self.keep(merged.unwrap_or(spare)));
            }
        }
        self.write(batch);
    }

    fn tell_of_damage(&mut self, keys: &[&str]) {
        let mut games = keys.iter().filter(|&&key| key != SETTINGS_KEY);
        if let count @ 1.. = games.clone().count() {
            let outcome = if games.all(|&key| self.games.contains_key(key)) {
                ", so the backup was used"
            } else {
                "; the rest of your progress is safe"
            };
            let games = counted(count, "saved game");
            self.notices
                .push(format!("{games} could not be read{outcome}."));
        }
        if keys.contains(&SETTINGS_KEY) {
            self.notices
                .push("The settings could not be read, and are back to their defaults.".into());
        }
    }
}

fn read_game_at(key: &str, text: &str) -> Result<Game, SaveError> {
    let game = save::read_game(text)?;
    if save::game_key(&game.puzzle) != key {
        return Err(SaveError::Damaged("it is another puzzle's game".into()));
    }
    Ok(game)
}
