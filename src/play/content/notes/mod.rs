//! Field notes: the state of six live figures, and what a touch or a tick does to each.

pub mod chequer;
pub mod closed_form;
pub mod ladder;
pub mod loops;
pub mod stamp;
pub mod twins;

#[cfg(test)]
mod tests;

use std::task::Poll;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::genres::cave::census::{Census, Counts};
use crate::engine::job::Job;
use crate::engine::{Genre, Pos, Rung, Size};
use crate::text::catalogue;
use ladder::{Ascent, Climb};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Note {
    Loops,
    Chequer,
    Stamp,
    ClosedForm,
    Twins,
    Ladder,
}

impl Note {
    pub const ALL: [Self; 6] = [
        Self::Loops,
        Self::Chequer,
        Self::Stamp,
        Self::ClosedForm,
        Self::Twins,
        Self::Ladder,
    ];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn title(self) -> String {
        self.message("title")
    }

    /// The idea in one line.
    pub fn gist(self) -> String {
        self.message("gist")
    }

    pub fn body(self) -> String {
        self.message("body")
    }

    fn message(self, part: &str) -> String {
        let key = match self {
            Self::Loops => "loops",
            Self::Chequer => "chequer",
            Self::Stamp => "stamp",
            Self::ClosedForm => "closed-form",
            Self::Twins => "twins",
            Self::Ladder => "ladder",
        };
        catalogue::format(&format!("note-{key}-{part}"), [])
    }
}

/// A figure ignores the inputs that mean nothing to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Touch(Pos),
    /// The finger of the last touch has moved onto a cell.
    Drag(Pos),
    PlayOrPause,
    Step,
    /// Another example, drawn at random.
    Shuffle,
    Clear,
    Resize(Size),
    Genre(Genre),
    Rung(Rung),
}

/// Work that is too slow for a frame.
pub enum FigureJob {
    Count(Census),
    Climb(Box<Climb>),
}

pub enum Finding {
    Counts(Counts),
    Ascent(Ascent),
}

impl Job for FigureJob {
    type Output = Finding;

    fn step(&mut self) -> Poll<Finding> {
        match self {
            Self::Count(census) => census.step().map(Finding::Counts),
            Self::Climb(climb) => climb.step().map(Finding::Ascent),
        }
    }
}

pub trait Live {
    /// Cells in an input lie on a board of this size.
    fn size(&self) -> Size;

    /// What the figure shows now.
    fn caption(&self) -> String;

    fn apply(&mut self, input: Input);

    /// The time between ticks, while the figure is moving.
    fn beat(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) {}

    /// Work that the figure has come to need. It replaces any earlier job.
    fn take_job(&mut self) -> Option<FigureJob> {
        None
    }

    fn receive(&mut self, _: Finding) {}
}

pub enum Figure {
    Loops(loops::Loops),
    Chequer(chequer::Chequer),
    Stamp(stamp::Stamp),
    ClosedForm(closed_form::ClosedForm),
    Twins(twins::TwinFinder),
    Ladder(ladder::Ladder),
}

impl Figure {
    /// With `autoplay` off, a figure that runs by itself waits to be started.
    pub fn new(note: Note, autoplay: bool) -> Self {
        match note {
            Note::Loops => Self::Loops(loops::Loops::new()),
            Note::Chequer => Self::Chequer(chequer::Chequer::new()),
            Note::Stamp => Self::Stamp(stamp::Stamp::new(0, autoplay)),
            Note::ClosedForm => Self::ClosedForm(closed_form::ClosedForm::new(0, autoplay)),
            Note::Twins => Self::Twins(twins::TwinFinder::new()),
            Note::Ladder => Self::Ladder(ladder::Ladder::new()),
        }
    }

    pub fn live(&mut self) -> &mut dyn Live {
        match self {
            Self::Loops(figure) => figure,
            Self::Chequer(figure) => figure,
            Self::Stamp(figure) => figure,
            Self::ClosedForm(figure) => figure,
            Self::Twins(figure) => figure,
            Self::Ladder(figure) => figure,
        }
    }

    /// Drops a touch that was aimed at the figure before it changed size.
    pub fn handle(&mut self, input: Input) {
        let live = self.live();
        match input {
            Input::Touch(cell) | Input::Drag(cell) if !live.size().contains(cell) => {}
            _ => live.apply(input),
        }
    }
}
