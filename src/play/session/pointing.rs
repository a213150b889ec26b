//! Strokes, the keyboard's cursor and the view.

use super::{Cue, Help, Session};
use crate::engine::{Clue, ClueSite, Direction, Mark, Pos};
use crate::play::board::corral;
use crate::play::board::marks::Marks;
use crate::play::input::geometry::{Area, Point};
use crate::play::input::gesture::Gesture;
use crate::play::input::stroke::{Brush, Stroke, StrokeContext};
use crate::play::input::view::{Placement, Viewport, cell_at, centre_of, nearest_corner};

/// How near the mouse must come to a Creek number to ask about it, in cells.
const HOVER_REACH: f32 = 0.3;

impl Session {
    /// A panel that rises over a zoomed board must not hide what it speaks of.
    pub fn set_viewport(&mut self, viewport: Viewport) {
        if self.viewport.replace(viewport) != Some(viewport) && !matches!(self.help, Help::None) {
            self.look_at_help();
        }
    }

    fn placement(&self) -> Option<Placement> {
        Some(self.view.place(self.viewport.as_ref()?))
    }

    /// In points, as the last frame showed it.
    pub fn cell_side(&self) -> Option<f32> {
        Some(self.placement()?.cell)
    }

    pub fn is_zoomed(&self) -> bool {
        self.viewport
            .is_some_and(|viewport| self.view.is_zoomed(&viewport))
    }

    /// The cell under a finger or a held button.
    pub fn touched_cell(&self) -> Option<Pos> {
        self.stroke
            .as_ref()
            .filter(|_| !self.is_locked())?
            .head(&self.game.puzzle)
    }

    /// Whether holding the present press would erase something.
    pub fn hold_would_erase(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| {
            self.painted(&Stroke::new(stroke.origin(), true)) != self.game.marks
        })
    }

    /// Moves the view `share` of the way to wherever it was last sent.
    pub fn glide(&mut self, share: f32) {
        let (Some(goal), Some(viewport)) = (self.view_goal, self.viewport) else {
            self.view_goal = None;
            return;
        };
        self.view = self.view.towards(goal, share);
        if self
            .view
            .place(&viewport)
            .origin
            .distance(goal.place(&viewport).origin)
            < 0.5
        {
            (self.view, self.view_goal) = (goal, None);
        }
    }

    /// Sends the view to `cells`, if they are out of sight.
    pub(super) fn look_at(&mut self, cells: impl IntoIterator<Item = Pos>) {
        let goal = self
            .viewport
            .map(|viewport| self.view.showing(&viewport, cells));
        self.view_goal = goal.filter(|&goal| goal != self.view);
    }

    pub(super) fn follow(&mut self, gesture: Gesture) -> Option<Cue> {
        let placement = self.placement()?;
        match gesture {
            Gesture::Press { at, erasing } => self.press(placement.to_cells(at), erasing),
            Gesture::Hold => return self.hold(),
            Gesture::Drag(to) if self.inspecting => self.inspect(placement.to_cells(to)),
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
                self.inspected = None;
            }
            Gesture::MoveView { from, to, scale } => {
                self.abandon_stroke();
                self.view_goal = None;
                self.view.shift(&self.viewport?, from, to, scale);
                self.inspected = None;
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
        self.hover = screen
            .zip(self.placement())
            .map(|(at, placement)| placement.to_cells(at));
        if self.stroke.is_none() {
            self.inspected = self.hover.and_then(|at| self.number_near(at, HOVER_REACH));
        }
    }

    pub(super) fn toggle_inspect(&mut self) {
        self.inspecting = !self.inspecting && self.genre().clue_site() == ClueSite::Corner;
        self.inspected = None;
    }

    pub(super) fn zoom(&mut self, scale: f32) {
        if let Some(viewport) = self.viewport {
            let middle = viewport.area.centre();
            self.view.shift(&viewport, middle, middle, scale);
            self.look_at(self.cursor);
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let from = self.cursor_cell();
        self.put_cursor(
            self.game
                .puzzle
                .size()
                .step(from, direction)
                .unwrap_or(from),
        );
    }

    pub(super) fn put_cursor(&mut self, cell: Pos) {
        self.cursor = Some(cell);
        self.inspected = match self.genre().clue_site() {
            ClueSite::Corner if self.inspecting => self.number_near(centre_of(cell), 1.0),
            _ => self.number_near(centre_of(cell), 0.0),
        };
        self.look_at([cell]);
    }

    pub(super) fn mark_at_cursor(
        &mut self,
        mark_over: impl FnOnce(Brush, Mark) -> Mark,
    ) -> Option<Cue> {
        let cell = self.cursor_cell();
        self.put_cursor(cell);
        let mut marks = self.game.marks.clone();
        let board = &self.position.board;
        let mark = mark_over(self.brush, board[cell]);
        if mark != board[cell] && !self.game.puzzle.is_given(cell) {
            corral::set_cells(&mut marks, &[cell], mark);
        }
        self.play(marks, Some(cell))
    }

    pub(super) fn line_at_cursor(&mut self, side: Direction) -> Option<Cue> {
        let cell = self.cursor_cell();
        self.put_cursor(cell);
        let edge = self.corral.then(|| corral::edge_of(cell, side))?;
        let mut marks = self.game.marks.clone();
        marks.set_line(edge, self.brush.line_over(marks.line(edge)));
        self.play(marks, Some(cell))
    }

    fn cursor_cell(&self) -> Pos {
        self.cursor.or(self.last_cell).unwrap_or_default()
    }

    fn press(&mut self, at: Point, erasing: bool) {
        self.abandon_stroke();
        (self.cursor, self.view_goal) = (None, None);
        self.inspect(at);
        self.stroke = (!self.inspecting).then(|| Stroke::new(at, erasing));
    }

    /// With nothing under it to erase, a hold is only a slow tap or the start of a drag.
    fn hold(&mut self) -> Option<Cue> {
        if !self.hold_would_erase() {
            return None;
        }
        self.stroke.as_mut()?.erasing = true;
        self.preview_stroke();
        Some(Cue::LongPress)
    }

    fn inspect(&mut self, at: Point) {
        self.inspected = self.number_near(at, if self.inspecting { 1.0 } else { 0.0 });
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
        let in_view = self.viewport.map(|viewport| {
            let (placement, Area { min, max }) = (self.view.place(&viewport), viewport.area);
            let [min, max] = [min, max].map(|corner| placement.to_cells(corner));
            Area { min, max }
        });
        self.allowed(stroke.painted(StrokeContext {
            in_view: in_view.unwrap_or_default(),
            puzzle: &self.game.puzzle,
            marks: &self.game.marks,
            brush: self.brush,
            corral: self.corral,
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
