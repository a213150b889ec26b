//! Cuts the fonts down to the characters that Karst may show, which spares the web build most of them.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use serde_json::Value;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use write_fonts::FontBuilder;
use write_fonts::read::FontRef;
use write_fonts::read::collections::IntSet;
use write_fonts::types::Tag;

const FROM_INTER: [RangeInclusive<u32>; 9] = [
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

/// Kept whole, for titles and authors.
const KANA: [RangeInclusive<u32>; 2] = [
    0x3000..=0x301f, // Their punctuation
    0x3041..=0x30ff,
];

/// Japanese is set across the page, one square after another, so it needs none of these.
const UNUSED_IN_M_PLUS: [&[u8; 4]; 8] = [
    b"BASE", b"GDEF", b"GPOS", b"GSUB", b"STAT", b"VVAR", b"vhea", b"vmtx",
];

/// skera 0.1 loses these tables, so they are copied whole, and every glyph keeps its number.
const KERNING: [Tag; 2] = [Tag::new(b"GDEF"), Tag::new(b"GPOS")];

/// It keeps every weight, the kerning and the tabular figures.
pub fn cut_inter() -> Vec<u8> {
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).expect("Inter is a font");
    let features = DEFAULT_LAYOUT_FEATURES.iter().copied();
    let plan = Plan::new(
        &IntSet::empty(),
        &FROM_INTER.into_iter().flatten().collect(),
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

/// M PLUS 1, which supplies the characters that Inter does not.
pub struct MPlus(Vec<u8>);

impl MPlus {
    pub fn read() -> io::Result<Self> {
        let folder = package_folder("mplusfonts-macros")?;
        fs::read(folder.join("fonts/MPLUS1[wght].ttf")).map(Self)
    }

    /// In every weight. It is empty if Inter has all of `text`.
    pub fn cut_for(&self, text: &str) -> Vec<u8> {
        self.cut(&beyond_inter(text))
    }

    /// Likewise, but a text with any kana gets them all.
    pub fn cut_with_kana_for(&self, text: &str) -> Vec<u8> {
        let mut characters = beyond_inter(text);
        if KANA.into_iter().any(|it| characters.intersects_range(it)) {
            characters.extend(KANA.into_iter().flatten());
        }
        self.cut(&characters)
    }

    fn cut(&self, characters: &IntSet<u32>) -> Vec<u8> {
        if characters.is_empty() {
            return Vec::new();
        }
        let font = FontRef::new(&self.0).expect("M PLUS is a font");
        let plan = Plan::new(
            &IntSet::empty(),
            characters,
            &font,
            // If glyphs are renumbered, skera 0.1 misjudges the size of their weights, and loses some.
            SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_RETAIN_GIDS,
            &UNUSED_IN_M_PLUS.into_iter().map(Tag::new).collect(),
            &IntSet::empty(),
            &IntSet::empty(),
            &IntSet::all(),
            &IntSet::all(),
        );
        subset_font(&font, &plan).expect("M PLUS can be cut")
    }
}

fn beyond_inter(text: &str) -> IntSet<u32> {
    let codes = text.chars().filter(|it| !it.is_control()).map(u32::from);
    let is_beyond = |code: &u32| !FROM_INTER.iter().any(|range| range.contains(code));
    codes.filter(is_beyond).collect()
}

/// Has cargo fetch and unpack a dependency of the bare-metal target, for the sake of its files.
fn package_folder(name: &str) -> io::Result<PathBuf> {
    let output = Command::new(env::var_os("CARGO").expect("cargo sets it"))
        .args(["metadata", "--format-version=1", "--locked"])
        .args([
            "--no-default-features",
            "--filter-platform=x86_64-unknown-none",
        ])
        .stderr(Stdio::inherit())
        .output()?;
    assert!(output.status.success(), "run `cargo fetch` to get {name}");
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"] == name);
    let folder = package.and_then(|it| Path::new(it["manifest_path"].as_str()?).parent());
    Ok(folder.expect("Cargo.toml lists it").to_owned())
}
