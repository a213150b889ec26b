//! Boards are loops: a board to shade, and the two counts for its size.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{FigureJob, Finding, Input, Live};
use crate::engine::generator::walk::Walk;
use crate::engine::genres::cave::census::{Census, Counts};
use crate::engine::grid::boundary;
use crate::engine::puzzle::rules::{self, Violation};
use crate::engine::{Board, Genre, Mark, Puzzle, Size};
use crate::text::{self, say};

pub struct Loops {
    pub board: Board,
    /// Empty while they are being counted.
    pub counts: Option<Counts>,
    needs_counting: bool,
    brush: Mark,
    seed: u64,
}

impl Loops {
    pub const SIDES: RangeInclusive<usize> = 2..=8;

    pub fn new() -> Self {
        Self::of_size(Size::square(5), 0)
    }

    fn of_size(size: Size, seed: u64) -> Self {
        Self {
            board: Walk::new(Genre::CAVE, size, seed).into_mixed(),
            counts: None,
            needs_counting: true,
            brush: Mark::Shaded,
            seed,
        }
    }

    pub fn violations(&self) -> Vec<Violation> {
        let no_clues = Puzzle::without_clues(Genre::CAVE, self.size());
        rules::violations(&no_clues, &self.board)
    }
}

impl Live for Loops {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn caption(&self) -> String {
        let verdict = match self.violations().first() {
            Some(violation) => text::rules::broken(Genre::CAVE, violation.rule),
            None => say!("note-loops-valid"),
        };
        let fence = || boundary::edges(&self.board);
        let paths = boundary::paths(fence());
        let corners: BTreeSet<_> = paths.iter().flatten().collect();
        let length = fence().count();
        match paths.len() {
            0 => say!("note-loops-none", verdict),
            _ if corners.len() < length => say!("note-loops-touching", verdict),
            1 => {
                let area = boundary::enclosed(self.size(), fence()).count(Mark::Open);
                say!("note-loops-one", length, area, verdict)
            }
            loops => say!("note-loops-several", loops, verdict),
        }
    }

    fn apply(&mut self, input: Input) {
        let fits = |side| Self::SIDES.contains(&side);
        match input {
            Input::Touch(cell) => {
                self.brush = self.board[cell].opposite();
                self.board[cell] = self.brush;
            }
            Input::Drag(cell) => self.board[cell] = self.brush,
            Input::Clear => self.board = Board::filled(self.size(), Mark::Open),
            Input::Shuffle => {
                self.seed += 1;
                self.board = Self::of_size(self.size(), self.seed).board;
            }
            Input::Resize(size) if fits(size.width) && fits(size.height) => {
                *self = Self::of_size(size, self.seed);
            }
            _ => {}
        }
    }

    fn take_job(&mut self) -> Option<FigureJob> {
        let census = std::mem::take(&mut self.needs_counting).then(|| Census::new(self.size()))?;
        census.ok().map(FigureJob::Count)
    }

    fn receive(&mut self, finding: Finding) {
        if let Finding::Counts(counts) = finding {
            self.counts = Some(counts);
        }
    }
}
