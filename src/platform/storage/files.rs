//! Files that a player names.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::ErrorKind::*;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::engine::formats::import::{self, ImportError, Imported, text};
use crate::play::progress::save::archive;

/// No message begins with a file's name, since the game gives the first letter a capital.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: it is a folder. Choose a file", quoted(.0))]
    Folder(PathBuf),
    #[error("cannot read {}: it is too large. Choose a file of up to {} MiB", quoted(.0), .1 >> 20)]
    TooLarge(PathBuf, usize),
    #[error("cannot read {}: {}", quoted(.0), why_unreadable(.1))]
    Unreadable(PathBuf, io::Error),
    #[error("cannot write {}: {}", quoted(.0), why_unwritable(.1))]
    Unwritable(PathBuf, io::Error),
    #[error("cannot open {}: {}", quoted(.0), .1)]
    BadFile(PathBuf, ImportError),
    #[error("there is no such file or puzzle link as {}: check the spelling", quoted(.0))]
    Neither(PathBuf),
    #[error(transparent)]
    BadLink(ImportError),
}

/// A path as a message shows it. A long one keeps its end, where the file's name is.
pub fn quoted(path: &Path) -> String {
    const LONGEST: usize = 60;
    let name = text::printable(&path.to_string_lossy());
    match name.char_indices().nth_back(LONGEST - 1) {
        Some((start @ 1.., _)) => format!("\"…{}\"", &name[start..]),
        _ => format!("\"{name}\""),
    }
}

fn why_unreadable(error: &io::Error) -> &'static str {
    match error.kind() {
        NotFound | NotADirectory | InvalidFilename => "there is no such file. Check its name",
        PermissionDenied => "Karst is not allowed to. Copy it to a folder of your own",
        _ => "something went wrong on the device. Try again, or use another copy",
    }
}

fn why_unwritable(error: &io::Error) -> &'static str {
    match error.kind() {
        NotFound | NotADirectory => "there is no such folder. Choose another",
        IsADirectory | InvalidFilename => "a file cannot have that name. Choose another",
        PermissionDenied | ReadOnlyFilesystem => "that place is read-only. Choose another",
        StorageFull | QuotaExceeded | FileTooLarge => "the disk is full. Free some space",
        _ => "something went wrong on the device. Try another folder",
    }
}

/// The puzzle that a command-line argument gives: a file if there is one, or else a link.
pub fn read_puzzle(argument: &OsStr) -> Result<Imported, FileError> {
    let path = Path::new(argument);
    if path.exists() {
        return import::read(&read_file(path)?)
            .map_err(|error| FileError::BadFile(path.into(), error));
    }
    let text = argument.to_string_lossy();
    let neither = || FileError::Neither(path.into());
    if can_only_be_a_path(&text) {
        return Err(neither());
    }
    import::read(text.as_bytes()).map_err(|error| match error {
        ImportError::NoPuzzle => neither(),
        // A mistyped path such as `cave/1.txt`.
        ImportError::NoSize if path.extension().is_some() && !text.contains('?') => neither(),
        _ => FileError::BadLink(error),
    })
}

/// A path such as `puzzles/cave/10/10/a.txt` would also read as a link.
fn can_only_be_a_path(text: &str) -> bool {
    const ENDINGS: [&str; 6] = [".txt", ".text", ".pzpr", ".pzprv3", ".url", ".json"];
    let text = text.to_ascii_lowercase();
    let has_ending = ENDINGS.iter().any(|ending| text.ends_with(ending));
    let in_a_folder = text.split_once('/').is_some_and(|(folder, rest)| {
        let names_a_genre = |part| import::genre_named(part).is_ok();
        !folder.contains([' ', '\n', ':']) && rest.split('/').any(names_a_genre)
    });
    !text.contains(['?', '%']) && (has_ending || in_a_folder && !text.contains("pzprv3/"))
}

/// A file no larger than a puzzle may be.
pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    read_at_most(path, import::MAX_BYTES)
}

/// A file no larger than exported progress may be.
pub fn read_progress_file(path: &Path) -> Result<Vec<u8>, FileError> {
    read_at_most(path, archive::MAX_BYTES)
}

/// A failure leaves an earlier export under the same name as it was.
pub fn write_progress_file(path: &Path, text: &str) -> Result<(), FileError> {
    let written = match path.canonicalize() {
        Ok(target) if target.is_file() => replace(&target, text),
        // A new file, or a pipe or a device, which must not be renamed over.
        _ => fs::write(path, text),
    };
    written.map_err(|error| FileError::Unwritable(path.into(), error))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_added_extension("karst-draft");
    File::create(&draft)
        .and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            file.sync_all()
        })
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Counts what it reads, since a pipe or a device has no length to ask for.
fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    if path.is_dir() {
        return Err(FileError::Folder(path.into()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::Unreadable(path.into(), error))?;
    if bytes.len() > limit {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    Ok(bytes)
}
