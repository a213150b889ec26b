//! Everything that touches the disk or the browser's storage.
//!
//! A `SaveStore` maps keys to text. It is read whole when it opens, and written to as the game goes
//! on. It never panics, and what it fails to write it keeps and tries again, except in
//! `write_whole`: that is for a batch too large to be worth trying again, and changes all or nothing.

mod faults;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pending;
#[cfg(target_arch = "wasm32")]
mod web;

pub use faults::{Recovery, Trouble};
pub use files::*;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{SaveStore, data_folder, peek};
#[cfg(target_arch = "wasm32")]
pub use web::SaveStore;

use crate::play::progress::save::Entries;

/// What a store held when it was opened.
#[derive(Default)]
pub struct Stored {
    pub entries: Entries,
    /// The backups' keys and records, where they differ from these.
    pub spares: Vec<(String, String)>,
    pub recovery: Option<Recovery>,
}
