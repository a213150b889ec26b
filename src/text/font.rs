//! The typeface, of which the screen and the printed page share one copy.

/// As `build/font.rs` cuts it.
pub static INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));
