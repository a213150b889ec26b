//! Strokes, the mouse and the keyboard's cursor.

use super::{Cue, Session};
use crate::engine::{Clue, ClueSite, Direction, Mark, Pos};
use crate::play::board::corral;
use crate::play::board::marks::Marks;
use crate::play::input::geometry::Point;
use crate::play::input::gesture::Gesture;
use crate::play::input::stroke::{Brush, Effect, NoteTool, Stroke, StrokeContext};
use crate::play::input::view::{Viewport, cell_at, centre_of, nearest_corner};

/// How near the mouse must come to a Creek number to ask about it, in cells.
const HOVER_REACH: f32 = 0.3;

/// What a press does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tools {
    pub brush: Brush,
    /// The Notes brush's tool, while that is in hand in place of `brush`.
    pub note: Option<NoteTool>,
    /// Whether the settings offer the Notes brush.
    pub has_notes: bool,
    /// Whether a tap asks about the number on the nearest corner instead of marking a cell.
    pub inspecting: bool,
    /// Whether it draws lines on edges.
    pub corral: bool,
    /// Whether the right button has the open brush, or erases.
    pub right_button_opens: bool,
}

impl Tools {
    fn effect(&self, right_button: bool) -> Effect {
        match (right_button, self.note) {
            (false, Some(tool)) => Effect::Note(tool),
            (false, None) => Effect::Paint(self.brush),
            (true, None) if self.right_button_opens => Effect::Paint(Brush::Open),
            (true, _) => self.eraser(),
        }
    }

    fn eraser(&self) -> Effect {
        self.note.map_or(Effect::Erase, |_| Effect::EraseNotes)
    }
}

/// Where the player's attention is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    /// The clue that was last touched, or that the mouse or the cursor is on.
    pub inspected: Option<Pos>,
    /// The mouse, in cells.
    pub hover: Option<Point>,
    /// Hidden until a key is pressed.
    pub cursor: Option<Pos>,
    pub last_cell: Option<Pos>,
}

