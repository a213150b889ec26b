//! Reads a bevy_pkv file whole, and judges whether it is sound.
//!
//! bevy_pkv cannot list its keys or open a file without changing it, so this goes to redb, the
//! database underneath.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::Path;

use redb::backends::InMemoryBackend;
use redb::{ReadableDatabase, ReadableTable, StorageBackend};

use super::database::TABLE;
use super::guard::{Fallible, guarded};
use crate::platform::storage::Entries;

pub enum Reading {
    Sound(Entries),
    Missing,
    Damaged,
    /// The file may well be sound.
    Unreadable(io::Error),
}

impl Reading {
    /// None, unless the file is sound.
    pub fn entries(&self) -> &Entries {
        static NOTHING: Entries = Entries::new();
        match self {
            Self::Sound(entries) => entries,
            _ => &NOTHING,
        }
    }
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
