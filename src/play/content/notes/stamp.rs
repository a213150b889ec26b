//! The stamp: the generator's own walk, one flip at a time.

use std::time::Duration;

use super::{Input, Live};
use crate::engine::generator::walk::Walk;
use crate::engine::genres::cave::stamp::{self, Verdict};
use crate::engine::{Board, Genre, Pos, Size};
use crate::text::say;

const SIZE: Size = Size::square(8);
const BEAT: Duration = Duration::from_millis(90);
/// The walk never ends, so it pauses after this many flips and lets the device sleep.
const FLIPS_PER_RUN: usize = 300;

pub struct Stamp {
    walk: Walk,
    seed: u64,
    tries: usize,
    flips: usize,
    pub playing: bool,
    pub last_flip: Option<Pos>,
    /// The cell whose ring is shown.
    pub chosen: Option<Pos>,
}

impl Stamp {
    pub fn new(seed: u64, playing: bool) -> Self {
        Self {
            walk: Walk::new(Genre::CAVE, SIZE, seed),
            seed,
            tries: 0,
            flips: 0,
            playing,
            last_flip: None,
            chosen: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.walk.board()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.chosen.map(|cell| stamp::verdict(self.board(), cell))
    }
}

/// Why the cell may be flipped, or may not.
pub(super) fn reason(board: &Board, cell: Pos) -> String {
    let mark = board[cell];
    match stamp::verdict(board, cell) {
        Verdict::Allowed => say!("note-stamp-allowed"),
        Verdict::Alone => say!("note-stamp-alone", mark),
        Verdict::LastOfTheCave => say!("note-stamp-last"),
        Verdict::Splits(changes) => say!("note-stamp-splits", mark, changes),
    }
}

impl Live for Stamp {
    fn size(&self) -> Size {
        SIZE
    }

    fn caption(&self) -> String {
        match self.chosen {
            Some(cell) => reason(self.board(), cell),
            None => say!("note-stamp-tally", tries = self.tries, flips = self.flips),
        }
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Touch(cell) | Input::Drag(cell) => {
                (self.playing, self.chosen) = (false, Some(cell));
            }
            Input::PlayOrPause => (self.playing, self.chosen) = (!self.playing, None),
            Input::Step => {
                (self.playing, self.chosen) = (false, None);
                self.tick();
            }
            Input::Shuffle => *self = Self::new(self.seed + 1, true),
            _ => {}
        }
    }

    fn beat(&self) -> Option<Duration> {
        self.playing.then_some(BEAT)
    }

    /// Every valid board of this size has a flip, so one soon turns up.
    fn tick(&mut self) {
        self.last_flip = None;
        while self.last_flip.is_none() {
            self.tries += 1;
            self.last_flip = self.walk.propose();
        }
        self.flips += 1;
        self.playing &= !self.flips.is_multiple_of(FLIPS_PER_RUN);
    }
}
