//! One forced move, with everything needed to show why.

use std::collections::BTreeSet;

use super::{Argument, Bound, Evidence, Technique};
use crate::engine::grid::{Board, Edge, Mark, Pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// The move, in reading order. Sentences call these cells "outlined".
    pub marks: Vec<(Pos, Mark)>,
    pub evidence: Evidence,
    /// For a what-if, that of its contradiction.
    pub argument: Argument,
    /// Where the argument splits, each of its cases. They all make the move.
    pub cases: Vec<Reason>,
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
            cases: reason.cases,
            what_if: Vec::new(),
        }
    }

    pub fn decides(&self, cell: Pos) -> bool {
        self.marks.iter().any(|&(marked, _)| marked == cell)
    }

    pub fn apply(&self, board: &mut Board) {
        for &(cell, mark) in &self.marks {
            board[cell] = mark;
        }
    }
}

/// Why something is forced, or why a board is impossible. It stops short of the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub argument: Argument,
    pub evidence: Evidence,
    pub cases: Vec<Reason>,
}

impl Reason {
    /// Lights the clues that the argument names.
    pub fn new(argument: Argument) -> Self {
        let named = BTreeSet::from_iter(argument.named().map(|(at, _)| at));
        let named = || named.iter().copied();
        let letter = |at| Some((at, argument.letter(at)?));
        Self {
            evidence: Evidence {
                clues: named().collect(),
                letters: named().filter_map(letter).collect(),
                ..Evidence::default()
            },
            argument,
            cases: Vec::new(),
        }
    }

    /// Goes on with another argument, in the same picture.
    pub fn then(mut self, next: Reason) -> Self {
        self.argument.append(next.argument);
        let mut whole = Self::new(self.argument).cases(next.cases);
        for part in [self.evidence, next.evidence] {
            whole.evidence.supposed = whole.evidence.supposed.or(part.supposed);
            whole = whole.clues(part.clues).tint(part.cells).fences(part.fences);
            whole = whole.ghosts(part.ghosts).bounds(part.bounds);
        }
        whole
    }

    pub fn clues(mut self, clues: impl IntoIterator<Item = Pos>) -> Self {
        self.evidence.clues.extend(clues);
        self.evidence.clues.sort();
        self.evidence.clues.dedup();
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

    pub fn supposing(mut self, cell: Pos, mark: Mark) -> Self {
        self.evidence.supposed = Some((cell, mark));
        self
    }

    pub fn ghosts(mut self, marks: impl IntoIterator<Item = (Pos, Mark)>) -> Self {
        self.evidence.ghosts.extend(marks);
        self
    }

    pub fn bounds(mut self, bounds: impl IntoIterator<Item = Bound>) -> Self {
        self.evidence.bounds.extend(bounds);
        self
    }

    pub fn cases(mut self, cases: impl IntoIterator<Item = Reason>) -> Self {
        self.cases.extend(cases);
        self
    }
}

/// One moment in a what-if.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub role: FrameRole,
    /// For a step, unless it only says that the other case failed.
    pub technique: Option<Technique>,
    /// Every supposed mark so far.
    pub ghosts: Vec<(Pos, Mark)>,
    /// The ghosts that this frame adds. Sentences call these cells "outlined".
    pub marks: Vec<(Pos, Mark)>,
    pub evidence: Evidence,
    pub argument: Argument,
    pub cases: Vec<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameRole {
    Supposition,
    Step,
    Contradiction,
}
