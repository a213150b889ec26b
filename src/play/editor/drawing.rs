//! Drawing an answer for Karst to set clues for.

use super::Editor;
use crate::engine::puzzle::rules::{self, Violation};
use crate::engine::{Board, Genre, Mark, Puzzle};
use crate::play::board::marks::Marks;
use crate::play::input::gesture::Gesture;
use crate::play::input::stroke::{Brush, Effect, Stroke, StrokeContext};
use crate::play::input::view::Placement;
use crate::play::progress::draft::Version;
use crate::play::session::Cue;

/// A drawn answer, with the stroke in progress.
#[derive(Debug)]
pub struct Drawing {
    pub answer: Board,
    pub violations: Vec<Violation>,
}

impl Drawing {
    pub(super) fn of(version: &Version) -> Self {
        Self::new(version.puzzle.genre(), &version.drawing)
    }

    fn new(genre: Genre, shaded: &Board) -> Self {
        let answer = shaded.with_blanks_as(Mark::Open);
        let violations = rules::violations(&Puzzle::without_clues(genre, answer.size()), &answer);
        Self { answer, violations }
    }
}

impl Editor {
    /// An answer that is on show is the start of a drawing that has not been begun.
    pub(super) fn toggle_drawing(&mut self) {
        (self.cursor, self.stroke) = (None, None);
        if self.drawing.take().is_some() {
            return;
        }
        let mut version = self.draft.version().clone();
        if let Some(answer) = self.shown_answer().filter(|_| !version.has_drawing()) {
            (answer.cells(Mark::Shaded)).for_each(|cell| version.drawing[cell] = Mark::Shaded);
        }
        self.drawing = Some(Drawing::of(&version));
        self.commit(version, Mark::Shaded);
    }

    pub(super) fn draw(&mut self, gesture: Gesture, placement: Placement) -> Option<Cue> {
        match gesture {
            Gesture::Press { at, right_button } => {
                let effect = match right_button {
                    true => Effect::Erase,
                    false => Effect::Paint(Brush::Shade),
                };
                self.cursor = None;
                self.stroke = Some(Stroke::new(placement.to_cells(at), effect));
            }
            Gesture::Drag(to) => {
                self.stroke.as_mut()?.extend(placement.to_cells(to));
                self.drawing = Some(Drawing::new(self.genre(), &self.painted()?));
            }
            Gesture::Release => return self.commit_drawing(self.painted()?),
            Gesture::Cancel => self.abandon_stroke(),
            Gesture::Hold | Gesture::MoveView { .. } => {}
        }
        None
    }

    pub(super) fn flip_at_cursor(&mut self) -> Option<Cue> {
        let cell = *self.cursor.get_or_insert_default();
        let mut drawing = self.draft.version().drawing.clone();
        drawing[cell] = Brush::Shade.mark_over(drawing[cell]);
        self.commit_drawing(drawing)
    }

    pub(super) fn abandon_stroke(&mut self) {
        self.stroke = None;
        if let Some(drawing) = &mut self.drawing {
            *drawing = Drawing::of(self.draft.version());
        }
    }

    fn commit_drawing(&mut self, drawing: Board) -> Option<Cue> {
        let puzzle = self.puzzle().clone();
        self.commit(Version { puzzle, drawing }, Mark::Shaded)
    }

    fn painted(&self) -> Option<Board> {
        let marks = self.stroke.as_ref()?.painted(StrokeContext {
            puzzle: &Puzzle::without_clues(self.genre(), self.puzzle().size()),
            marks: &Marks::from(self.draft.version().drawing.clone()),
            corral: false,
            in_view: self.camera.sight()?,
        });
        Some(marks.board)
    }
}
