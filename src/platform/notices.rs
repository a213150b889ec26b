//! What a host has to tell the player.

#![allow(dead_code, reason = "no one host says all of this")]

use std::path::PathBuf;

use super::storage::shown;
use crate::text::say;

#[derive(Debug, thiserror::Error)]
pub enum DeviceNotice {
    #[error("{}", say!("device-exported", file = shown(.0)))]
    Exported(PathBuf),
    #[error("{}", say!("device-no-file-dialog"))]
    NoFileDialog,
    #[error("{}", say!("device-link-copied"))]
    LinkCopied,
    #[error("{}", say!("device-link-not-copied"))]
    LinkNotCopied,
    #[error("{}", say!("device-clipboard-empty"))]
    ClipboardEmpty,
    #[error("{}", say!("device-file-too-large"))]
    FileTooLarge,
    #[error("{}", say!("device-file-unreadable"))]
    FileUnreadable,
}

/// Why no window can open.
#[derive(Debug, thiserror::Error)]
pub enum GraphicsError {
    #[error("{}", say!("device-no-driver", system = std::env::consts::OS))]
    NoDriver,
    #[error("{}", say!("device-no-display"))]
    NoDisplay,
    #[error("{}", say!("device-display-unreachable", display = .0.as_str()))]
    DisplayUnreachable(String),
    /// The files, and the Debian packages that hold them.
    #[error("{}", say!("device-missing-libraries", files = .0.join(", "), packages = .1.join(" ")))]
    MissingLibraries(Vec<&'static str>, Vec<&'static str>),
}
