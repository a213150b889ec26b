//! The rule that nobody stated: join the cave cells of a chequered block, and lose a wall.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::{Input, Live};
use crate::engine::genres::cave::chequer;
use crate::engine::{Board, Mark, Pos, Size};
use crate::text::say;

const SIZE: Size = Size::square(6);
const CENTRE: Pos = Pos::new(3, 3);

pub struct Chequer {
    pub board: Board,
    brush: Mark,
    rng: Xoshiro256PlusPlus,
}

impl Chequer {
    pub fn new() -> Self {
        Self {
            board: Self::block_among(Mark::Blank),
            brush: Mark::Open,
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    fn block_among(mark: Mark) -> Board {
        let mut board = Board::filled(SIZE, mark);
        let marks = [Mark::Open, Mark::Shaded, Mark::Shaded, Mark::Open];
        for (cell, mark) in Self::block().zip(marks) {
            board[cell] = mark;
        }
        board
    }

    /// The four cells that never change.
    pub fn block() -> impl Iterator<Item = Pos> {
        SIZE.cells_at_corner(CENTRE)
    }

    pub fn cut_off(&self) -> Option<Vec<Pos>> {
        chequer::cut_off(&self.board, CENTRE)
    }

    /// Opens everything, and then takes back every cell that the join can do without.
    fn join_at_random(&mut self) {
        self.board = Self::block_among(Mark::Open);
        let mut cells: Vec<Pos> = SIZE.positions().filter(|&it| Self::is_free(it)).collect();
        cells.shuffle(&mut self.rng);
        for cell in cells {
            self.board[cell] = Mark::Blank;
            if self.cut_off().is_none() {
                self.board[cell] = Mark::Open;
            }
        }
    }

    fn is_free(cell: Pos) -> bool {
        Self::block().all(|fixed| fixed != cell)
    }
}

impl Live for Chequer {
    fn size(&self) -> Size {
        SIZE
    }

    fn caption(&self) -> String {
        let holds_upper =
            |pocket: Vec<Pos>| Self::block().any(|it| it.row < CENTRE.row && pocket.contains(&it));
        match self.cut_off().map(holds_upper) {
            None => say!("note-chequer-task"),
            Some(true) => say!("note-chequer-upper"),
            Some(false) => say!("note-chequer-lower"),
        }
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Touch(cell) => {
                let erases = Self::is_free(cell) && self.board[cell] == Mark::Open;
                self.brush = if erases { Mark::Blank } else { Mark::Open };
                self.apply(Input::Drag(cell));
            }
            Input::Drag(cell) if Self::is_free(cell) => self.board[cell] = self.brush,
            Input::Clear => self.board = Self::block_among(Mark::Blank),
            Input::Shuffle => self.join_at_random(),
            _ => {}
        }
    }
}
