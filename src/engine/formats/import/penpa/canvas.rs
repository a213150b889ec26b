//! Where Penpa+'s numbered points lie on the board.
//!
//! The canvas has a rim of two cells on every side. Its cells are numbered first, in reading order,
//! then the bottom right corner of each, and then points that no clue uses.

use std::collections::BTreeSet;

use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::within_limit;
use crate::engine::grid::{ClueSite, Pos, Size};

const RIM: usize = 2;

pub struct Canvas {
    whole: Size,
    /// The board's top left cell.
    origin: Pos,
    /// Before it is turned.
    board: Size,
    /// Clockwise, and before any mirroring.
    quarter_turns: usize,
    mirrors_columns: bool,
    mirrors_rows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// A cell or a corner of the board, as the setter sees it.
    On(ClueSite, Pos),
    Outside,
    /// On a cell's side, or off its centre.
    Between,
}

impl Canvas {
    /// `steps` lead from point 0 to each cell of the board in turn. They show the margins too.
    pub fn new(
        columns: i16,
        rows: i16,
        steps: impl Iterator<Item = i32>,
    ) -> Result<Self, ImportError> {
        let side = |cells| usize::try_from(cells).map_err(|_| ImportError::PenpaDamaged);
        let whole = Size::new(side(columns)? + 2 * RIM, side(rows)? + 2 * RIM);
        let (mut cells, mut point) = (BTreeSet::new(), 0usize);
        for step in steps {
            let next = point.checked_add_signed(step as isize);
            point = (next.filter(|&next| next < whole.area())).ok_or(ImportError::PenpaDamaged)?;
            cells.insert(whole.pos(point));
        }
        let (Some(&origin), Some(&last)) = (cells.first(), cells.last()) else {
            return Err(ImportError::PenpaShape);
        };
        let width = (last.col + 1).saturating_sub(origin.col);
        let board = Size::new(width, last.row + 1 - origin.row);
        let is_in_box = |cell: &Pos| (origin.col..=last.col).contains(&cell.col);
        if cells.len() != board.area() || !cells.iter().all(is_in_box) {
            return Err(ImportError::PenpaShape);
        }
        Ok(Self {
            whole,
            origin,
            board: within_limit(board)?,
            quarter_turns: 0,
            mirrors_columns: false,
            mirrors_rows: false,
        })
    }

    /// Turning or mirroring a board leaves its points their numbers.
    pub fn shown(
        self,
        degrees: i16,
        mirrors_columns: bool,
        mirrors_rows: bool,
    ) -> Result<Self, ImportError> {
        if degrees % 90 != 0 {
            return Err(ImportError::PenpaShape);
        }
        Ok(Self {
            quarter_turns: (degrees / 90).rem_euclid(4) as usize,
            mirrors_columns,
            mirrors_rows,
            ..self
        })
    }

    pub fn size(&self) -> Size {
        match self.quarter_turns % 2 {
            0 => self.board,
            _ => Size::new(self.board.height, self.board.width),
        }
    }

    pub fn point(&self, number: usize) -> Point {
        let Pos { row, col } = self.whole.pos(number % self.whole.area());
        let (site, lattice, shift) = match number / self.whole.area() {
            0 => (ClueSite::Cell, self.board, 0),
            1 => (ClueSite::Corner, self.board.corners(), 1),
            _ => return Point::Between,
        };
        let from_origin = (-(self.origin.row as isize), -(self.origin.col as isize));
        let at = lattice.offset(Pos::new(row + shift, col + shift), from_origin);
        at.map_or(Point::Outside, |at| Point::On(site, self.turn(at, lattice)))
    }

    fn turn(&self, mut at: Pos, mut lattice: Size) -> Pos {
        for _ in 0..self.quarter_turns {
            at = Pos::new(at.col, lattice.height - 1 - at.row);
            lattice = Size::new(lattice.height, lattice.width);
        }
        if self.mirrors_columns {
            at.col = lattice.width - 1 - at.col;
        }
        if self.mirrors_rows {
            at.row = lattice.height - 1 - at.row;
        }
        at
    }

    /// Whether the line between two points runs along the board's border.
    pub fn is_on_frame(&self, from: Point, to: Point) -> bool {
        let (Point::On(ClueSite::Corner, from), Point::On(ClueSite::Corner, to)) = (from, to)
        else {
            return false;
        };
        let Size { width, height } = self.size();
        from.row == to.row && [0, height].contains(&from.row)
            || from.col == to.col && [0, width].contains(&from.col)
    }
}
