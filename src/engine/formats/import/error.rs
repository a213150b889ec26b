//! Why some text is not a puzzle, and what the player can do about it.

use super::MAX_BYTES;
use crate::engine::grid::{Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

const RECOPY_LINK: &str = "copy the whole link again";
const RECOPY_FILE: &str = "correct it, or copy the file again";

/// Rows and columns are held from 0 and shown from 1. No message begins with the player's text,
/// since the game gives the first letter a capital.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("the text is empty: copy a puzzle's link first")]
    Empty,
    #[error("this is too large for a puzzle: open a link, or a file of up to {} MiB", MAX_BYTES >> 20)]
    TooLong,
    #[error("there is no puzzle here: open a Cave or Creek link, or a pzprv3 file")]
    NoPuzzle,
    #[error(
        "this address holds no puzzle that Karst can read: look on its page for a puzz.link link"
    )]
    Page,
    #[error("there are several different puzzles here: open one at a time")]
    Several,
    #[error("the genre is \"{0}\", and Karst plays only Cave and Creek")]
    Genre(String),
    #[error("this puzzle has variant rules, and Karst plays only the standard ones")]
    Variant,
    #[error("the puzzle's size is missing: copy the whole link or file again")]
    NoSize,
    #[error("the puzzle has \"{0}\" for a width or height: copy the whole link or file again")]
    Side(String),
    #[error("a size of {0} is too large: Karst opens boards up to {max}x{max}", max = Puzzle::MAX_SIDE)]
    TooLarge(String),
    #[error(
        "the clue {number} at row {}, column {} is impossible: a {genre} number there is \
         {least} to {most}. Check it against the original",
        at.row + 1, at.col + 1
    )]
    ImpossibleClue {
        genre: Genre,
        number: u32,
        at: Pos,
        least: usize,
        most: usize,
    },

    #[error("the link has a stray \"{symbol}\" at character {index} of its clues: {RECOPY_LINK}")]
    Symbol { symbol: char, index: usize },
    #[error("the link's number at character {index} of its clues is cut off: {RECOPY_LINK}")]
    CutOffNumber { index: usize },
    #[error("the link has too many clues for a {size} board: copy it again, and nothing else")]
    TooManyClues { size: Size },
    #[error("the link is cut off by an ellipsis: copy its address, not its label")]
    Shortened,
    #[error("a space breaks the link at character {index} of its clues: {RECOPY_LINK}")]
    Broken { index: usize },
    #[error("the link's last dot may be a ? clue or a full stop: remove it, or add a / after it")]
    FullStop,

    #[error(
        "row {} of the {block} is {found} long and should be {expected}: {RECOPY_FILE}",
        row + 1
    )]
    RowLength {
        row: usize,
        block: Block,
        found: usize,
        expected: usize,
    },
    #[error("row {} of the {block} has \"{entry}\": write {}", row + 1, block.entries())]
    Entry {
        row: usize,
        block: Block,
        entry: String,
    },
    #[error(
        "the file is cut off after {found} of its {expected} rows of {block}: copy all of it again"
    )]
    CutOffFile {
        block: Block,
        found: usize,
        expected: usize,
    },
    #[error("the file has too many rows of {block} for a {size} board: {RECOPY_FILE}")]
    ExtraRow { block: Block, size: Size },
}

/// A table in a pzprv3 file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Clues,
    Marks,
}

impl Block {
    fn entries(self) -> &'static str {
        match self {
            Self::Clues => "a number, a dot for no clue, or - for a ? clue",
            Self::Marks => "# for shaded, + for open, or a dot for blank",
        }
    }
}

impl std::fmt::Display for Block {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Clues => "clues",
            Self::Marks => "marks",
        })
    }
}
