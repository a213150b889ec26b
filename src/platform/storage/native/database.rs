//! The store itself: one bevy_pkv file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bevy_pkv::PkvStore;
use redb::{ReadableDatabase, ReadableTable, TableDefinition};

use super::inspection::{self, Reading, guarded};
use crate::platform::storage::faults::Condition;
use crate::platform::storage::{Trouble, replace_file};
use crate::play::progress::save::Entries;

/// bevy_pkv's table. Its values are MessagePack.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

/// bevy_pkv syncs the disk for each key. More than this, as in an import, are one transaction.
const MOST_SINGLE_WRITES: usize = 8;

pub struct Database {
    path: PathBuf,
    pkv: Option<PkvStore>,
    /// The keys whose values in the file are out of date.
    pub stale: BTreeSet<String>,
}

impl Database {
    /// Reads the file through bevy_pkv, once it is known to be sound.
    pub fn open(path: PathBuf) -> (Self, Reading) {
        let mut pkv = None;
        let reading = read(&path, || {
            pkv = open_pkv(&path);
            pkv.as_ref()
        });
        let stale = BTreeSet::new();
        (Self { path, pkv, stale }, reading)
    }

    /// Writes the stale keys, or all of `entries` if the file has gone.
    pub fn update(&mut self, entries: &Entries) -> Result<(), Trouble> {
        if self.stale.is_empty() {
            return Ok(());
        }
        let is_ordinary = self.stale.len() <= MOST_SINGLE_WRITES && self.path.exists();
        // bevy_pkv may panic without saying why, so a second try also finds the cause.
        if !is_ordinary || guarded(|| self.write_each(entries)).is_none() {
            self.close();
            match guarded(|| Some(self.write_together(entries))) {
                Some(Ok(())) => {}
                Some(Err(redb::Error::Io(error))) => return Err(error.into()),
                _ => return Err(Trouble::Unexplained),
            }
        }
        self.stale.clear();
        Ok(())
    }

    /// Closing only saves the next opening some work, so it may fail.
    pub fn close(&mut self) {
        guarded(|| self.pkv.take().map(drop));
    }

    fn write_each(&mut self, entries: &Entries) -> Option<()> {
        self.pkv = self.pkv.take().or_else(|| open_pkv(&self.path));
        let pkv = self.pkv.as_mut()?;
        (self.stale.iter()).try_for_each(|key| match entries.get(key) {
            Some(text) => pkv.set_string(key, text).ok(),
            None => pkv.remove(key).ok(),
        })
    }

    fn write_together(&self, entries: &Entries) -> Result<(), redb::Error> {
        if self.path.exists() {
            return commit(redb::Database::create(&self.path)?, &self.stale, entries);
        }
        std::fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        replace_file(&self.path, |file| {
            let database = redb::Database::builder().create_file(file.try_clone()?)?;
            commit(database, entries.keys(), entries)
        })
    }
}

/// Reads a file that is not ours to open.
pub fn peek(path: &Path) -> Reading {
    read(path, || None)
}

/// The keys come from the checked copy, and so does any value that bevy_pkv cannot give.
fn read<'a>(path: &Path, open: impl FnOnce() -> Option<&'a PkvStore>) -> Reading {
    let parse = |bytes: &[u8]| {
        let copy = inspection::checked_copy(bytes)?;
        let table = copy.begin_read().ok()?.open_table(TABLE).ok()?;
        let (pkv, mut entries) = (open(), Entries::new());
        for entry in table.iter().ok()? {
            let (key, raw) = entry.ok()?;
            let text = (pkv.and_then(|pkv| pkv.get(key.value()).ok()))
                .or_else(|| rmp_serde::from_slice(raw.value()).ok())
                .unwrap_or_else(|| String::from_utf8_lossy(raw.value()).into_owned());
            entries.insert(key.value().to_owned(), text);
        }
        Some(Reading(Condition::Sound, entries))
    };
    inspection::read(path, |bytes| guarded(|| parse(bytes)))
}

fn open_pkv(path: &Path) -> Option<PkvStore> {
    guarded(|| path.parent().map(PkvStore::new_in_dir))
}

fn commit<'a>(
    database: redb::Database,
    keys: impl IntoIterator<Item = &'a String>,
    entries: &Entries,
) -> Result<(), redb::Error> {
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(TABLE)?;
    for key in keys {
        let value = entries.get(key).map(rmp_serde::to_vec).transpose();
        match value.map_err(std::io::Error::other)? {
            Some(bytes) => table.insert(key.as_str(), bytes.as_slice())?,
            None => table.remove(key.as_str())?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}
