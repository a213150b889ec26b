//! Why some text is not a puzzle: the cause, and the place.

use super::MAX_BYTES;
use crate::engine::{Genre, Pos, Puzzle, Size};

/// Rows and columns count from 0, as everywhere; lines and characters from 1, as in an editor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("there is nothing to open: the text is empty")]
    Empty,
    #[error("this is too large for a puzzle: the limit is {} MiB", MAX_BYTES >> 20)]
    TooLong,
    #[error("this is neither a Cave or Creek link nor a pzprv3 file")]
    NoPuzzle,
    #[error("there are several different puzzles here: open one at a time")]
    Several,
    #[error("the genre is {0:?}, and Karst plays only Cave and Creek")]
    Genre(String),
    #[error("this puzzle is marked v: for variant rules, and Karst plays only the standard rules")]
    Variant,
    #[error("the puzzle's size is missing: it needs a width and a height after the genre")]
    NoSize,
    #[error("{0:?} is not a size: the width and the height are whole numbers from 1")]
    Side(String),
    #[error("a size of {0} is too large: the limit is {max}x{max}", max = Puzzle::MAX_SIDE)]
    TooLarge(String),
    #[error(
        "the clue {number} at row {}, column {} is impossible: a {genre} number there is \
         {least} to {most}",
        at.row, at.col
    )]
    ImpossibleClue {
        genre: Genre,
        number: u32,
        at: Pos,
        least: usize,
        most: usize,
    },

    #[error("character {index} of the link's clues, {symbol:?}, has no meaning there")]
    Symbol { symbol: char, index: usize },
    #[error("the number at character {index} of the link's clues is cut off")]
    CutOffNumber { index: usize },
    #[error("the link has too many clues for a {size} board, from character {index} of them on")]
    TooManyClues { size: Size, index: usize },
    #[error("the link's clues are cut off by an ellipsis: copy its address, not its label")]
    Shortened,
    #[error(
        "a space breaks the link's clues at character {index}, and the parts do not fill the board"
    )]
    Broken { index: usize },
    #[error(
        "the link ends in '.', which may be a ? clue or a full stop: remove it, or add a / after it"
    )]
    FullStop,

    #[error("line {line} has {found} entries, but a row of {block} here has {expected}")]
    RowLength {
        line: usize,
        block: Block,
        found: usize,
        expected: usize,
    },
    #[error("line {line} has {entry:?} among the {block}, where {} belongs", block.entries())]
    Entry {
        line: usize,
        block: Block,
        entry: String,
    },
    #[error("the file is cut off after {found} of its {expected} rows of {block}")]
    CutOffFile {
        block: Block,
        found: usize,
        expected: usize,
    },
    #[error("line {line} is one row too many for a {size} board")]
    ExtraRow { line: usize, size: Size },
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
            Self::Clues => "a number, '.' or '-'",
            Self::Marks => "'#', '+' or '.'",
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
