//! Cuts Inter down to the characters that Karst may show, which spares the web build most of it.

use std::ops::RangeInclusive;

use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use write_fonts::FontBuilder;
use write_fonts::read::FontRef;
use write_fonts::read::collections::IntSet;
use write_fonts::types::Tag;

const CHARACTERS: [RangeInclusive<u32>; 9] = [
    0x0020..=0x024f, // Latin, with Latin-1 and Extended-A and B
    0x0384..=0x03ce, // Modern Greek, for titles and authors
    0x0400..=0x045f, // Cyrillic, likewise
    0x0490..=0x0491, // Ukrainian ghe
    0x1e9e..=0x1e9e, // Capital sharp s
    0x1ea0..=0x1ef9, // Vietnamese
    0x2000..=0x206f, // Punctuation
    0x2190..=0x2199, // Arrows
    0x2200..=0x22ff, // Mathematics
];

/// skera 0.1 loses these tables, so they are copied whole, and every glyph keeps its number.
const KERNING: [Tag; 2] = [Tag::new(b"GDEF"), Tag::new(b"GPOS")];

/// It keeps every weight, the kerning and the tabular figures.
pub fn cut_inter() -> Vec<u8> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).expect("Inter is a font");
    let features = DEFAULT_LAYOUT_FEATURES.iter().copied();
    let plan = Plan::new(
        &IntSet::empty(),
        &CHARACTERS.into_iter().flatten().collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE | SubsetFlags::SUBSET_FLAGS_RETAIN_GIDS,
        &KERNING.into_iter().collect(),
        &IntSet::all(),
        &features.chain([Tag::new(b"tnum")]).collect(),
        // Every name, since they include the copyright and the licence.
        &IntSet::all(),
        &IntSet::all(),
    );
    let cut = subset_font(&font, &plan).expect("Inter can be cut");
    let cut = FontRef::new(&cut).expect("so is its cut");
    let mut whole = FontBuilder::new();
    whole.copy_missing_tables(cut).copy_missing_tables(font);
    whole.build()
}
