//! Files that a player names.

use std::ffi::OsStr;
use std::fs::File;
use std::io::ErrorKind::*;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::engine::Genre;
use crate::engine::formats::import::{self, ImportError, Readings};
use crate::engine::formats::text;
use crate::play::progress::save::archive;
use crate::text::say;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FileError {
    #[error("{}", say!("path-is-folder", file = shown(.0)))]
    Folder(PathBuf),
    #[error("{}", say!("path-too-large", file = shown(.0), mebibytes = .1 >> 20))]
    TooLarge(PathBuf, usize),
    #[error("{}", say!("path-unreadable", file = shown(.0), cause = cause(.1)))]
    Unreadable(PathBuf, io::ErrorKind),
    #[error("{}", say!("path-unwritable", file = shown(.0), cause = cause(.1)))]
    Unwritable(PathBuf, io::ErrorKind),
    #[error("{}", say!("path-not-a-puzzle", file = shown(.0), refusal = .1.to_string()))]
    BadFile(PathBuf, ImportError),
    #[error("{}", say!("path-neither-file-nor-link", file = shown(.0)))]
    Neither(PathBuf),
    #[error(transparent)]
    BadLink(ImportError),
}

/// A path as a message shows it. A long one keeps its end, where the file's name is.
pub fn shown(path: &Path) -> String {
    const LONGEST: usize = 60;
    let name = text::printable(&path.to_string_lossy());
    match name.char_indices().nth_back(LONGEST - 1) {
        Some((start @ 1.., _)) => format!("…{}", &name[start..]),
        _ => name.to_string(),
    }
}

fn cause(kind: &io::ErrorKind) -> &'static str {
    match kind {
        NotFound | NotADirectory => "missing",
        IsADirectory | InvalidFilename => "bad-name",
        PermissionDenied | ReadOnlyFilesystem => "forbidden",
        StorageFull | QuotaExceeded | FileTooLarge => "full",
        _ => "unknown",
    }
}

/// The puzzle that a command-line argument gives: a file if there is one, or else a link.
pub fn read_puzzle(argument: &OsStr, genre: Option<Genre>) -> Result<Readings, FileError> {
    let path = Path::new(argument);
    if path.exists() {
        return import::read(&read_file(path)?, genre)
            .map_err(|error| FileError::BadFile(path.into(), error));
    }
    let text = argument.to_string_lossy();
    let neither = || FileError::Neither(path.into());
    if can_only_be_a_path(&text) {
        return Err(neither());
    }
    import::read(text.as_bytes(), genre).map_err(|error| match error {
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

#[cfg(not(target_arch = "wasm32"))]
pub fn write_progress_file(path: &Path, text: &str) -> Result<(), FileError> {
    write_file(path, text.as_bytes())
}

/// A failure leaves an earlier file of the same name as it was.
#[cfg(not(target_arch = "wasm32"))]
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let written = match path.canonicalize() {
        Ok(target) if target.is_file() => {
            replace_file(&target, |file| io::Write::write_all(file, bytes))
        }
        // A new file, or a pipe or a device, which must not be renamed over.
        _ => std::fs::write(path, bytes),
    };
    written.map_err(|error| FileError::Unwritable(path.into(), error.kind()))
}

/// Gives a new file the name and permissions of the old one, once `fill` has made it whole.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn replace_file<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(true);
    // The name is not random, so what a killed process leaves behind goes with the next try.
    let mut new = tempfile::Builder::new()
        .prefix(path.file_name().unwrap_or_default())
        .suffix(".karst-new")
        .rand_bytes(0)
        .make_in(path.parent().unwrap_or(path), |path| options.open(path))?;
    // There may be no old file, and some file systems have no permissions.
    let _ = (path.metadata()).and_then(|old| new.as_file().set_permissions(old.permissions()));
    fill(new.as_file_mut())?;
    new.as_file().sync_all()?;
    new.persist(path).map_err(io::Error::from)?;
    Ok(())
}

/// Counts what it reads, since a pipe or a device has no length to ask for.
fn read_at_most(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    if path.is_dir() {
        return Err(FileError::Folder(path.into()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::Unreadable(path.into(), error.kind()))?;
    if bytes.len() > limit {
        return Err(FileError::TooLarge(path.into(), limit));
    }
    Ok(bytes)
}
