//! The operating system and the browser. Only here are there target `cfg`s and `unsafe`.

pub mod storage;
