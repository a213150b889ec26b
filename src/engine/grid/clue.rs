//! Clues, and where they sit.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    Number(u8),
    /// A `?`: an open cell with no count. On a corner it says nothing.
    Unknown,
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Unknown => f.pad("?"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueSite {
    /// A cell that holds a clue is open.
    Cell,
    Corner,
}
