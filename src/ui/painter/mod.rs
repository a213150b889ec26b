//! Draws any board from plain data: games, thumbnails, lessons and field notes alike.
//!
//! A picture is built in layers, bottom first: cells, the boundary, a diagram, overlays, clues.

mod annotations;
mod boundary;
mod cells;
mod clues;
mod diagram;
mod look;
mod overlays;
mod sum_layout;
mod sums;
mod tiles;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};

pub use annotations::note_sign;
pub use boundary::Growth;
pub use clues::ClueLook;
pub use look::BoardLook;

use super::palette::{Palette, Terrain};
use super::theme::{Appearance, palette};
use crate::engine::grid::ClueSite;
use crate::engine::puzzle::rules::is_finished;
use crate::engine::{Board, Clue, Edge, Genre, Pos, Puzzle, Size};
use crate::play::input::geometry::Point;
use crate::play::input::view::{Placement, Viewport};

pub struct BoardPainter {
    pub painter: Painter,
    pub palette: &'static Palette,
    pub terrain: &'static Terrain,
    /// The side of a cell, in points.
    pub cell: f32,
    /// What lies behind the board, and shows where the boundary rounds one of its corners.
    backdrop: Color32,
    pub genre: Genre,
    look: &'static dyn BoardLook,
    pub size: Size,
    origin: Pos2,
    pixels_per_point: f32,
}

impl BoardPainter {
    pub fn placed(
        ui: &Ui,
        clip: Rect,
        look: &'static dyn BoardLook,
        size: Size,
        placement: Placement,
    ) -> Self {
        let Appearance {
            palette, terrain, ..
        } = Appearance::of(ui.ctx());
        Self {
            painter: ui.painter().with_clip_rect(clip),
            palette,
            terrain: terrain.unwrap_or(look.terrain(palette.is_dark)),
            cell: placement.cell,
            backdrop: palette.page,
            genre: look.genre(),
            look,
            size,
            origin: pos2(placement.origin.x, placement.origin.y),
            pixels_per_point: ui.pixels_per_point(),
        }
    }

    /// A board on a card, as large as fits in `rect` with its clues.
    pub fn fitted(ui: &Ui, rect: Rect, look: &'static dyn BoardLook, size: Size) -> Self {
        Self::with_margin(ui, rect, look, size, Viewport::margin(look.genre()))
    }

    /// The same with no room for clues on its border.
    pub fn bare(ui: &Ui, rect: Rect, look: &'static dyn BoardLook, size: Size) -> Self {
        Self::with_margin(ui, rect, look, size, 0.0)
    }

    /// Paints the shape of a board, without clues, as large as fits in `rect` on a card.
    pub fn thumbnail(ui: &Ui, rect: Rect, look: &'static dyn BoardLook, board: &Board) {
        if ui.is_rect_visible(rect) {
            let painter = Self::bare(ui, rect.shrink(1.0), look, board.size());
            if painter.has_relief() {
                painter.tiles(|cell| board[cell]);
            } else {
                painter.fills(|cell| board[cell]);
            }
            painter.boundary_of(board);
        }
    }

    fn with_margin(
        ui: &Ui,
        rect: Rect,
        look: &'static dyn BoardLook,
        size: Size,
        margin: f32,
    ) -> Self {
        let cells = vec2(size.width as f32, size.height as f32);
        let extent = cells + Vec2::splat(2.0 * margin);
        let cell = (rect.size() / extent).min_elem().max(0.1);
        let origin = rect.center() - cells * cell / 2.0;
        let origin = Point::new(origin.x, origin.y);
        Self {
            backdrop: palette(ui).card,
            ..Self::placed(ui, ui.clip_rect(), look, size, Placement { origin, cell })
        }
    }

    /// A still picture of a position, with no overlays.
    pub fn position(&self, puzzle: &Puzzle, board: &Board) {
        self.cells(board, |cell| puzzle.is_given(cell));
        self.boundary_of(board);
        self.clues(puzzle, |at| {
            ClueLook::plain(match puzzle.clue(at) {
                Some(Clue::Number(number)) => is_finished(puzzle, board, at, number.into()),
                _ => false,
            })
        });
    }

    pub fn boundary_of(&self, board: &Board) {
        self.look.boundary(self, board);
    }

    pub fn meter(&self, board: &Board, at: Pos) {
        self.look.meter(self, board, at);
    }

    pub fn flourish(&self, board: &Board, origin: Pos, share: f32) {
        self.look.flourish(self, board, origin, share);
    }

    /// The grid corner at the top left of a cell, on a whole pixel.
    pub fn corner(&self, at: Pos) -> Pos2 {
        (self.origin + vec2(at.col as f32, at.row as f32) * self.cell)
            .round_to_pixels(self.pixels_per_point)
    }

    pub fn rect(&self, cell: Pos) -> Rect {
        let beyond = Pos::new(cell.row + 1, cell.col + 1);
        Rect::from_min_max(self.corner(cell), self.corner(beyond))
    }

    pub fn bounds(&self) -> Rect {
        let last = Pos::new(self.size.height, self.size.width);
        Rect::from_min_max(self.corner(Pos::default()), self.corner(last))
    }

    pub fn clue_centre(&self, at: Pos) -> Pos2 {
        match self.genre.clue_site() {
            ClueSite::Cell => self.rect(at).center(),
            ClueSite::Corner => self.corner(at),
        }
    }

    fn segment(&self, edge: Edge) -> [Pos2; 2] {
        edge.ends().map(|end| self.corner(end))
    }

    /// The positions of `lattice` that the clip can show, which on a zoomed board is few of them.
    fn visible(&self, lattice: Size) -> impl Iterator<Item = Pos> + use<> {
        let clip = self.painter.clip_rect();
        let [first, last] = [clip.min, clip.max].map(|end| (end - self.origin) / self.cell);
        let span = |first: f32, last: f32, count: usize| {
            first as usize..(last as usize).saturating_add(2).min(count)
        };
        let cols = span(first.x, last.x, lattice.width);
        span(first.y, last.y, lattice.height)
            .flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }

    /// At least one.
    fn in_whole_pixels(&self, points: f32) -> f32 {
        (points * self.pixels_per_point).round().max(1.0) / self.pixels_per_point
    }

    /// A line width that keeps in step with the cells, within limits in points.
    pub fn weight(&self, share: f32, least: f32, most: f32) -> f32 {
        (self.cell * share).clamp(least, most)
    }
}
