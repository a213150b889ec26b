//! Marks on cells, and their text form: rows joined by `/`, `#` shaded, `.` open, `?` blank.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    #[default]
    Blank,
    Shaded,
    Open,
}

impl Mark {
    /// Swaps shaded and open.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Blank => Self::Blank,
            Self::Shaded => Self::Open,
            Self::Open => Self::Shaded,
        }
    }

    pub const fn symbol(self) -> char {
        match self {
            Self::Blank => '?',
            Self::Shaded => '#',
            Self::Open => '.',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let mut marks = [Self::Blank, Self::Shaded, Self::Open].into_iter();
        marks.find(|mark| mark.symbol() == symbol)
    }
}

pub type Board = Grid<Mark>;

impl Board {
    pub fn blank(size: Size) -> Self {
        Self::filled(size, Mark::Blank)
    }

    pub fn cells(&self, mark: Mark) -> impl Iterator<Item = Pos> + Clone {
        self.iter()
            .filter_map(move |(pos, found)| (found == mark).then_some(pos))
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.cells(mark).count()
    }

    pub fn is_full(&self) -> bool {
        self.cells(Mark::Blank).next().is_none()
    }

    pub fn with_blanks_as(&self, mark: Mark) -> Self {
        Self::from_fn(self.size(), |pos| match self[pos] {
            Mark::Blank => mark,
            marked => marked,
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pos, mark) in self.iter() {
            if pos.col == 0 && pos.row > 0 {
                f.write_char('/')?;
            }
            f.write_char(mark.symbol())?;
        }
        Ok(())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    Symbol {
        row: usize,
        symbol: char,
    },
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let text = text.trim();
        let lines = text.strip_suffix('/').unwrap_or(text).split('/');
        let mut rows: Vec<Vec<Mark>> = Vec::new();
        for (row, line) in lines.enumerate() {
            let read = |symbol| Mark::from_symbol(symbol).ok_or(BoardError::Symbol { row, symbol });
            let marks: Vec<Mark> = line.chars().map(read).collect::<Result<_, _>>()?;
            let (found, expected) = (marks.len(), rows.first().unwrap_or(&marks).len());
            if found != expected {
                return Err(BoardError::Ragged {
                    row,
                    found,
                    expected,
                });
            }
            rows.push(marks);
        }
        let size = Size::new(rows.first().map_or(0, Vec::len), rows.len());
        if size.area() == 0 {
            return Err(BoardError::Empty);
        }
        Ok(Self::from_fn(size, |pos| rows[pos.row][pos.col]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_round_trips() {
        let board: Board = "#.?/..#".parse().unwrap();
        assert_eq!(board.size(), Size::new(3, 2));
        assert_eq!(board[Pos::new(1, 2)], Mark::Shaded);
        assert_eq!(board.to_string(), "#.?/..#");
    }

    #[test]
    fn faults_name_their_row() {
        let fault = |text: &str| text.parse::<Board>().unwrap_err();
        assert_eq!(fault(""), BoardError::Empty);
        let (row, symbol) = (1, 'x');
        assert_eq!(fault("##/#x"), BoardError::Symbol { row, symbol });
        let ragged = BoardError::Ragged {
            row,
            found: 1,
            expected: 2,
        };
        assert_eq!(fault("##/#"), ragged);
    }
}
