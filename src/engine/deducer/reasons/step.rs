//! One forced move, with everything needed to show why.

use super::{Argument, Technique};
use crate::engine::grid::{Board, Edge, Mark, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The move, in reading order. Sentences call these cells "outlined".
    pub marks: Vec<(Pos, Mark)>,
    pub evidence: Evidence,
    /// For a what-if, that of its contradiction.
    pub argument: Argument,
    /// For a what-if, the way from the assumption to the contradiction.
    pub what_if: Vec<Frame>,
}

impl Step {
    pub fn new(technique: Technique, marks: Vec<(Pos, Mark)>, reason: Reason) -> Self {
        Self {
            technique,
            marks,
            evidence: reason.evidence,
            argument: reason.argument,
            what_if: Vec::new(),
        }
    }

    pub fn apply(&self, board: &mut Board) {
        for &(cell, mark) in &self.marks {
            board[cell] = mark;
        }
    }
}

/// Why something is forced, or why a board is impossible.
#[derive(Clone, Debug)]
pub struct Reason {
    pub argument: Argument,
    pub evidence: Evidence,
}

impl Reason {
    pub fn new(argument: Argument) -> Self {
        let evidence = Evidence::default();
        Self { argument, evidence }
    }

    pub fn clues(mut self, clues: impl IntoIterator<Item = Pos>) -> Self {
        self.evidence.clues.extend(clues);
        self
    }

    pub fn tint(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.evidence.cells.extend(cells);
        self
    }

    pub fn fences(mut self, fences: impl IntoIterator<Item = Edge>) -> Self {
        self.evidence.fences.extend(fences);
        self
    }
}

/// What an argument points at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evidence {
    pub clues: Vec<Pos>,
    /// Sentences call these cells "tinted".
    pub cells: Vec<Pos>,
    pub fences: Vec<Edge>,
}

/// One moment in a what-if.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Every supposed mark so far.
    pub ghosts: Vec<(Pos, Mark)>,
    /// The ghosts that this frame adds. Sentences call these cells "outlined".
    pub marks: Vec<(Pos, Mark)>,
    pub evidence: Evidence,
    pub argument: Argument,
    pub contradiction: bool,
}
