//! Cell fills, the grid, and the marks that are not yet for good.

use std::cmp::Reverse;

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::BoardPainter;
use crate::engine::grid::regions::regions;
use crate::engine::{Board, Mark, Pos};
use crate::ui::palette::PIECES;

/// Below this size a cell's dot or wave is only noise.
const SMALLEST_GLYPH_CELL: f32 = 11.0;

impl BoardPainter {
    /// Tiles, and a dot or wave on each open cell that does not hold a number.
    pub fn cells(&self, board: &Board, holds_number: impl Fn(Pos) -> bool) {
        self.tiles(|cell| board[cell]);
        self.glyphs(|cell| board[cell] == Mark::Open && !holds_number(cell));
    }

    pub(super) fn fills(&self, mark: impl Fn(Pos) -> Mark) {
        let cells = self.visible(self.size);
        self.quads(cells.map(|cell| (cell, self.terrain.fill(mark(cell)))));
    }

    pub fn tint(&self, cells: impl IntoIterator<Item = Pos>, colour: Color32) {
        self.quads(cells.into_iter().map(|cell| (cell, colour)));
    }

    /// One mesh with hard edges, since smoothed rectangles would leave seams.
    pub fn quads(&self, cells: impl IntoIterator<Item = (Pos, Color32)>) {
        let mut mesh = Mesh::default();
        for (cell, colour) in cells {
            mesh.add_colored_rect(self.rect(cell), colour);
        }
        self.painter.add(mesh);
    }

    pub(super) fn grid(&self) {
        let (bounds, Stroke { width, color }) = (self.bounds(), self.grid_line());
        let mut mesh = Mesh::default();
        let rows =
            (0..=self.size.height).map(|row| (Pos::new(row, 0), vec2(bounds.width(), width)));
        let cols =
            (0..=self.size.width).map(|col| (Pos::new(0, col), vec2(width, bounds.height())));
        for (start, size) in rows.chain(cols) {
            mesh.add_colored_rect(Rect::from_min_size(self.corner(start), size), color);
        }
        self.painter.add(mesh);
    }

    pub(super) fn grid_line(&self) -> Stroke {
        // A middle grey shows on the palest and the darkest cell alike.
        let colour = Color32::from_gray(112).gamma_multiply(0.32);
        Stroke::new(self.in_whole_pixels(self.weight(0.02, 0.0, 1.0)), colour)
    }

    pub fn glyphs(&self, has_glyph: impl Fn(Pos) -> bool) {
        for cell in self.visible(self.size).filter(|&cell| has_glyph(cell)) {
            self.glyph(self.rect(cell).center(), 1.0);
        }
    }

    pub(super) fn glyph(&self, centre: Pos2, scale: f32) {
        if self.cell >= SMALLEST_GLYPH_CELL {
            self.look.glyph(self, centre, self.cell * scale);
        }
    }

    /// A trial's mark: a tile that leaves a rim of blank round it.
    pub fn pencilled(&self, cell: Pos, mark: Mark) {
        let tile = self.rect(cell).shrink(self.cell * 0.17);
        let rim = Stroke::new(self.weight(0.025, 0.7, 1.5), self.palette.soft_ink);
        let (radius, fill) = (self.cell * 0.14, self.terrain.fill(mark));
        self.painter
            .rect(tile, radius, fill, rim, StrokeKind::Inside);
        if mark == Mark::Open {
            self.glyph(tile.center(), 0.8);
        }
    }

    /// Tints each piece of cave or water but the largest.
    pub fn pieces(&self, board: &Board) {
        let pieces = regions(self.size, |cell| board[cell] == Mark::Open);
        let largest = (0..pieces.len()).min_by_key(|&index| Reverse(pieces[index].len()));
        let colours = PIECES.iter().cycle();
        for (index, (piece, colour)) in pieces.into_iter().zip(colours).enumerate() {
            if Some(index) != largest {
                self.tint(piece, colour.gamma_multiply(0.45));
            }
        }
    }

    /// Lights the row and the column of a cell, which show where a thumb hides the cell itself.
    pub fn crosshair(&self, cell: Pos) {
        let (rect, bounds) = (self.rect(cell), self.bounds());
        let light = self.terrain.accent.gamma_multiply(0.18);
        let row = Rect::from_x_y_ranges(bounds.x_range(), rect.y_range());
        let column = Rect::from_x_y_ranges(rect.x_range(), bounds.y_range());
        self.painter.rect_filled(row, 0.0, light);
        self.painter.rect_filled(column, 0.0, light);
    }
}
