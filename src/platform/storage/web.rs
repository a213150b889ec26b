//! The store in a browser: `localStorage`, which every tab shares without a lock.

use bevy_pkv::PkvStore;

use super::pending::PendingWrites;
use super::{Stored, Trouble};
use crate::play::progress::profile::ForeignWrite;
use crate::play::progress::save::{Batch, DAMAGED_PREFIX, Entries};

/// bevy_pkv puts this before every key.
const PREFIX: &str = "karst.save/";
/// An import must leave this many characters free for play, which is found by trying them.
const HEADROOM: usize = 100_000;
const HEADROOM_KEY: &str = "headroom";

pub struct SaveStore {
    /// `None` if the browser blocks storage, where bevy_pkv would panic.
    store: Option<PkvStore>,
    pending: PendingWrites,
    /// Whether the last flush met a failure, and whether it met another tab's write.
    full: bool,
    behind: bool,
}

impl SaveStore {
    pub fn open() -> (Self, Stored) {
        let store = local_storage().map(|_| PkvStore::new("karst", "save/"));
        let entries = store.as_ref().map(read_all).unwrap_or_default();
        let this = Self {
            store,
            pending: PendingWrites::over(entries.clone()),
            full: false,
            behind: false,
        };
        let stored = Stored {
            entries,
            ..Stored::default()
        };
        (this, stored)
    }

    pub fn write(&mut self, batch: Batch) {
        self.pending.unwritten.extend(batch);
        self.flush();
    }

    /// Where storage is blocked the game is played in memory, so there is nothing to refuse.
    pub fn write_whole(&mut self, batch: Batch) -> Result<(), Trouble> {
        let Some(store) = self.store.as_mut().filter(|_| local_storage().is_some()) else {
            return Ok(());
        };
        let mut replaced = Vec::new();
        let filler = " ".repeat(HEADROOM);
        let writes = batch
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_deref()));
        for (key, value) in writes.chain([(HEADROOM_KEY, Some(&*filler)), (HEADROOM_KEY, None)]) {
            let before = read(store, key);
            if !put(store, key, value) {
                // Backwards, each step is to a state that has fitted before.
                for (key, before) in replaced.into_iter().rev() {
                    put(store, key, Option::as_deref(&before));
                }
                return Err(Trouble::TooLargeForBrowser);
            }
            replaced.push((key, before));
        }
        for (key, value) in batch {
            self.pending.unwritten.remove(&key);
            match value {
                Some(text) => self.pending.seen.insert(key, text),
                None => self.pending.seen.remove(&key),
            };
        }
        Ok(())
    }

    /// Writes whatever fits, and leaves alone whatever another tab has changed.
    pub fn flush(&mut self) {
        let Some(store) = self.store.as_mut().filter(|_| local_storage().is_some()) else {
            return;
        };
        let PendingWrites { seen, unwritten } = &mut self.pending;
        (self.full, self.behind) = (false, false);
        let mut copy_failed = false;
        unwritten.retain(|key, value| {
            if read(store, key).is_some_and(|stored| seen.get(key) != Some(&stored)) {
                self.behind = true;
                return true;
            }
            // A damaged record goes only once its copy is safe. A game may go to make room.
            let must_wait = value.is_none() && copy_failed;
            if must_wait || !put(store, key, value.as_deref()) {
                self.full = true;
                copy_failed |= key.starts_with(DAMAGED_PREFIX);
                return true;
            }
            match value {
                Some(text) => seen.insert(key.clone(), text.clone()),
                None => seen.remove(key),
            };
            false
        });
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match self.store {
            None => Some(Trouble::BrowserBlocked),
            Some(_) => self.full.then_some(Trouble::BrowserFull),
        }
    }

    /// Whether there are writes that only `catch_up` can let through.
    pub fn is_behind(&self) -> bool {
        self.behind
    }

    /// What other tabs have written since this one last looked.
    pub fn catch_up(&mut self) -> Vec<ForeignWrite> {
        self.behind = false;
        let stored = self.store.as_ref().map(read_all);
        self.pending.rebase(stored.unwrap_or_default())
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn put(store: &mut PkvStore, key: &str, value: Option<&str>) -> bool {
    match value {
        Some(text) => store.set_string(key, text).is_ok(),
        None => store.remove(key).is_ok(),
    }
}

/// A value that bevy_pkv cannot decode is given as it stands, to be set aside.
fn read(store: &PkvStore, key: &str) -> Option<String> {
    let raw = local_storage()?
        .get_item(&format!("{PREFIX}{key}"))
        .ok()??;
    Some(store.get(key).unwrap_or(raw))
}

fn read_all(store: &PkvStore) -> Entries {
    let Some(storage) = local_storage() else {
        return Entries::new();
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| {
            let key = storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned();
            read(store, &key).map(|text| (key, text))
        })
        .collect()
}
