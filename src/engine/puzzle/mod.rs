//! A puzzle: a genre, a size and clues.

pub mod rules;

use serde::{Deserialize, Serialize};

use super::deducer::{Deducer, Repertoire};
use super::genres::{cave, creek};
use super::grid::{Board, Clue, ClueSite, Grid, Mark, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Genre {
    Cave,
    Creek,
}

impl Genre {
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

    pub fn clue_site(self) -> ClueSite {
        match self {
            Self::Cave => ClueSite::Cell,
            Self::Creek => ClueSite::Corner,
        }
    }

    /// Whether shaded cells must reach the border, so that one loop bounds the open ones.
    pub fn has_boundary(self) -> bool {
        self == Self::Cave
    }

    /// What a number at `at` counts on `board`.
    pub fn count(self, board: &Board, at: Pos) -> Count {
        match self {
            Self::Cave => {
                let sight = cave::rules::Sight::new(board, at);
                Count {
                    least: sight.sees(),
                    most: sight.could_see(),
                }
            }
            Self::Creek => {
                let quota = creek::rules::Quota::new(board, at);
                Count {
                    least: quota.banks,
                    most: quota.banks + quota.blanks,
                }
            }
        }
    }

    pub fn techniques(self) -> &'static Repertoire {
        match self {
            Self::Cave => &cave::techniques::REPERTOIRE,
            Self::Creek => &creek::techniques::REPERTOIRE,
        }
    }
}

/// What a number counts already, and what it could with every blank in its favour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub least: usize,
    pub most: usize,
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
                Genre::CAVE if answer[at] != Mark::Open => return None,
                _ => genre.count(answer, at).least,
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
            Genre::CAVE => self.clues[cell].is_some(),
            Genre::CREEK => false,
        }
    }

    pub fn deducer(&self) -> Deducer {
        self.genre.techniques().deducer(self.size, self.clues())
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
