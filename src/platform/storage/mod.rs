//! Everything that touches the disk or the browser's storage.
//!
//! A `Store` maps keys to text. It is read whole when it opens, and written to as the game goes
//! on. It never panics, and what it fails to write it keeps and tries again, except in
//! `write_whole`: that is for a batch too large to be worth trying again, and changes all or nothing.

mod draft;
mod files;

pub use draft::Change;
use draft::Draft;
pub use files::*;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Store, data_folder, peek};

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
pub use web::Store;

use std::collections::BTreeMap;

pub type Entries = BTreeMap<String, String>;

/// New values, or `None` to remove a key. They are written in the order of their keys.
pub type Batch = BTreeMap<String, Option<String>>;

/// Where unreadable records are copied. It sorts before every other key, and no key is removed
/// while such a copy is unwritten.
pub const DAMAGED_PREFIX: &str = "damaged/";

/// What a store held when it was opened.
#[derive(Default)]
pub struct Contents {
    pub entries: Entries,
    /// The backup's records, where they differ from these.
    pub spares: Entries,
    /// What the player should know about how they were read.
    pub notice: Option<String>,
}

/// Why progress is not reaching the store.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[cfg(not(target_arch = "wasm32"))]
    #[error(
        "Karst is already running elsewhere, so progress made here is not saved until that one closes."
    )]
    InUse,
    #[error("Progress cannot be saved: {0}.")]
    Unwritable(String),
}

impl Trouble {
    pub fn cause(&self) -> &str {
        match self {
            #[cfg(not(target_arch = "wasm32"))]
            Self::InUse => "Karst is already running elsewhere",
            Self::Unwritable(cause) => cause,
        }
    }
}
