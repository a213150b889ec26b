//! One forced move, with everything needed to show why.

use super::Technique;
use crate::engine::grid::{Board, Edge, Mark, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The move, in reading order. The text calls these cells "outlined".
    pub marks: Vec<(Pos, Mark)>,
    pub evidence: Evidence,
    pub text: String,
    /// For a what-if, the way from the assumption to the contradiction.
    pub what_if: Vec<Frame>,
}

impl Step {
    pub fn apply(&self, board: &mut Board) {
        for &(cell, mark) in &self.marks {
            board[cell] = mark;
        }
    }
}

/// What a sentence points at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub clues: Vec<Pos>,
    /// The text calls these cells "tinted".
    pub cells: Vec<Pos>,
    pub fences: Vec<Edge>,
}

/// One moment in a what-if.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Every supposed mark so far.
    pub ghosts: Vec<(Pos, Mark)>,
    /// The ghosts that this frame adds. The text calls these cells "outlined".
    pub marks: Vec<(Pos, Mark)>,
    pub evidence: Evidence,
    pub text: String,
    pub contradiction: bool,
}
