//! Everything that touches the disk or the browser's storage.

mod files;

pub use files::*;
