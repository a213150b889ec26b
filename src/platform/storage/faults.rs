//! What can go wrong with a store.

#![allow(dead_code, reason = "disks and browsers each have faults of their own")]

use std::io::ErrorKind::{self, *};
use std::{fmt, io};

use crate::text::say;

/// Why progress is not reaching the store.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("save-trouble", cause = self.id(), detail = self.detail()))]
pub enum Trouble {
    InUse,
    NoFolder,
    FileInTheWay,
    DiskFull,
    ReadOnly,
    Unexplained,
    /// In the operating system's own words.
    System(String),
    BrowserBlocked,
    BrowserFull,
    TooLargeForBrowser,
}

impl Trouble {
    pub fn id(&self) -> &'static str {
        match self {
            Self::InUse => "in-use",
            Self::NoFolder => "no-folder",
            Self::FileInTheWay => "file-in-the-way",
            Self::DiskFull => "disk-full",
            Self::ReadOnly => "read-only",
            Self::Unexplained => "unexplained",
            Self::System(_) => "system",
            Self::BrowserBlocked => "browser-blocked",
            Self::BrowserFull => "browser-full",
            Self::TooLargeForBrowser => "too-large-for-browser",
        }
    }

    pub fn detail(&self) -> &str {
        match self {
            Self::System(text) => text,
            _ => "",
        }
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            NotADirectory | AlreadyExists => Self::FileInTheWay,
            _ => Self::System(error.to_string()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Sound,
    Missing,
    Damaged,
    /// Damaged, but some of its records are sound.
    PartlySound,
    /// The file may well be sound.
    Unreadable(ErrorKind),
}

impl Condition {
    fn id_and_detail(self) -> (&'static str, String) {
        match self {
            Self::Sound => ("sound", String::new()),
            Self::Missing => ("missing", String::new()),
            Self::Damaged => ("damaged", String::new()),
            Self::PartlySound => ("partly-sound", String::new()),
            Self::Unreadable(kind) => ("unreadable", kind.to_string()),
        }
    }
}

/// The store could not be read, and how far its backup stood in for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recovery {
    pub store: Condition,
    pub backup: Condition,
    /// Once the store is rebuilt, the name under which a damaged one was set aside.
    pub kept_as: Option<String>,
}

impl fmt::Display for Recovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (store, store_error) = self.store.id_and_detail();
        let (backup, backup_error) = self.backup.id_and_detail();
        f.write_str(&match self.kept_as.as_deref() {
            Some(kept_as) => say!("save-rebuilt", store, kept_as, backup, backup_error),
            None => say!("save-unread", store, store_error, backup, backup_error),
        })
    }
}
