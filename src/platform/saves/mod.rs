//! The player's [`Profile`], written through to the store.

#[cfg(test)]
mod tests;

use std::ops::Deref;

use super::storage::{self, Recovery, Store, Stored, Trouble};
use crate::engine::Puzzle;
use crate::play::progress::draft::{Draft, DraftId};
use crate::play::progress::game::Game;
use crate::play::progress::profile::{ImportSummary, Profile, RecordNotice, Records};
use crate::play::progress::save::Batch;
use crate::play::progress::save::archive::{self, ArchiveError};
use crate::play::progress::settings::Settings;
use crate::play::progress::sources::List;
use crate::text::say;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveNotice {
    #[error("{0}")]
    Files(Recovery),
    #[error("{0}")]
    Records(RecordNotice),
    #[error("{0}")]
    NotSaving(Trouble),
    #[error("{}", say!("save-resumed"))]
    SavingAgain,
    #[error("{}", say!("save-no-backup", cause = .0.id(), detail = .0.detail()))]
    NoBackup(Trouble),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportRefusal {
    #[error(transparent)]
    File(#[from] ArchiveError),
    #[error("{}", say!("save-import-not-stored", cause = .0.id(), detail = .0.detail()))]
    NotStored(Trouble),
}

#[derive(Default)]
pub struct Saves {
    profile: Profile,
    store: Option<Box<dyn Store>>,
    recovery: Option<Recovery>,
    /// Whether the last that the player heard was of trouble.
    told_of_trouble: bool,
    /// Once a run is enough, since no progress is being lost.
    told_of_backup: bool,
}

impl Deref for Saves {
    type Target = Profile;

    fn deref(&self) -> &Profile {
        &self.profile
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Saves {
    pub fn open_in(folder: &std::path::Path) -> Self {
        let (store, stored) = storage::FolderStore::open_in(folder);
        Self::load(Some(Box::new(store)), stored)
    }

    /// The saves as they stand, even while a game is running. Nothing is written.
    pub fn peek() -> Self {
        let stored = storage::data_folder().map(|folder| storage::peek(&folder));
        let mut saves = Self::load(None, stored.unwrap_or_default());
        saves.read_all();
        saves
    }

    pub fn in_memory() -> Self {
        Self::default()
    }
}

impl Saves {
    /// Never fails: at worst the game is played in memory, and a notice says why.
    pub fn open() -> Self {
        let (store, stored) = storage::open();
        Self::load(Some(Box::new(store)), stored)
    }

    fn load(mut store: Option<Box<dyn Store>>, stored: Stored<impl Into<Records>>) -> Self {
        let (profile, repairs) = Profile::load(stored.entries.into(), &stored.spares);
        if let Some(store) = &mut store {
            // Even an empty batch tells the store that it may now mend its files.
            store.write(repairs);
        }
        Self {
            profile,
            store,
            recovery: stored.recovery,
            ..Self::default()
        }
    }

    /// Returns at once; the disk is written by another thread.
    pub fn put_game(&mut self, game: Game) {
        let has_replay = |game: &Game| game.solved && !game.replay.is_empty();
        let is_new_win = has_replay(&game) && !self.game(&game.puzzle).is_some_and(has_replay);
        let won = is_new_win.then(|| game.puzzle.clone());
        self.change(|profile| profile.put_game(game));
        if won.is_some() {
            self.change(|profile| profile.forget_old_replays(won.as_ref()));
        }
    }

    pub fn remove_from(&mut self, list: List, puzzle: &Puzzle) {
        self.change(|profile| profile.remove_from(list, puzzle));
    }

    pub fn put_draft(&mut self, draft: Draft) {
        self.change(|profile| profile.put_draft(draft));
    }

    pub fn remove_draft(&mut self, id: DraftId) {
        self.change(|profile| profile.remove_draft(id));
    }

    pub fn put_settings(&mut self, settings: Settings) {
        self.change(|profile| profile.put_settings(settings));
    }

    pub fn finish_reading(&mut self) {
        if self.is_reading() {
            self.change(Profile::finish_reading);
            self.change(|profile| profile.forget_old_replays(None));
        }
    }

    /// Merges in what another tab, or a process that held the store, has saved meanwhile, for as
    /// long as it `has_time`. Says whether there was anything.
    pub fn catch_up(&mut self, has_time: impl Fn() -> bool) -> bool {
        let mut found_any = false;
        while let Some(store) = &mut self.store {
            for write in store.catch_up() {
                found_any = true;
                self.change(|profile| profile.merge_in(write));
            }
            if !(self.is_catching_up() && has_time()) {
                break;
            }
        }
        found_any
    }

    /// Leaves nothing unread or out of date, however long that takes.
    pub fn read_all(&mut self) {
        self.finish_reading();
        self.catch_up(|| true);
    }

    /// Whether `catch_up` stopped short.
    pub fn is_catching_up(&self) -> bool {
        (self.store.as_ref()).is_some_and(|store| store.is_catching_up())
    }

    fn change(&mut self, change: impl FnOnce(&mut Profile) -> Batch) {
        let batch = change(&mut self.profile);
        if let Some(store) = self.store.as_mut().filter(|_| !batch.is_empty()) {
            store.write(batch);
        }
    }

    /// Merges an export into these saves, whole or not at all.
    pub fn import(&mut self, bytes: &[u8]) -> Result<ImportSummary, ImportRefusal> {
        let archive = archive::read(bytes)?;
        self.read_all();
        let store = |batch| (self.store.as_mut()).map_or(Ok(()), |store| store.write_whole(batch));
        let imported = self.profile.import(archive, store);
        self.change(|profile| profile.forget_old_replays(None));
        // The summary must not be the last word where nothing at all can be stored.
        self.told_of_trouble &= imported.is_err();
        imported.map_err(ImportRefusal::NotStored)
    }

    /// Waits until everything has been written, or has failed to be.
    pub fn flush(&mut self) {
        self.store.iter_mut().for_each(|store| store.flush());
    }

    /// Why the last write did not reach the store.
    pub fn trouble(&self) -> Option<Trouble> {
        self.store.as_ref()?.trouble()
    }

    /// Whether moves in this puzzle are failing to reach the store.
    pub fn is_losing(&self, puzzle: &Puzzle) -> bool {
        self.told_of_trouble || self.is_from_newer_release(puzzle)
    }

    /// Whether there are writes that only `catch_up` can let through.
    pub fn is_behind(&self) -> bool {
        self.store.as_ref().is_some_and(|store| store.is_behind())
    }

    /// Each is given once.
    pub fn take_notices(&mut self) -> Vec<SaveNotice> {
        let mut notices = Vec::from_iter(self.recovery.take().map(SaveNotice::Files));
        notices.extend(self.profile.notices.drain(..).map(SaveNotice::Records));
        let trouble = self.trouble();
        if trouble.is_some() != self.told_of_trouble {
            self.told_of_trouble = trouble.is_some();
            notices.push(trouble.map_or(SaveNotice::SavingAgain, SaveNotice::NotSaving));
        }
        if let Some(trouble) = (self.store.as_ref()).and_then(|store| store.backup_trouble())
            && !std::mem::replace(&mut self.told_of_backup, true)
        {
            notices.push(SaveNotice::NoBackup(trouble));
        }
        notices
    }
}
