//! The row-and-column graph of a board.
//!
//! Each cell is an arrow between its row and its column: from the row where the cell differs from
//! a chequerboard with an open top left, and to the row where it agrees.

use crate::engine::grid::{Board, Mark, Pos, Size};

/// A set of rows and columns, with a bit for each: the rows first.
pub type Lines = u128;

/// Whether a cell's arrow runs from its row to its column, and not the other way.
pub fn leaves_row(cell: Pos, mark: Mark) -> bool {
    (mark == Mark::Shaded) == (cell.row + cell.col).is_multiple_of(2)
}

pub struct Graph {
    size: Size,
    /// Where each line's arrows go.
    arrows: Vec<Lines>,
    /// Where they lead in any number of steps, none included.
    reach: Vec<Lines>,
}

impl Graph {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let mut arrows = vec![0; size.height + size.width];
        for (cell, mark) in board.iter() {
            let (row, column) = (cell.row, size.height + cell.col);
            if leaves_row(cell, mark) {
                arrows[row] |= 1 << column;
            } else {
                arrows[column] |= 1 << row;
            }
        }
        let mut reach: Vec<Lines> = (0..).zip(&arrows).map(|(at, to)| to | 1 << at).collect();
        for via in 0..reach.len() {
            let onward = reach[via];
            for reached in reach.iter_mut().filter(|lines| **lines >> via & 1 == 1) {
                *reached |= onward;
            }
        }
        Self {
            size,
            arrows,
            reach,
        }
    }

    pub fn rows(&self) -> Lines {
        (1 << self.size.height) - 1
    }

    pub fn columns(&self) -> Lines {
        ((1 << self.size.width) - 1) << self.size.height
    }

    /// The lines whose marks alternate: their arrows all leave, or all arrive.
    pub fn alternating(&self) -> Lines {
        self.lines_where(|line| [0, self.rows(), self.columns()].contains(&self.arrows[line]))
    }

    pub fn reached_from(&self, line: usize) -> Lines {
        self.reach[line]
    }

    pub fn reaching(&self, line: usize) -> Lines {
        self.lines_where(|other| self.reach[other] >> line & 1 == 1)
    }

    fn lines_where(&self, wanted: impl Fn(usize) -> bool) -> Lines {
        let lines = (0..self.arrows.len()).filter(|&line| wanted(line));
        lines.fold(0, |lines, line| lines | 1 << line)
    }
}