impl Session {
    /// A panel that rises over a zoomed board must not hide what it speaks of.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        if self.camera.set_viewport(viewport) && self.help.is_showing() {
            self.look_at_help();
        }
    }

    pub fn glide(&mut self, share: f32) {
        self.camera.glide(share);
    }

    /// The cell under a finger or a held button.
    pub fn touched_cell(&self) -> Option<Pos> {
        let stroke = self.stroke.as_ref().filter(|_| !self.is_finished())?;
        stroke.head(&self.game.puzzle)
    }

    /// The number whose meter is showing: the one asked about, or the one that the rules are
    /// being taught on.
    pub fn metered(&self) -> Option<Pos> {
        (self.focus.inspected).or_else(|| self.lesson()?.metered())
    }

    /// Whether holding the present press would erase something.
    pub fn hold_would_erase(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| {
            self.painted(&Stroke::new(stroke.origin(), self.tools.eraser())) != self.game.marks
        })
    }

    pub(super) fn follow(&mut self, gesture: Gesture) -> Option<Cue> {
        let placement = self.camera.placement()?;
        match gesture {
            Gesture::Press { at, right_button } => self.press(placement.to_cells(at), right_button),
            Gesture::Hold => return self.hold(),
            Gesture::Drag(to) if self.tools.inspecting => self.inspect(placement.to_cells(to)),
            Gesture::Drag(to) => {
                self.stroke.as_mut()?.extend(placement.to_cells(to));
                self.preview_stroke();
            }
            Gesture::Release => {
                let stroke = self.stroke.take()?;
                return self.play(self.painted(&stroke), stroke.head(&self.game.puzzle));
            }
            Gesture::Cancel => {
                self.abandon_stroke();
                self.focus.inspected = None;
            }
            Gesture::MoveView { from, to, scale } => {
                self.abandon_stroke();
                self.camera.shift(from, to, scale);
                self.focus.inspected = None;
            }
        }
        None
    }

    pub(super) fn abandon_stroke(&mut self) {
        if self.stroke.take().is_some() && self.position.marks != self.game.marks {
            self.show(self.game.marks.clone());
        }
    }

    pub(super) fn hover_at(&mut self, screen: Option<Point>) {
        let hover = screen.and_then(|at| Some(self.camera.placement()?.to_cells(at)));
        self.focus.hover = hover;
        if self.stroke.is_none() {
            self.focus.inspected = hover.and_then(|at| self.number_near(at, HOVER_REACH));
        }
    }

    pub(super) fn toggle_inspect(&mut self) {
        self.tools.inspecting =
            !self.tools.inspecting && self.genre().clue_site() == ClueSite::Corner;
        self.focus.inspected = None;
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (from, size) = (self.cursor_cell(), self.game.puzzle.size());
        self.put_cursor(size.step(from, direction).unwrap_or(from));
    }

    pub(super) fn put_cursor(&mut self, cell: Pos) {
        self.focus.cursor = Some(cell);
        self.inspect(centre_of(cell));
        self.camera.look_at([cell]);
    }

    pub(super) fn cycle_at_cursor(&mut self) -> Option<Cue> {
        if self.tools.note.is_none() {
            return self.mark_at_cursor(Brush::mark_over);
        }
        self.put_cursor(self.cursor_cell());
        self.note_by_key(self.cursor_cell(), None)
    }

    pub(super) fn mark_at_cursor(
        &mut self,
        mark_over: impl FnOnce(Brush, Mark) -> Mark,
    ) -> Option<Cue> {
        let cell = self.cursor_cell();
        self.put_cursor(cell);
        let mut marks = self.game.marks.clone();
        let board = &self.position.board;
        let mark = mark_over(self.tools.brush, board[cell]);
        if mark != board[cell] && !self.game.puzzle.is_given(cell) {
            corral::set_cells(&mut marks, &[cell], mark);
        }
        self.play(marks, Some(cell))
    }

    pub(super) fn line_at_cursor(&mut self, side: Direction) -> Option<Cue> {
        let cell = self.cursor_cell();
        self.put_cursor(cell);
        if self.tools.note.is_some() {
            return self.note_by_key(cell, Some(side));
        }
        let edge = self.tools.corral.then(|| corral::edge_of(cell, side))?;
        let mut marks = self.game.marks.clone();
        marks.set_line(edge, self.tools.brush.line_over(marks.line(edge)));
        self.play(marks, Some(cell))
    }

    fn cursor_cell(&self) -> Pos {
        let focus = self.focus;
        focus.cursor.or(focus.last_cell).unwrap_or_default()
    }

    fn press(&mut self, at: Point, right_button: bool) {
        self.abandon_stroke();
        self.focus.cursor = None;
        self.camera.stop();
        self.inspect(at);
        let effect = self.tools.effect(right_button);
        self.stroke = (!self.tools.inspecting).then(|| Stroke::new(at, effect));
    }

    /// With nothing under it to erase, a hold is only a slow tap or the start of a drag.
    fn hold(&mut self) -> Option<Cue> {
        if !self.hold_would_erase() {
            return None;
        }
        self.stroke.as_mut()?.effect = self.tools.eraser();
        self.preview_stroke();
        Some(Cue::LongPress)
    }

    fn inspect(&mut self, at: Point) {
        self.focus.inspected = self.number_near(at, if self.tools.inspecting { 1.0 } else { 0.0 });
    }

    /// The number in the cell under `at` in Cave, or on a corner within `reach` of it in Creek.
    fn number_near(&self, at: Point, reach: f32) -> Option<Pos> {
        let puzzle = &self.game.puzzle;
        let spot = match self.genre().clue_site() {
            ClueSite::Cell => cell_at(puzzle.size(), at)?,
            ClueSite::Corner => nearest_corner(puzzle.size(), at)
                .filter(|&corner| at.distance(centre_of(corner) - Point::splat(0.5)) < reach)?,
        };
        matches!(puzzle.clue(spot), Some(Clue::Number(_))).then_some(spot)
    }

    fn painted(&self, stroke: &Stroke) -> Marks {
        self.allowed(stroke.painted(StrokeContext {
            in_view: self.camera.sight().unwrap_or_default(),
            puzzle: &self.game.puzzle,
            marks: &self.game.marks,
            corral: self.tools.corral,
        }))
    }

    fn preview_stroke(&mut self) {
        if let Some(marks) = self.stroke.as_ref().map(|stroke| self.painted(stroke))
            && marks != self.position.marks
        {
            self.show(marks);
        }
    }
}
