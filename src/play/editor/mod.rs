//! A draft while it is on screen: its clues are entered, or an answer is drawn for them.

mod drawing;
mod entering;
#[cfg(test)]
mod tests;

pub use drawing::Drawing;

use super::input::camera::Camera;
use super::input::gesture::Gesture;
use super::input::stroke::Stroke;
use super::input::view::Viewport;
use super::progress::draft::{Draft, Version};
use super::session::{Command, Cue};
use crate::engine::setting::{Appraisal, Spares};
use crate::engine::{Board, Clue, Genre, Mark, Pos, Puzzle, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// One that every board takes: a gesture, the view, the cursor, Undo or Redo.
    Board(Command),
    Digit(u8),
    /// Enters a `?`.
    Unknown,
    Erase,
    Resize(Size),
    /// Takes away the clues, or the drawing if that is on show.
    Clear,
    /// Puts these in place of the clues, and shows their answer.
    SetClues(Puzzle),
    ToggleDrawing,
    ToggleAnswer,
    ToggleSpares,
}

#[derive(Debug)]
pub struct Editor {
    draft: Draft,
    camera: Camera,
    /// A place for a clue or, on the drawing, a cell.
    cursor: Option<Pos>,
    /// Present while another digit may follow, with the clue that the first took the place of.
    typed_over: Option<Option<Clue>>,
    /// Present while it is on show in place of the clues.
    drawing: Option<Drawing>,
    stroke: Option<Stroke>,
    /// That of the last clues stays up while the next is found, so that the board does not flicker.
    appraisal: Option<Appraisal>,
    spares: Option<Spares>,
    wants_spares: bool,
    /// Off at first, since a player who copies a puzzle has yet to solve it.
    wants_answer: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let version = draft.version();
        let is_being_drawn = version.has_drawing() && !version.has_clues();
        Self {
            drawing: is_being_drawn.then(|| Drawing::of(version)),
            draft,
            camera: Camera::default(),
            cursor: None,
            typed_over: None,
            stroke: None,
            appraisal: None,
            spares: None,
            wants_spares: false,
            wants_answer: false,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.draft.puzzle()
    }

    pub fn genre(&self) -> Genre {
        self.puzzle().genre()
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn cursor(&self) -> Option<Pos> {
        self.cursor
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        self.drawing.as_ref()
    }

    pub fn appraisal(&self) -> Option<&Appraisal> {
        self.appraisal.as_ref()
    }

    pub fn wants_answer(&self) -> bool {
        self.wants_answer
    }

    pub fn shown_answer(&self) -> Option<&Board> {
        match &self.appraisal {
            Some(Appraisal::One { answer, .. }) if self.wants_answer => Some(answer),
            _ => None,
        }
    }

    pub fn wants_spares(&self) -> bool {
        self.wants_spares
    }

    pub fn spares(&self) -> Option<&Spares> {
        self.spares.as_ref().filter(|_| self.wants_spares)
    }

    pub fn receive_appraisal(&mut self, appraisal: Option<Appraisal>) {
        (self.appraisal, self.spares) = (appraisal, None);
    }

    pub fn receive_spares(&mut self, spares: Spares) {
        self.spares = Some(spares);
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.camera.set_viewport(viewport);
    }

    /// Takes up the draft as it is stored, which a new name or another window may have changed.
    pub fn follow(&mut self, stored: &Draft) {
        if stored.version() == self.draft.version() {
            self.draft = stored.clone();
        } else {
            self.typed_over = None;
            self.alter(|draft| *draft = stored.clone());
        }
    }

    fn apply(&mut self, command: Command) -> Option<Cue> {
        match command {
            Command::Gesture(gesture) => return self.follow_gesture(gesture),
            Command::Zoom(scale) => self.camera.zoom(scale, self.cursor),
            Command::Fit => self.camera.fit(),
            Command::MoveCursor(direction) => {
                let step = |from| self.places().step(from, direction).unwrap_or(from);
                self.put_cursor(self.cursor.map(step).unwrap_or_default());
            }
            Command::PutCursor(at) if self.places().contains(at) => self.put_cursor(at),
            Command::CycleAtCursor if self.drawing.is_some() => return self.flip_at_cursor(),
            Command::CycleAtCursor => self.advance_cursor(),
            Command::Undo => return self.alter(Draft::undo).then_some(Cue::Undone),
            Command::Redo => return self.alter(Draft::redo).then_some(Cue::Undone),
            _ => {}
        }
        // At once, since the editor's view does not glide.
        self.camera.glide(1.0);
        None
    }

    pub fn edit(&mut self, edit: Edit) -> Option<Cue> {
        if !matches!(edit, Edit::Digit(_) | Edit::Board(Command::Hover(_))) {
            self.typed_over = None;
        }
        let version = self.draft.version();
        match edit {
            Edit::Board(command) => return self.apply(command),
            Edit::Digit(_) | Edit::Unknown | Edit::Erase if self.drawing.is_some() => {}
            Edit::Digit(digit) => return self.enter_digit(digit),
            Edit::Unknown => return self.enter_unknown(),
            Edit::Erase => return self.enter(None),
            Edit::Resize(size) => return self.commit(version.resized(size), Mark::Open),
            Edit::Clear => {
                let (size, mut version) = (version.puzzle.size(), version.clone());
                match self.drawing {
                    Some(_) => version.drawing = Board::blank(size),
                    None => version.puzzle = Puzzle::without_clues(self.genre(), size),
                }
                return self.commit(version, Mark::Blank);
            }
            // Another window may have resized the draft meanwhile.
            Edit::SetClues(puzzle) if puzzle.size() != version.puzzle.size() => {}
            Edit::SetClues(puzzle) => {
                let drawing = version.drawing.clone();
                (self.drawing, self.cursor, self.wants_answer) = (None, None, true);
                self.commit(Version { puzzle, drawing }, Mark::Open);
                return Some(Cue::Praise);
            }
            Edit::ToggleDrawing => self.toggle_drawing(),
            Edit::ToggleAnswer => self.wants_answer ^= true,
            Edit::ToggleSpares => self.wants_spares ^= true,
        }
        None
    }

    fn follow_gesture(&mut self, gesture: Gesture) -> Option<Cue> {
        let placement = self.camera.placement()?;
        match gesture {
            Gesture::MoveView { from, to, scale } => {
                self.abandon_stroke();
                self.camera.shift(from, to, scale);
                None
            }
            _ if self.drawing.is_some() => self.draw(gesture, placement),
            _ => self.point(gesture, placement),
        }
    }

    /// Where the cursor can go.
    pub fn places(&self) -> Size {
        match self.drawing {
            Some(_) => self.puzzle().size(),
            None => self.genre().clue_lattice(self.puzzle().size()),
        }
    }

    fn put_cursor(&mut self, at: Pos) {
        self.cursor = Some(at);
        self.camera.look_at([at]);
    }

    /// `mark` chooses the sound.
    fn commit(&mut self, version: Version, mark: Mark) -> Option<Cue> {
        let has_changed = self.alter(|draft| draft.change(version));
        has_changed.then_some(Cue::Marked(mark))
    }

    /// Every change to the draft goes through here.
    fn alter<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let before = (self.genre(), self.puzzle().size());
        let outcome = change(&mut self.draft);
        if before != (self.genre(), self.puzzle().size()) {
            self.receive_appraisal(None);
            self.cursor = None;
            self.camera.fit();
        }
        self.abandon_stroke();
        outcome
    }
}
