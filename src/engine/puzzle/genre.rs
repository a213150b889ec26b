//! The trait that a genre implements, and the handle by which everything else reaches it.
//!
//! In every genre each cell is shaded or open, and the open cells form one piece.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::Puzzle;
use super::notation::Notation;
use super::rules::Violation;
use crate::engine::deducer::Repertoire;
use crate::engine::grid::ring::{Block, Ring};
use crate::engine::grid::{Board, ClueSite, Mark, Pos, Size};
use crate::engine::solver::Model;

/// All that sets one genre apart from another.
pub trait Definition: Generation + Notation + Sync {
    /// The name in links, on the command line and in the catalogue.
    fn id(&self) -> &'static str;

    fn clue_site(&self) -> ClueSite;

    /// Whether shaded cells must reach the border, so that one loop bounds the open ones.
    fn has_boundary(&self) -> bool {
        false
    }

    /// What a number at `at` counts on `board`.
    fn count(&self, board: &Board, at: Pos) -> Count;

    /// The numbers that `board` cannot meet, and whatever breaks a rule of this genre alone.
    fn violations(&self, puzzle: &Puzzle, board: &Board) -> Vec<Violation>;

    /// States the same rules for the exact solver.
    fn constrain(&self, model: &mut Model, puzzle: &Puzzle);

    fn techniques(&self) -> &'static Repertoire;
}

/// What a number counts already, and what it could with every blank in its favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub least: usize,
    pub most: usize,
}

/// How the generator draws a genre's answers, one flip at a time, and which clues it prefers.
pub trait Generation {
    /// The mark that fills the first board. If it is shaded, one random cell is opened.
    fn first_mark(&self) -> Mark {
        Mark::Open
    }

    /// How many flips must be proposed for the walk to forget its first board.
    fn proposals_per_cell(&self) -> usize;

    /// Whether a cell may take the mark `new`, as far as its ring tells.
    fn ring_allows(&self, _ring: Ring, _new: Mark) -> bool {
        true
    }

    /// Whether a flip keeps `board` valid. It is asked last, so it may be slow.
    fn board_allows(&self, _board: &Board, _cell: Pos, _ring: Ring) -> bool {
        true
    }

    /// How much each 2x2 block is wanted in an answer, from 1 to 255.
    fn block_weight(&self, _block: Block) -> u32 {
        1
    }

    /// The numbers for a puzzle that has only one or two, each as often as it should be drawn.
    fn telling_numbers(&self) -> &'static [usize] {
        &[1, 2, 3]
    }

    /// How many of a hundred places have a clue, in a puzzle that is not spare.
    fn clue_percent(&self) -> usize {
        40
    }

    /// How early to try removing a clue, from 0 to 100.
    fn removal_priority(&self, _size: Size, _at: Pos, _number: usize) -> usize {
        0
    }
}

/// A genre, which has the methods of its [`Definition`]. `genres` lists them.
#[derive(Clone, Copy)]
pub struct Genre(pub &'static dyn Definition);

impl Genre {
    /// The size of the grid of places that can hold a clue.
    pub fn clue_lattice(self, size: Size) -> Size {
        match self.clue_site() {
            ClueSite::Cell => size,
            ClueSite::Corner => size.corners(),
        }
    }
}

impl Deref for Genre {
    type Target = dyn Definition;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

/// By id, since a definition has no address of its own.
impl PartialEq for Genre {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Genre {}

impl Hash for Genre {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
