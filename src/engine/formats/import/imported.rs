//! A puzzle from elsewhere, and what came with it.

use std::time::Duration;

use crate::engine::formats::Credits;
use crate::engine::grid::Board;
use crate::engine::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Imported {
    pub puzzle: Puzzle,
    /// The marks that came with it, if there were any. Given cells are always open.
    pub marks: Option<Board>,
    /// The time that a shared link asks the player to beat.
    pub to_beat: Option<Duration>,
    pub credits: Credits,
    pub genre_from: GenreFrom,
    pub caveat: Option<Caveat>,
}

/// How the genre is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GenreFrom {
    /// By the text, or by whoever asked for it to be read.
    Stated,
    /// The clues are impossible in any other.
    OnlyFit,
    /// In no other do the clues have exactly one answer.
    OnlyUnique,
}

/// Why what was opened may not be all that its sender meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caveat {
    /// A shared link's marks failed their check, and are left out.
    DamagedMarks,
    /// A drawing has no answer or several, so its setter probably had other rules in mind.
    MaybeVariant,
    /// Empty rows or columns were taken to lie round the board.
    MarginsDropped,
    /// They were taken for part of the board, though it would be square without them.
    MarginsKept,
}

impl From<Puzzle> for Imported {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            marks: None,
            to_beat: None,
            credits: Credits::default(),
            genre_from: GenreFrom::Stated,
            caveat: None,
        }
    }
}
