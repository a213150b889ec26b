//! The closed form: a scan that reads each cell off the numbers above it and to its left.

use std::time::Duration;

use super::{Input, Live};
use crate::engine::generator::walk::Walk;
use crate::engine::genres::creek::closed_form;
use crate::engine::{Board, Genre, Mark, Pos, Puzzle, Size};
use crate::text::say;

const SIZE: Size = Size::square(5);
const BEAT: Duration = Duration::from_millis(900);

pub struct ClosedForm {
    pub puzzle: Puzzle,
    /// The cell that the scan has reached.
    pub cursor: Pos,
    pub playing: bool,
    seed: u64,
}

impl ClosedForm {
    pub fn new(seed: u64, playing: bool) -> Self {
        let answer = Walk::new(Genre::CREEK, SIZE, seed).into_mixed();
        Self {
            puzzle: Puzzle::fully_clued(Genre::CREEK, &answer),
            cursor: Pos::default(),
            playing,
            seed,
        }
    }

    /// What the scan has found, from the numbers alone.
    pub fn board(&self) -> Board {
        Board::from_fn(SIZE, |cell| {
            if cell <= self.cursor {
                closed_form::mark(&self.puzzle, cell)
            } else {
                Mark::Blank
            }
        })
    }

    pub fn terms(&self) -> impl Iterator<Item = (Pos, i32)> {
        let terms = closed_form::terms(&self.puzzle, self.cursor);
        terms.filter_map(|(corner, term)| Some((corner, term?)))
    }
}

impl Live for ClosedForm {
    fn size(&self) -> Size {
        SIZE
    }

    fn caption(&self) -> String {
        let sum = |sign: i32| -> i32 { self.terms().map(|(_, term)| (sign * term).max(0)).sum() };
        let (added, taken) = (sum(1), sum(-1));
        let (total, mark) = (added - taken, closed_form::mark(&self.puzzle, self.cursor));
        say!("note-closed-form-sum", added, taken, total, mark)
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Touch(cell) | Input::Drag(cell) => (self.playing, self.cursor) = (false, cell),
            Input::PlayOrPause => self.playing = !self.playing,
            Input::Step => {
                self.playing = false;
                self.tick();
            }
            Input::Shuffle => *self = Self::new(self.seed + 1, true),
            _ => {}
        }
    }

    fn beat(&self) -> Option<Duration> {
        self.playing.then_some(BEAT)
    }

    /// Stops on the last cell, and from there goes round again.
    fn tick(&mut self) {
        let next = (SIZE.index(self.cursor) + 1) % SIZE.area();
        self.cursor = SIZE.pos(next);
        self.playing &= next + 1 < SIZE.area();
    }
}
