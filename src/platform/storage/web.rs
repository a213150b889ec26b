//! The store in a browser: `localStorage`, which every tab shares without a lock.

use bevy_pkv::PkvStore;

use super::{Batch, Contents, Entries, Trouble};

/// bevy_pkv puts this before every key.
const PREFIX: &str = "karst.save/";

pub struct Store {
    /// `None` if the browser blocks storage, where bevy_pkv would panic.
    store: Option<PkvStore>,
    /// What this tab last read or wrote.
    seen: Entries,
    backlog: Batch,
}

impl Store {
    pub fn open() -> (Self, Contents) {
        let store = local_storage().map(|_| PkvStore::new("karst", "save/"));
        let mut this = Self {
            store,
            seen: Entries::new(),
            backlog: Batch::new(),
        };
        this.seen = keys()
            .into_iter()
            .filter_map(|key| Some((key.clone(), this.read(&key)?)))
            .collect();
        let entries = this.seen.clone();
        (
            this,
            Contents {
                entries,
                notice: None,
            },
        )
    }

    pub fn write(&mut self, batch: Batch) {
        self.backlog.extend(batch);
        self.flush();
    }

    /// Writes the backlog up to its first failure.
    pub fn flush(&mut self) {
        let Some(store) = self.store.as_mut().filter(|_| local_storage().is_some()) else {
            return;
        };
        while let Some(entry) = self.backlog.first_entry() {
            match entry.get() {
                Some(text) if store.set_string(entry.key(), text).is_ok() => {
                    self.seen.insert(entry.key().clone(), text.clone())
                }
                None if store.remove(entry.key()).is_ok() => self.seen.remove(entry.key()),
                _ => return,
            };
            entry.remove();
        }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let cause = match self.store {
            None => "this browser blocks storage for the page",
            Some(_) if self.backlog.is_empty() => return None,
            Some(_) => "the browser's storage is full",
        };
        Some(Trouble::Unwritable(cause.into()))
    }

    /// What another tab has stored under `key` since this one last looked.
    pub fn changed_elsewhere(&self, key: &str) -> Option<String> {
        self.read(key)
            .filter(|text| self.seen.get(key) != Some(text))
    }

    /// A value that bevy_pkv cannot decode is given as it stands, to be set aside.
    fn read(&self, key: &str) -> Option<String> {
        let raw = local_storage()?
            .get_item(&format!("{PREFIX}{key}"))
            .ok()??;
        Some(self.store.as_ref()?.get(key).unwrap_or(raw))
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn keys() -> Vec<String> {
    let Some(storage) = local_storage() else {
        return Vec::new();
    };
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()))
        .collect()
}
