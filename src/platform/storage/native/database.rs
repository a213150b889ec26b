//! One bevy_pkv file.
//!
//! bevy_pkv cannot list its keys, write several at once or open a file without changing it, so
//! those jobs go to redb, the database underneath. Both panic on a bad file; nothing here does.

use std::cell::Cell;
use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::io;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;

use bevy_pkv::PkvStore;
use redb::backends::InMemoryBackend;
use redb::{ReadableDatabase, ReadableTable, StorageBackend, TableDefinition};

use crate::platform::storage::{Batch, Entries, Trouble};

/// bevy_pkv's table. Its values are MessagePack.
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("redb");

/// bevy_pkv syncs the disk for each key, so more keys than this are written as one transaction.
const BULK: usize = 8;

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

pub enum Reading {
    Sound(Entries),
    Missing,
    Damaged,
    /// The file may well be sound.
    Unreadable(io::Error),
}

/// Reads and checks a copy in memory, so that the file is neither changed nor locked.
pub fn read(path: &Path) -> Reading {
    if path.exists() && !path.is_file() {
        return Reading::Damaged;
    }
    match fs::read(path) {
        Ok(bytes) => guarded(|| parse(&bytes)).map_or(Reading::Damaged, Reading::Sound),
        Err(error) => match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Reading::Missing,
            _ => Reading::Unreadable(error),
        },
    }
}

fn parse(bytes: &[u8]) -> Fallible<Entries> {
    let open = |copy| redb::Database::builder().create_with_backend(copy);
    let suspect = copy_of(bytes)?;
    suspect.write(
        0,
        &distrusting_header(bytes).ok_or("the header is cut off")?,
    )?;
    open(suspect)?;

    let mut database = open(copy_of(bytes)?)?;
    if !database.check_integrity()? {
        return Err("a checksum is wrong".into());
    }
    let mut entries = Entries::new();
    for entry in database.begin_read()?.open_table(TABLE)?.iter()? {
        let (key, value) = entry?;
        let text = rmp_serde::from_slice(value.value())
            .unwrap_or_else(|_| String::from_utf8_lossy(value.value()).into_owned());
        entries.insert(key.value().to_owned(), text);
    }
    Ok(entries)
}

fn copy_of(bytes: &[u8]) -> io::Result<InMemoryBackend> {
    let copy = InMemoryBackend::new();
    copy.set_len(bytes.len() as u64)?;
    copy.write(0, bytes)?;
    Ok(copy)
}

/// redb follows the page numbers of a cleanly closed file unchecked, and one wrong bit there asks
/// for terabytes of memory, which no `catch_unwind` survives. After a crash it tests each checksum
/// first. So this is the file's header as if it had crashed, with no earlier commit to fall back on.
fn distrusting_header(bytes: &[u8]) -> Option<[u8; 320]> {
    const FLAGS: usize = 9;
    const PRIMARY_SLOT: u8 = 1;
    const NEEDS_RECOVERY: u8 = 2;
    const TRUSTED: u8 = 4;
    const SLOTS: [Range<usize>; 2] = [64..192, 192..320];

    let mut header = *bytes.first_chunk()?;
    let flags = header[FLAGS];
    if flags & TRUSTED != 0 {
        let primary = usize::from(flags & PRIMARY_SLOT);
        header.copy_within(SLOTS[primary].clone(), SLOTS[1 - primary].start);
    }
    header[FLAGS] = flags & !TRUSTED | NEEDS_RECOVERY;
    Some(header)
}

/// Renames a damaged file to a name that is not yet taken.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|aside| !aside.exists())
        .expect("the numbers do not run out");
    fs::rename(path, &aside).map(|()| aside)
}

/// Opens a file for writing and locks it, for as long as the result lives.
pub fn lock(path: &Path, create: bool) -> Result<File, Trouble> {
    let file = File::options().write(true).create(create).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Trouble::InUse),
        // Android and some network drives have no locks.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// A file that is sound or missing, and what is still to be written to it.
