//! The store on a disk: a bevy_pkv file, and a second one that follows it as the backup.

mod database;
mod writer;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use database::{Database, Reading};
use writer::Writer;

use super::{Batch, Contents, Entries, Trouble};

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

pub struct Store {
    /// The writer comes first, so that it has finished before the lock goes.
    access: Result<(Writer, File), Trouble>,
}

impl Store {
    pub fn open() -> (Self, Contents) {
        match data_folder() {
            Some(folder) => Self::open_in(&folder),
            None => {
                let cause = "there is no home folder, and KARST_DATA_DIR is not set";
                let access = Err(Trouble::Unwritable(cause.into()));
                (Self { access }, Contents::default())
            }
        }
    }

    /// If it cannot write to `folder`, it still reads what is there.
    pub fn open_in(folder: &Path) -> (Self, Contents) {
        let (access, contents) = match take_over(folder) {
            Ok((access, contents)) => (Ok(access), contents),
            Err(trouble) => (Err(trouble), Self::peek(folder)),
        };
        (Self { access }, contents)
    }

    /// Reads without changing or locking anything, even while a game is saving.
    pub fn peek(folder: &Path) -> Contents {
        // A copy made during a write may be torn, and the next one whole.
        let readings = (0..3).map(|_| database::read(&folder.join(MAIN)));
        let mut fault = None;
        for reading in readings {
            fault = match reading {
                Reading::Sound(entries) => {
                    return Contents {
                        entries,
                        notice: None,
                    };
                }
                Reading::Missing => None,
                Reading::Damaged => Some("is damaged".to_owned()),
                Reading::Unreadable(error) => Some(format!("cannot be read ({})", error.kind())),
            };
        }
        let backup = read_backup(folder);
        let notice = match (fault, &backup) {
            (None, None) => None,
            (None, Some(_)) => Some("The save file is missing, so this is its backup.".into()),
            (Some(fault), Some(_)) => {
                Some(format!("The save file {fault}, so this is its backup."))
            }
            (Some(fault), None) => Some(format!("The save file {fault}, and has no backup.")),
        };
        Contents {
            entries: backup.unwrap_or_default(),
            notice,
        }
    }

    /// Returns at once.
    pub fn write(&mut self, batch: Batch) {
        if let Ok((writer, _)) = &self.access {
            writer.write(batch);
        }
    }

    /// Waits until every write has reached the disk, or failed.
    pub fn flush(&mut self) {
        if let Ok((writer, _)) = &self.access {
            writer.flush();
        }
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match &self.access {
            Ok((writer, _)) => writer.trouble(),
            Err(trouble) => Some(trouble.clone()),
        }
    }

    /// The lock keeps every other writer out.
    pub fn changed_elsewhere(&self, _key: &str) -> Option<String> {
        None
    }
}

/// Locks the folder, and puts the backup in the place of a main file that is damaged or missing.
fn take_over(folder: &Path) -> Result<((Writer, File), Contents), Trouble> {
    fs::create_dir_all(folder)?;
    let lock = database::lock(&folder.join(LOCK), true)?;
    let path = folder.join(MAIN);
    if path.is_file() {
        database::lock(&path, false)?;
    }
    let (contents, backlog) = match database::read(&path) {
        Reading::Sound(entries) => (
            Contents {
                entries,
                notice: None,
            },
            Batch::new(),
        ),
        Reading::Missing => restore(folder, None),
        Reading::Damaged => restore(folder, Some(database::set_aside(&path)?)),
        Reading::Unreadable(error) => return Err(error.into()),
    };
    let main = Database::new(path, backlog);
    let writer = Writer::start(main, folder.join(BACKUP), contents.entries.clone())?;
    Ok(((writer, lock), contents))
}

fn restore(folder: &Path, set_aside: Option<PathBuf>) -> (Contents, Batch) {
    let backup = read_backup(folder);
    let outcome = match backup {
        Some(_) => "your progress was restored from its backup",
        None => "there was no backup to restore",
    };
    let notice = match set_aside.as_deref().and_then(Path::file_name) {
        Some(name) => Some(format!(
            "The save file was damaged and is kept as {}; {outcome}.",
            name.display()
        )),
        None => backup
            .is_some()
            .then(|| format!("The save file was missing; {outcome}.")),
    };
    let entries = backup.unwrap_or_default();
    let backlog = entries
        .iter()
        .map(|(key, text)| (key.clone(), Some(text.clone())))
        .collect();
    (Contents { entries, notice }, backlog)
}

fn read_backup(folder: &Path) -> Option<Entries> {
    match database::read(&folder.join(BACKUP)) {
        Reading::Sound(entries) => Some(entries),
        _ => None,
    }
}
