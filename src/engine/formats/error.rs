//! Why some text is not a puzzle.

use crate::engine::grid::{ClueSite, Pos, Size};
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
    ShortLink,
    Several,
    Genre(String),
    OtherGenre {
        stated: Genre,
        asked: Genre,
    },
    /// The genre has its clues elsewhere than these are.
    WrongSite(Genre, ClueSite),
    Variant,
    NoClues,
    /// Something that is no clue, in a place for one.
    Foreign {
        at: Pos,
        entry: String,
    },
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
    TooFewClues(Size),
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

    // In a Penpa+ link.
    PenpaDamaged,
    PenpaTooOld,
    /// Penpa+'s name for cells that are not square.
    PenpaGrid(String),
    /// The cells make no upright rectangle.
    PenpaShape,
    PenpaDrawn(Drawn),

    // In a typed grid.
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    GridSize {
        stated: Size,
        found: Size,
    },
    /// A blank line may part two grids, or be a row that lost its tabs.
    GridGap {
        rows_above: usize,
    },
    /// A dash among dots may be a `?`.
    GridDash(Pos),
    /// Spaces stand for empty cells, and there is no telling how many.
    GridSpaces,
}

impl ImportError {
    /// Whether the text holds not even a faulty puzzle.
    pub fn found_nothing(&self) -> bool {
        matches!(self, Self::NoPuzzle | Self::Page | Self::ShortLink)
    }
}

/// What a Penpa+ link may have that belongs to other rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    Shading,
    Symbols,
    Lines,
    Cages,
    Thermometers,
    Arrows,
    Shapes,
    /// On a cell's side, in its corner, or several to a cell.
    SmallNumbers,
    OutsideNumbers,
    /// Both in cells and on corners.
    MixedNumbers,
}

/// A table in a pzprv3 file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Clues,
    Marks,
}
