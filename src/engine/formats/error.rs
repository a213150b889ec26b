//! Why some text is not a puzzle.

use crate::engine::grid::{Pos, Size};
use crate::engine::puzzle::Genre;

/// Rows and columns count from 0, and an `index` into a link's body from 1. A string is an excerpt
/// of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    Empty,
    TooLong,
    NoPuzzle,
    /// An address that holds no puzzle.
    Page,
    Several,
    Genre(String),
    OtherGenre {
        stated: Genre,
        asked: Genre,
    },
    Variant,
    NoSize,
    Side(String),
    TooLarge(String),
    ImpossibleClue {
        genre: Genre,
        number: u32,
        at: Pos,
        least: usize,
        most: usize,
    },

    // In a link.
    Symbol {
        symbol: char,
        index: usize,
    },
    CutOffNumber {
        index: usize,
    },
    TooManyClues(Size),
    /// An ellipsis cuts it off.
    Shortened,
    /// A space breaks it.
    Broken {
        index: usize,
    },
    /// Its last dot may be a clue or a full stop.
    FullStop,

    // In a file.
    RowLength {
        row: usize,
        section: Section,
        found: usize,
        expected: usize,
    },
    Entry {
        row: usize,
        section: Section,
        entry: String,
    },
    CutOffFile {
        section: Section,
        found: usize,
        expected: usize,
    },
    ExtraRow(Section, Size),
}

/// A table in a pzprv3 file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Clues,
    Marks,
}
