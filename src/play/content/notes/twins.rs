//! Rub out the border: a board to edit, and the flips that lead to its twins.

use super::{Input, Live};
use crate::engine::generator::walk::Walk;
use crate::engine::genres::creek::twins::{self, Twin, TwinSearch};
use crate::engine::job::Job;
use crate::engine::puzzle::rules::Rule;
use crate::engine::{Board, Genre, Mark, Size};
use crate::text::{names, say};

/// Small enough that a search for twins takes a fraction of a frame.
const SIZE: Size = Size::square(5);
/// Its twin takes more than a row, a column or a cross, which few random boards show.
const FIRST_BOARD: &str = "#...#/.##../...#./.#.../##.#.";

pub struct TwinFinder {
    pub original: Board,
    /// Or else the rule that the board breaks.
    found: Result<Vec<Twin>, Rule>,
    /// Steps go to a twin, back, to the next twin, and so on.
    steps: usize,
    pub freedom: usize,
    brush: Mark,
    seed: u64,
}

impl TwinFinder {
    pub fn new() -> Self {
        let mut figure = Self {
            original: Board::filled(SIZE, Mark::Open),
            found: Ok(Vec::new()),
            steps: 0,
            freedom: twins::freedom(SIZE),
            brush: Mark::Shaded,
            seed: 0,
        };
        figure.examine(FIRST_BOARD.parse().expect("it is a board"));
        figure
    }

    fn examine(&mut self, board: Board) {
        self.found = match TwinSearch::new(&board) {
            Ok(search) => Ok(search.finish().found),
            Err(twins::NotAnAnswer::Broken(rule)) => Err(rule),
            Err(_) => Ok(Vec::new()),
        };
        (self.original, self.steps) = (board, 0);
    }

    /// The twin whose lines are picked out.
    pub fn twin(&self) -> Option<&Twin> {
        let found = self.found.as_ref().ok()?;
        found.get((self.steps / 2).checked_rem(found.len())?)
    }

    pub fn is_flipped(&self) -> bool {
        self.steps % 2 == 1
    }

    pub fn board(&self) -> &Board {
        let twin = self.twin().filter(|_| self.is_flipped());
        twin.map_or(&self.original, |twin| &twin.board)
    }

    fn draw_a_board_with_a_twin(&mut self) {
        self.found = Ok(Vec::new());
        while self.twin().is_none() {
            self.seed += 1;
            self.examine(Walk::uniform(Genre::CREEK, SIZE, self.seed).into_mixed());
        }
    }
}

impl Live for TwinFinder {
    fn size(&self) -> Size {
        SIZE
    }

    fn caption(&self) -> String {
        match (&self.found, self.twin()) {
            // With no numbers, Creek has only these two rules.
            (Err(Rule::NothingOpen), _) => say!("note-twins-no-water"),
            (Err(_), _) => say!("note-twins-stranded"),
            (Ok(_), None) => say!("note-twins-none"),
            (Ok(found), Some(twin)) => {
                let (number, total) = (1 + self.steps / 2 % found.len(), found.len());
                let lines = names::twin_lines(twin);
                say!("note-twins-found", number, total, lines)
            }
        }
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Touch(cell) => {
                self.brush = self.board()[cell].opposite();
                self.apply(Input::Drag(cell));
            }
            Input::Drag(cell) => {
                let mut board = self.board().clone();
                board[cell] = self.brush;
                self.examine(board);
            }
            Input::Step if self.twin().is_some() => self.steps += 1,
            Input::Shuffle => self.draw_a_board_with_a_twin(),
            _ => {}
        }
    }
}
