//! What a player has put on a puzzle: marks on cells, Corral's lines on edges, and notes.

use std::collections::{BTreeMap, BTreeSet};

use super::annotations::{Annotation, Pencil};
use crate::engine::{Board, Edge, Mark, Pos, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Line {
    #[default]
    Blank,
    /// The two sides differ.
    Fence,
    /// The two sides are alike.
    Cross,
}

/// One mark replaced by another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Cell { at: Pos, from: Mark, to: Mark },
    Line { at: Edge, from: Line, to: Line },
    Note { note: Annotation, is_added: bool },
}

impl Change {
    pub fn cell(&self) -> Option<Pos> {
        match *self {
            Self::Cell { at, .. } => Some(at),
            Self::Line { .. } | Self::Note { .. } => None,
        }
    }

    pub fn reversed(mut self) -> Self {
        match &mut self {
            Self::Cell { from, to, .. } => std::mem::swap(from, to),
            Self::Line { from, to, .. } => std::mem::swap(from, to),
            Self::Note { is_added, .. } => *is_added ^= true,
        }
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marks {
    /// Cave's numbers are open here from the start.
    pub board: Board,
    /// Never holds `Line::Blank`.
    pub lines: BTreeMap<Edge, Line>,
    pub notes: BTreeSet<Annotation>,
}

impl Marks {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self::from(puzzle.start())
    }

    pub fn line(&self, edge: Edge) -> Line {
        self.lines.get(&edge).copied().unwrap_or_default()
    }

    pub fn set_line(&mut self, edge: Edge, line: Line) {
        match line {
            Line::Blank => self.lines.remove(&edge),
            drawn => self.lines.insert(edge, drawn),
        };
    }

    /// Erases them all if the first is there, and otherwise writes them all.
    pub fn toggle_notes(&mut self, notes: &[Annotation]) {
        let is_added = notes.first().is_some_and(|it| !self.notes.contains(it));
        for &note in notes {
            if let (Annotation::Pencil(cell, _), true) = (note, is_added) {
                for pencil in [Pencil::First, Pencil::Second] {
                    self.notes.remove(&Annotation::Pencil(cell, pencil));
                }
            }
            self.apply(Change::Note { note, is_added });
        }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Cell { at, to, .. } => self.board[at] = to,
            Change::Line { at, to, .. } => self.set_line(at, to),
            Change::Note { note, is_added } if is_added => _ = self.notes.insert(note),
            Change::Note { note, .. } => _ = self.notes.remove(&note),
        }
    }

    /// Clears the cell or edge of `change`. If it held a mark, gives the change that puts it back.
    /// A note is no mark, and stays.
    pub fn lift(&mut self, change: Change) -> Option<Change> {
        let lifted = match change {
            Change::Cell { at, .. } => {
                let (from, to) = (Mark::Blank, self.board[at]);
                (from != to).then_some(Change::Cell { at, from, to })
            }
            Change::Line { at, .. } => {
                let (from, to) = (Line::Blank, self.line(at));
                (from != to).then_some(Change::Line { at, from, to })
            }
            Change::Note { .. } => None,
        };
        lifted.inspect(|lifted| self.apply(lifted.reversed()))
    }

    /// The changes that turn these marks into `other`, each cell or edge at most once.
    pub fn changes_to(&self, other: &Self) -> Vec<Change> {
        let cells = self.board.iter().filter_map(|(at, from)| {
            let to = other.board[at];
            (from != to).then_some(Change::Cell { at, from, to })
        });
        let added = other.lines.keys().filter(|at| !self.lines.contains_key(at));
        let lines = self.lines.keys().chain(added).filter_map(|&at| {
            let (from, to) = (self.line(at), other.line(at));
            (from != to).then_some(Change::Line { at, from, to })
        });
        let notes = self.notes.symmetric_difference(&other.notes).map(|&note| {
            let is_added = other.notes.contains(&note);
            Change::Note { note, is_added }
        });
        cells.chain(lines).chain(notes).collect()
    }
}

impl From<Board> for Marks {
    fn from(board: Board) -> Self {
        Self {
            board,
            lines: BTreeMap::new(),
            notes: BTreeSet::new(),
        }
    }
}
