//! One bevy_pkv file, kept up to date with the entries in memory.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use bevy_pkv::PkvStore;
use redb::TableDefinition;

use super::guard::{Fallible, guarded};
use super::trouble;
use crate::platform::storage::{Entries, Trouble};

/// bevy_pkv's table. Its values are MessagePack.
pub const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

/// bevy_pkv syncs the disk for each key, so more keys than this go to redb as one transaction.
const BULK: usize = 8;

/// A file that is sound or missing.
pub struct Database {
    path: PathBuf,
    open: Option<PkvStore>,
    /// The keys whose values in the file are out of date.
    pub stale: BTreeSet<String>,
}

impl Database {
    /// A file that holds `held`, and is to hold `wanted`.
    pub fn new(path: PathBuf, held: &Entries, wanted: &Entries) -> Self {
        Self {
            path,
            open: None,
            stale: differing(wanted, held)
                .map(|(key, _)| key.clone())
                .collect(),
        }
    }

    /// Writes the stale keys, or all of `entries` if the file has gone.
    pub fn update(&mut self, entries: &Entries) -> Result<(), Trouble> {
        if self.stale.is_empty() {
            return Ok(());
        }
        let written = guarded(|| {
            if !self.path.exists() {
                self.open = None;
                create(&self.path, entries)
            } else if self.stale.len() > BULK {
                self.open = None;
                write_in_bulk(&self.path, &self.stale, entries)
            } else {
                self.write_each(entries)
            }
        });
        match written {
            Ok(()) => self.stale.clear(),
            // After one failure redb refuses all writes until it is opened again.
            Err(_) => self.close(),
        }
        written.map_err(|error| trouble::explain(&*error))
    }

    pub fn close(&mut self) {
        // Closing only saves the next opening some work, so it may fail.
        let _ = guarded(|| {
            self.open = None;
            Ok(())
        });
    }

    fn write_each(&mut self, entries: &Entries) -> Fallible {
        let store = match &mut self.open {
            Some(store) => store,
            closed => {
                let folder = self.path.parent().ok_or("the file has no folder")?;
                let name = self.path.file_name().unwrap_or_default().to_string_lossy();
                closed.insert(PkvStore::new_in_dir_with_filename(folder, &name))
            }
        };
        for key in &self.stale {
            match entries.get(key) {
                Some(text) => store.set_string(key, text)?,
                None => store.remove(key)?,
            }
        }
        Ok(())
    }
}

/// The records of `entries` that `other` lacks, or holds with another value.
pub fn differing<'a>(
    entries: &'a Entries,
    other: &Entries,
) -> impl Iterator<Item = (&'a String, &'a String)> {
    entries
        .iter()
        .filter(|&(key, text)| other.get(key) != Some(text))
}

/// A half-made file would look damaged, so it gets its name only once it is whole.
fn create(path: &Path, entries: &Entries) -> Fallible {
    fs::create_dir_all(path.parent().ok_or("the file has no folder")?)?;
    let draft = path.with_added_extension("new");
    File::create(&draft)?;
    write_in_bulk(&draft, entries.keys(), entries)?;
    Ok(fs::rename(draft, path)?)
}

fn write_in_bulk<'a>(
    path: &Path,
    keys: impl IntoIterator<Item = &'a String>,
    entries: &Entries,
) -> Fallible {
    let database = redb::Database::create(path)?;
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(TABLE)?;
    for key in keys {
        match entries.get(key) {
            Some(text) => table.insert(key.as_str(), rmp_serde::to_vec(text)?.as_slice())?,
            None => table.remove(key.as_str())?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}
