//! Taking records in from a store: at start-up, and when another window has written to it.

use std::fmt;

use super::Profile;
use crate::play::progress::game::Game;
use crate::play::progress::save::{
    self, Batch, DAMAGED_PREFIX, Entries, GAME_PREFIX, SETTINGS_KEY, SaveError, merge,
};
use crate::play::progress::sources::List;
use crate::text::say;

/// A record that another tab or process has written or removed.
pub struct ForeignWrite {
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// Records that could not be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordNotice {
    Newer,
    GamesRestored(usize),
    GamesLost(usize),
    SettingsLost,
}

impl fmt::Display for RecordNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Newer => say!("save-newer-records"),
            Self::GamesRestored(count) => say!("save-games-restored", count),
            Self::GamesLost(count) => say!("save-games-lost", count),
            Self::SettingsLost => say!("save-settings-lost"),
        })
    }
}

impl Profile {
    /// Reads a store's `entries`, and makes good from a backup's `spares` whatever they lack.
    pub fn load(entries: &Entries, spares: &[(String, String)]) -> (Self, Batch) {
        let (mut profile, mut batch) = (Self::default(), Batch::new());
        let is_damaged = |(key, text): &(&String, &String)| !profile.take_in(key, text);
        let damaged = Vec::from_iter(entries.iter().filter(is_damaged));
        // They move to keys of their own, where no later game overwrites them.
        let earlier = entries.keys().filter(|key| key.starts_with(DAMAGED_PREFIX));
        for (&(key, text), number) in damaged.iter().zip(earlier.count() + 1..) {
            let aside = format!("{DAMAGED_PREFIX}{number}/{key}");
            batch.extend([(aside, Some(text.clone())), (key.clone(), None)]);
        }
        for (key, text) in spares {
            if let Ok(spare) = read_game_at(key, text)
                && !profile.newer.contains_key(key)
            {
                let merged = (profile.games.get(key)).map(|game| merge::with_backup(game, &spare));
                batch.extend(profile.put_game(merged.unwrap_or(spare)));
            }
        }
        profile.tell_of_damage(damaged.iter().map(|(key, _)| key.as_str()).collect());
        (profile, batch)
    }

    #[must_use]
    pub fn merge_in(&mut self, ForeignWrite { key, before, after }: ForeignWrite) -> Batch {
        let ours = self.games.get(&key).cloned();
        let Some(after) = after else {
            // What no list could have removed was wiped, and memory has its last copy.
            let left = |game: Game| game.without(List::FreePlay)?.without(List::Opened);
            if ours.and_then(left).is_none() {
                self.games.remove(&key);
            }
            return Batch::new();
        };
        let (true, Some(ours)) = (self.take_in(&key, &after), ours) else {
            return Batch::new();
        };
        let base = before.and_then(|text| read_game_at(&key, &text).ok());
        let base = base.unwrap_or_else(|| Game::new(ours.puzzle.clone(), None));
        self.put_game(merge::across_windows(&base, &ours, &self.games[&key]))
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
            (self.notices).extend(self.newer.is_empty().then_some(RecordNotice::Newer));
            self.newer.insert(key.to_owned(), text.to_owned());
        }
        matches!(outcome, Ok(()) | Err(SaveError::Newer))
    }

    fn tell_of_damage(&mut self, keys: Vec<&str>) {
        let mut games = keys.iter().filter(|&&key| key != SETTINGS_KEY);
        if let count @ 1.. = games.clone().count() {
            let restored = games.all(|&key| self.games.contains_key(key));
            self.notices.push(match restored {
                true => RecordNotice::GamesRestored(count),
                false => RecordNotice::GamesLost(count),
            });
        }
        if keys.contains(&SETTINGS_KEY) {
            self.notices.push(RecordNotice::SettingsLost);
        }
    }
}

fn read_game_at(key: &str, text: &str) -> Result<Game, SaveError> {
    let game = save::read_game(text)?;
    let is_in_place = save::game_key(&game.puzzle) == key;
    is_in_place.then_some(game).ok_or(SaveError::Impossible)
}
