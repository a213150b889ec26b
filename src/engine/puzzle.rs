//! A puzzle: a genre, a size and clues.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Grid, Mark, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Genre {
    Cave,
    Creek,
}

impl Genre {
    pub const ALL: [Self; 2] = [Self::Cave, Self::Creek];

    /// The name in links and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Cave => "cave",
            Self::Creek => "creek",
        }
    }

    /// Cave's clues sit in cells, Creek's on corners.
    pub const fn clue_lattice(self, size: Size) -> Size {
        match self {
            Self::Cave => size,
            Self::Creek => size.corners(),
        }
    }

    /// What a player calls a mark.
    pub const fn word(self, mark: Mark) -> &'static str {
        match (self, mark) {
            (_, Mark::Blank) => "blank",
            (Self::Cave, Mark::Shaded) => "wall",
            (Self::Cave, Mark::Open) => "cave",
            (Self::Creek, Mark::Shaded) => "bank",
            (Self::Creek, Mark::Open) => "water",
        }
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cave => "Cave",
            Self::Creek => "Creek",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    Number(u8),
    /// A `?`: a cave cell with no count. In Creek it says nothing.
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
            let number = match genre {
                Genre::Cave if answer[at] != Mark::Open => return None,
                Genre::Cave => super::cave::rules::Sight::new(answer, at).sees(),
                Genre::Creek => super::creek::rules::Quota::new(answer, at).banks,
            };
            u8::try_from(number).ok().map(Clue::Number)
        });
        Self { genre, size, clues }
    }

    pub fn genre(&self) -> Genre {
        self.genre
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `at` is a cell in Cave and a corner in Creek.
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

    /// Whether a cell holds a clue, and so is open from the start and for good.
    pub fn is_given(&self, cell: Pos) -> bool {
        match self.genre {
            Genre::Cave => self.clues[cell].is_some(),
            Genre::Creek => false,
        }
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        Board::from_fn(self.size, |cell| {
            if self.is_given(cell) {
                Mark::Open
            } else {
                Mark::Blank
            }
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
