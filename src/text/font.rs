//! The typefaces, of which the screen and the printed page share one copy. `build/font.rs` cuts them.

use super::Language;

pub static INTER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/inter.ttf"));

/// Just enough to list the languages before any pack has come.
static NAMES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/names.ttf"));

/// Where to look, in turn, for a character that Inter lacks. A pack that arrives may add one.
pub fn fallbacks() -> impl Iterator<Item = &'static [u8]> {
    let packs = Language::all().filter_map(Language::pack);
    let fonts = packs.map(|pack| pack.font).chain([NAMES]);
    fonts.filter(|font| !font.is_empty())
}