pub struct Database {
    path: PathBuf,
    created: bool,
    open: Option<PkvStore>,
    pub backlog: Batch,
}

impl Database {
    pub fn new(path: PathBuf, backlog: Batch) -> Self {
        Self {
            created: path.exists(),
            path,
            open: None,
            backlog,
        }
    }

    pub fn write_backlog(&mut self) -> Result<(), Trouble> {
        if self.backlog.is_empty() {
            return Ok(());
        }
        let written = guarded(|| {
            if !self.created {
                self.create()
            } else if !self.path.exists() {
                // A new file would hold only the backlog, and hide the backup at the next start.
                Err("the save file has gone; restart Karst to restore it".into())
            } else if self.backlog.len() > BULK {
                self.open = None;
                write_in_bulk(&self.path, &self.backlog)
            } else {
                self.write_each()
            }
        });
        match written {
            Ok(()) => self.backlog.clear(),
            // After one failure redb refuses all writes until it is opened again.
            Err(_) => self.close(),
        }
        written.map_err(|error| trouble(&*error))
    }

    pub fn close(&mut self) {
        // Closing only saves the next opening some work, so it may fail.
        let _ = guarded(|| {
            self.open = None;
            Ok(())
        });
    }

    /// A half-made file would look damaged, so it gets its name only once it is whole.
    fn create(&mut self) -> Fallible {
        let draft = self.path.with_added_extension("new");
        File::create(&draft)?;
        write_in_bulk(&draft, &self.backlog)?;
        fs::rename(draft, &self.path)?;
        self.created = true;
        Ok(())
    }

    fn write_each(&mut self) -> Fallible {
        let store = match &mut self.open {
            Some(store) => store,
            closed => {
                let folder = self.path.parent().ok_or("the file has no folder")?;
                let name = self.path.file_name().unwrap_or_default().to_string_lossy();
                closed.insert(PkvStore::new_in_dir_with_filename(folder, &name))
            }
        };
        for (key, value) in &self.backlog {
            match value {
                Some(text) => store.set_string(key, text)?,
                None => store.remove(key)?,
            }
        }
        Ok(())
    }
}

fn write_in_bulk(path: &Path, batch: &Batch) -> Fallible {
    let database = redb::Database::create(path)?;
    let transaction = database.begin_write()?;
    let mut table = transaction.open_table(TABLE)?;
    for (key, value) in batch {
        match value {
            Some(text) => table.insert(key.as_str(), rmp_serde::to_vec(text)?.as_slice())?,
            None => table.remove(key.as_str())?,
        };
    }
    drop(table);
    Ok(transaction.commit()?)
}

/// The innermost cause is the one that a player can act on.
fn trouble(error: &(dyn Error + 'static)) -> Trouble {
    if let Some(source) = error.source() {
        return trouble(source);
    }
    // redb passes on the system's errors only as text.
    let text = error.to_string();
    let code = text
        .rsplit_once("(os error ")
        .and_then(|(_, code)| code.strip_suffix(')')?.parse().ok());
    code.map_or(Trouble::Unwritable(text.clone()), |code| {
        io::Error::from_raw_os_error(code).into()
    })
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;

        Self::Unwritable(match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => "the disk is full".into(),
            PermissionDenied | ReadOnlyFilesystem => "the save folder is read-only".into(),
            NotADirectory | AlreadyExists => "a file is in the way of the save folder".into(),
            _ => error.to_string(),
        })
    }
}

/// Turns a panic in `work` into an error, and keeps its message off the terminal.
#[cfg_attr(
    target_os = "android",
    expect(clippy::missing_const_for_thread_local, reason = "it is const already")
)]
fn guarded<T>(work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    thread_local!(static GUARDED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !GUARDED.get() {
                report(panic);
            }
        }));
    });
    GUARDED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(false);
    outcome.unwrap_or_else(|_| Err("the disk may be full or read-only".into()))
}
