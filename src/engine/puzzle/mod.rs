//! A puzzle: a genre, a size and clues.

pub mod notation;
pub mod rules;

mod genre;

use std::ops::RangeInclusive;

pub use genre::{Count, Definition, Generation, Genre};

use super::deducer::Deducer;
use super::grid::{Board, Clue, ClueSite, Grid, Mark, Pos, Size};
use super::solver::{Model, Problem};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    genre: Genre,
    size: Size,
    clues: Grid<Option<Clue>>,
}

impl Puzzle {
    /// The longest side of a puzzle that Karst opens.
    pub const MAX_SIDE: usize = 64;

    pub fn without_clues(genre: Genre, size: Size) -> Self {
        let clues = Grid::filled(genre.clue_lattice(size), None);
        Self { genre, size, clues }
    }

    /// The puzzle that shows every number that `answer` gives.
    pub fn fully_clued(genre: Genre, answer: &Board) -> Self {
        let size = answer.size();
        let clues = Grid::from_fn(genre.clue_lattice(size), |at| {
            if genre.clue_site() == ClueSite::Cell && answer[at] != Mark::Open {
                return None;
            }
            let number = u8::try_from(genre.count(answer, at).least);
            number.ok().map(Clue::Number)
        });
        Self { genre, size, clues }
    }

    pub fn genre(&self) -> Genre {
        self.genre
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `at` is a cell or a corner, as the genre's [`ClueSite`] says.
    pub fn clue(&self, at: Pos) -> Option<Clue> {
        self.clues[at]
    }

    pub fn set_clue(&mut self, at: Pos, clue: Option<Clue>) {
        self.clues[at] = clue;
    }

    pub fn clues(&self) -> impl Iterator<Item = (Pos, Clue)> + Clone {
        self.clues.iter().filter_map(|(at, clue)| Some((at, clue?)))
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Pos, usize)> + Clone {
        self.clues().filter_map(|(at, clue)| match clue {
            Clue::Number(number) => Some((at, usize::from(number))),
            Clue::Unknown => None,
        })
    }

    /// The numbers that some board could meet at `at`.
    pub fn possible_numbers(&self, at: Pos) -> RangeInclusive<usize> {
        let Count { least, most } = self.genre.count(&Board::blank(self.size), at);
        least..=most
    }

    /// Whether a cell holds a clue, and so is open from the start and for good.
    pub fn is_given(&self, cell: Pos) -> bool {
        self.genre.clue_site() == ClueSite::Cell && self.clues[cell].is_some()
    }

    pub fn deducer(&self) -> Deducer {
        self.genre.techniques().deducer(self.size, self.clues())
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.with_givens(&Board::blank(self.size))
    }

    /// `board`, with any given cell that it leaves blank opened.
    pub fn with_givens(&self, board: &Board) -> Board {
        Board::from_fn(board.size(), |cell| match board[cell] {
            Mark::Blank if self.is_given(cell) => Mark::Open,
            mark => mark,
        })
    }

    /// Rows of clues joined by `/`, one character each: a digit in base 36, `?`, or `-` for none.
    /// For lessons and tests: it panics on anything else.
    pub fn from_rows(genre: Genre, rows: &str) -> Self {
        let rows: Vec<Vec<char>> = rows.split('/').map(|row| row.chars().collect()).collect();
        let extra = genre.clue_lattice(Size::square(1)).width - 1;
        let size = Size::new(rows[0].len() - extra, rows.len() - extra);
        let clues = Grid::from_fn(genre.clue_lattice(size), |at| match rows[at.row][at.col] {
            '-' => None,
            '?' => Some(Clue::Unknown),
            digit => Some(Clue::Number(digit.to_digit(36).unwrap() as u8)),
        });
        Self { genre, size, clues }
    }
}

impl Problem for Puzzle {
    fn start(&self) -> Board {
        self.start()
    }

    fn constrain(&self, model: &mut Model) {
        for (cell, _) in self.clues().filter(|&(at, _)| self.is_given(at)) {
            model.require([model.layout.open(cell)]);
        }
        self.genre.constrain(model, self);
    }
}
