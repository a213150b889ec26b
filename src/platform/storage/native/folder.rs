//! The save folder: a bevy_pkv file, a second one that follows it as the backup, and a lock.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::database::{Database, differing};
use super::lock::Lock;
use super::reading::{Reading, read};
use super::writer::{Files, Writer};
use crate::platform::storage::{Contents, Trouble};

const MAIN: &str = "bevy_pkv.redb";
const BACKUP: &str = "backup.pkv";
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

/// The right to write in the folder.
pub struct Tenancy {
    /// It comes first, so that it has finished before the lock goes.
    pub writer: Writer,
    _lock: Lock,
}

/// Reads without changing or locking anything, even while a game is saving.
pub fn peek(folder: &Path) -> Contents {
    // A copy made during a write may be torn, and the next one whole.
    let main = (0..2)
        .map(|_| read(&folder.join(MAIN)))
        .find(|reading| matches!(reading, Reading::Sound(_)))
        .unwrap_or_else(|| read(&folder.join(MAIN)));
    let backup = read(&folder.join(BACKUP));
    let notice = match (fault(&main), &backup) {
        (None, _) => None,
        (Some(fault), Reading::Sound(_)) => {
            Some(format!("The save file {fault}, so this is its backup."))
        }
        (Some(fault), _) => {
            loss(&main, &backup).map(|loss| format!("The save file {fault}, {loss}."))
        }
    };
    contents(&main, &backup, notice)
}

/// Locks the folder, sets damaged files aside, and rebuilds each file from the other.
pub fn take_over(folder: &Path) -> Result<(Tenancy, Contents), Trouble> {
    fs::create_dir_all(folder)?;
    let _lock = Lock::take(&folder.join(LOCK), true)?;
    let [main_path, backup_path] = [MAIN, BACKUP].map(|name| folder.join(name));
    if main_path.is_file() {
        Lock::take(&main_path, false)?;
    }
    let (main, backup) = (read(&main_path), read(&backup_path));
    let outcome = match backup {
        Reading::Sound(_) => Some("and your progress was restored from its backup".into()),
        _ => loss(&main, &backup),
    };
    let fate = match main {
        Reading::Sound(_) => None,
        Reading::Missing => Some("was missing".into()),
        Reading::Damaged => {
            let aside = set_aside(&main_path)?;
            let name = aside.file_name().unwrap_or_default().display();
            Some(format!("was damaged (it is kept as {name})"))
        }
        Reading::Unreadable(error) => return Err(error.into()),
    };
    let notice = fate
        .zip(outcome)
        .map(|(fate, outcome)| format!("The save file {fate}, {outcome}."));
    let contents = contents(&main, &backup, notice);
    let backup_is_writable = match backup {
        Reading::Sound(_) | Reading::Missing => true,
        Reading::Damaged => set_aside(&backup_path).is_ok(),
        Reading::Unreadable(_) => false,
    };
    let file = |path, reading: &Reading| Database::new(path, reading.entries(), &contents.entries);
    let writer = Writer::start(Files {
        entries: contents.entries.clone(),
        main: file(main_path, &main),
        backup: backup_is_writable.then(|| file(backup_path, &backup)),
    })?;
    Ok((Tenancy { writer, _lock }, contents))
}

fn contents(main: &Reading, backup: &Reading, notice: Option<String>) -> Contents {
    let entries = match main {
        Reading::Sound(entries) => entries.clone(),
        _ => backup.entries().clone(),
    };
    let spares = differing(backup.entries(), &entries)
        .map(|(key, text)| (key.clone(), text.clone()))
        .collect();
    Contents {
        entries,
        spares,
        notice,
    }
}

fn fault(reading: &Reading) -> Option<String> {
    match reading {
        Reading::Sound(_) => None,
        Reading::Missing => Some("is missing".into()),
        Reading::Damaged => Some("is damaged".into()),
        Reading::Unreadable(error) => Some(format!("cannot be read ({})", error.kind())),
    }
}

/// Why the backup is of no help. With neither file there, this is just a first run.
fn loss(main: &Reading, backup: &Reading) -> Option<String> {
    match (main, backup) {
        (Reading::Missing, Reading::Missing) => None,
        (_, Reading::Missing) => Some("and there is no backup".into()),
        _ => fault(backup).map(|fault| format!("and its backup {fault}")),
    }
}

/// Renames a damaged file to a name that is not yet taken.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|aside| !aside.exists())
        .expect("the numbers do not run out");
    fs::rename(path, &aside).map(|()| aside)
}
