//! The save folder: the store, its backup and a lock.

use std::fs;
use std::path::{Path, PathBuf};

use super::backup::{self, Backup};
use super::database::{self, Database};
use super::inspection::Reading;
use super::lock::Lock;
use super::writer::{SaveFiles, Writer};
use crate::platform::storage::faults::Condition::*;
use crate::platform::storage::{Recovery, Stored, Trouble};

/// bevy_pkv chooses this name.
const STORE: &str = "bevy_pkv.redb";
const BACKUP: &str = "backup.txt";
/// The first release's backup, a second bevy_pkv file. It is read until there is one in text.
const OLD_BACKUP: &str = "backup.pkv";
const LOCK: &str = "lock";

/// `KARST_DATA_DIR`, or else the platform's place for an application's data.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("KARST_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(default_folder)
}

#[cfg(all(target_os = "android", feature = "game"))]
fn default_folder() -> Option<PathBuf> {
    bevy::android::ANDROID_APP.get()?.internal_data_path()
}

#[cfg(not(all(target_os = "android", feature = "game")))]
fn default_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "Karst").map(|folders| folders.data_dir().to_owned())
}

/// Reads without changing or locking anything, even while a game is saving.
pub fn peek(folder: &Path) -> Stored {
    let read = || database::peek(&folder.join(STORE));
    // A copy made during a write may be torn, and the next one whole.
    let store = (0..2).map(|_| read()).find(|store| store.0 == Sound);
    let store = store.unwrap_or_else(read);
    combine(store, &backup::read(&folder.join(BACKUP)), folder)
}

/// Locks the folder, sets damaged files aside, and rebuilds each file from the other.
pub fn take_over(folder: &Path) -> Result<(Writer, Stored), Trouble> {
    fs::create_dir_all(folder)?;
    let lock = Lock::take(&folder.join(LOCK), true)?;
    let [store_path, backup_path] = [STORE, BACKUP].map(|name| folder.join(name));
    if store_path.is_file() {
        Lock::take(&store_path, false)?;
    }
    let (mut database, store) = Database::open(store_path.clone());
    let aside = unused_name(&store_path);
    match store.0 {
        Unreadable(kind) => return Err(std::io::Error::from(kind).into()),
        Damaged => fs::rename(&store_path, &aside)?,
        _ => {}
    }
    let text = backup::read(&backup_path);
    match text.0 {
        Damaged => drop(fs::rename(&backup_path, unused_name(&backup_path))),
        // It stays in place until it is replaced, since it may be all that there is.
        PartlySound => drop(fs::copy(&backup_path, unused_name(&backup_path))),
        _ => {}
    }
    let mut stored = combine(store, &text, folder);
    if let Some(recovery) = &mut stored.recovery {
        recovery.is_rebuilt = true;
        recovery.kept_as = aside.file_name().unwrap_or_default().display().to_string();
        database.stale.extend(stored.entries.keys().cloned());
    }
    let files = SaveFiles {
        entries: stored.entries.clone(),
        database,
        backup: Backup::new(backup_path, &text, &stored.entries),
    };
    Ok((Writer::start(files, lock)?, stored))
}

fn combine(Reading(store, mut entries): Reading, backup: &Reading, folder: &Path) -> Stored {
    let old = (backup.0 == Missing).then(|| database::peek(&folder.join(OLD_BACKUP)));
    let &Reading(backup, ref held) = old.as_ref().unwrap_or(backup);
    if store != Sound {
        entries = held.clone();
    }
    let spares = (held.iter())
        .filter(|&(key, text)| entries.get(key) != Some(text))
        .map(|(key, text)| (key.clone(), text.clone()))
        .collect();
    let is_first_run = (store, backup) == (Missing, Missing);
    let recovery = (store != Sound && !is_first_run).then(|| Recovery {
        store,
        backup,
        is_rebuilt: false,
        kept_as: String::new(),
    });
    Stored {
        entries,
        spares,
        recovery,
    }
}

/// Where a damaged file is kept.
fn unused_name(path: &Path) -> PathBuf {
    (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|aside| !aside.exists())
        .expect("the numbers do not run out")
}
