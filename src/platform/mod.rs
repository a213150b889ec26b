//! The operating system and the browser. Only here are there target `cfg`s and `unsafe`.

#[cfg(feature = "game")]
pub mod app;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod audio;
#[cfg(feature = "game")]
pub mod device;
#[cfg(feature = "game")]
pub mod failure;
#[cfg(feature = "game")]
pub mod graphics;
#[cfg(feature = "game")]
mod host;
#[cfg(feature = "game")]
mod inbox;
#[cfg(feature = "game")]
pub mod persistence;
#[cfg(feature = "game")]
pub mod reader;
pub mod saves;
pub mod storage;
#[cfg(feature = "game")]
pub mod tasks;
