//! Taking records in from a store: at start-up, and when another window has written to it.

use std::collections::BTreeSet;
use std::fmt;

use super::Profile;
use super::games::{Entry, Games, Reader, Records};
use crate::play::progress::game::Game;
use crate::play::progress::save::{
    self, Batch, DAMAGED_PREFIX, DRAFT_PREFIX, GAME_PREFIX, SETTINGS_KEY, SaveError, merge,
};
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
    DraftRestored,
    DraftLost,
    SettingsRestored,
    SettingsLost,
}

impl fmt::Display for RecordNotice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Newer => say!("save-newer-records"),
            Self::GamesRestored(count) => say!("save-games-restored", count),
            Self::GamesLost(count) => say!("save-games-lost", count),
            Self::DraftRestored => say!("save-draft-restored"),
            Self::DraftLost => say!("save-draft-lost"),
            Self::SettingsRestored => say!("save-settings-restored"),
            Self::SettingsLost => say!("save-settings-lost"),
        })
    }
}

/// What has been met so far among the records.
#[derive(Default)]
pub struct Findings {
    any_newer: bool,
    /// How many records have ever been set aside.
    set_aside: usize,
    /// How many games were damaged, and for how many of those a backup stood in.
    damaged: usize,
    restored: usize,
}

impl Profile {
    /// Reads the settings and the drafts, and makes good from a backup's `spares` whatever the
    /// records lack. The other games are read as they are wanted, or by [`Self::reader`].
    pub fn load(records: Records, spares: &[(String, String)]) -> (Self, Batch) {
        let mut profile = Self::default();
        let set_aside = (records.keys.iter()).filter(|key| key.starts_with(DAMAGED_PREFIX));
        profile.findings.set_aside = set_aside.count();
        let mut batch = match (records.fetch)(SETTINGS_KEY) {
            Some(text) if profile.take_in_settings(&text) => Batch::new(),
            Some(text) => profile.replace_damaged_settings(text, spares),
            None => profile.restore_settings(spares).unwrap_or_default(),
        };
        let keys = records.keys.iter().chain(spares.iter().map(|(key, _)| key));
        for key in BTreeSet::from_iter(keys.filter(|key| key.starts_with(DRAFT_PREFIX))) {
            let spare = spares.iter().rfind(|(other, _)| other == key);
            let spare = spare.map(|(_, text)| text.as_str());
            batch.extend(profile.load_draft(key, (records.fetch)(key), spare));
        }
        profile.games = Games::new(records);
        for (key, text) in spares {
            if let Some(spare) = Entry::read(key, text.clone()).game
                && !profile.is_newer(key)
            {
                let is_damaged = (profile.games.get(key)).is_some_and(|it| it.damaged.is_some());
                profile.findings.restored += usize::from(is_damaged);
                let merged = (profile.game_at(key)).map(|game| merge::with_backup(game, &spare));
                batch.extend(profile.put_game(merged.unwrap_or(spare)));
            }
        }
        (profile, batch)
    }

    /// Whether [`Self::finish_reading`] is still to come.
    pub fn is_reading(&self) -> bool {
        self.games.is_reading()
    }

    /// A job that leaves [`Self::finish_reading`] nothing to read.
    pub fn reader(&self) -> Reader {
        self.games.reader()
    }

    /// Reads whatever is still unread, sets damaged records aside, and tells of them once.
    #[must_use]
    pub fn finish_reading(&mut self) -> Batch {
        if !self.is_reading() {
            return Batch::new();
        }
        let unusable = self.games.finish_reading();
        let batch = unusable.iter().flat_map(|key| self.check(key)).collect();
        self.tell_of_damage();
        batch
    }

    #[must_use]
    pub fn merge_in(&mut self, write: ForeignWrite) -> Batch {
        if write.key.starts_with(DRAFT_PREFIX) {
            return self.follow_foreign_draft(write);
        }
        let ForeignWrite { key, before, after } = write;
        if let (SETTINGS_KEY, Some(text)) = (&*key, &after) {
            self.take_in_settings(text);
        }
        if !key.starts_with(GAME_PREFIX) {
            return Batch::new();
        }
        let entry = self.games.get_mut(&key);
        // A damaged record is no longer there to be set aside.
        entry.damaged = None;
        let Some(after) = after else {
            // What no list could have removed was wiped, and memory has its last copy.
            entry.game.take_if(|game| game.is_removable());
            return Batch::new();
        };
        let theirs = Entry::read(&key, after);
        entry.newer = theirs.newer;
        entry.damaged = theirs.damaged.filter(|_| entry.game.is_none());
        let Some(theirs) = theirs.game else {
            return self.check(&key);
        };
        let ours = entry.game.replace(theirs.clone());
        let Some(ours) = ours.filter(|ours| *ours != theirs) else {
            return Batch::new();
        };
        let base = before.and_then(|text| Entry::read(&key, text).game);
        let base = base.unwrap_or_else(|| Game::new(ours.puzzle.clone(), None));
        self.put_game(merge::across_windows(&base, &ours, &theirs))
    }

    /// Deals with a game's record if it cannot be used, as must be done before it is replaced.
    pub(super) fn check(&mut self, key: &str) -> Batch {
        let entry = self.games.get_mut(key);
        let (is_newer, damaged) = (entry.newer.is_some(), entry.damaged.take());
        if is_newer {
            self.tell_of_newer();
        }
        self.findings.damaged += usize::from(damaged.is_some());
        damaged.map_or_else(Batch::new, |text| self.set_aside(key, text))
    }

    /// Moves a record to a key of its own, where no later one overwrites it.
    pub(super) fn set_aside(&mut self, key: &str, text: String) -> Batch {
        self.findings.set_aside += 1;
        let aside = format!("{DAMAGED_PREFIX}{}/{key}", self.findings.set_aside);
        Batch::from([(aside, Some(text)), (key.to_owned(), None)])
    }

    /// Says whether the record was whole.
    fn take_in_settings(&mut self, text: &str) -> bool {
        match save::read_settings(text) {
            Ok(settings) => self.settings = settings,
            Err(SaveError::Newer) => {
                self.has_newer_settings = true;
                self.tell_of_newer();
            }
            Err(_) => return false,
        }
        true
    }

    fn replace_damaged_settings(&mut self, text: String, spares: &[(String, String)]) -> Batch {
        let mut batch = self.set_aside(SETTINGS_KEY, text);
        let restored = self.restore_settings(spares);
        self.notices.push(match restored {
            Some(_) => RecordNotice::SettingsRestored,
            None => RecordNotice::SettingsLost,
        });
        batch.extend(restored.unwrap_or_default());
        batch
    }

    fn restore_settings(&mut self, spares: &[(String, String)]) -> Option<Batch> {
        // The latest backup comes last.
        let mut spares = spares.iter().rev().filter(|(key, _)| key == SETTINGS_KEY);
        let (key, text) = spares.find(|(_, text)| self.take_in_settings(text))?;
        Some(Batch::from([(key.clone(), Some(text.clone()))]))
    }

    pub(super) fn tell_of_newer(&mut self) {
        if !std::mem::replace(&mut self.findings.any_newer, true) {
            self.notices.push(RecordNotice::Newer);
        }
    }

    fn tell_of_damage(&mut self) {
        self.notices.extend(match self.findings.damaged {
            0 => None,
            count if count == self.findings.restored => Some(RecordNotice::GamesRestored(count)),
            count => Some(RecordNotice::GamesLost(count)),
        });
    }
}
