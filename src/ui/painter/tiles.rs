//! Cells in relief. A blank is a flat tile, a shaded cell a raised one, and open cells run together
//! into a floor that lies below both. Each keeps its terrain's colour over nearly all its face.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Color32, Mesh, Rect, Shape, vec2};

use super::BoardPainter;
use crate::engine::{Direction, Mark, Pos};

/// Relief would not show on smaller cells, and would cost too much on more. They are drawn flat.
const SMALLEST_CELL: f32 = 13.0;
const MOST_CELLS: f32 = 1200.0;
/// In cells.
const ROUNDING: f32 = 0.13;
const SHADOW_LENGTH: f32 = 0.28;

impl BoardPainter {
    pub fn tiles(&self, mark: impl Fn(Pos) -> Mark) {
        if !self.has_relief() {
            self.fills(mark);
            return self.grid();
        }
        let cells = || self.visible(self.size).map(|cell| (cell, mark(cell)));
        self.quads(cells().map(|(cell, mark)| (cell, self.bed(mark))));
        let (mut floor, mut tiles) = (Mesh::default(), Vec::new());
        for (cell, own) in cells() {
            match own {
                Mark::Open => self.add_floor(&mut floor, cell, &mark),
                _ => tiles.extend(self.tile(self.tile_rect(cell), own)),
            }
        }
        self.painter.add(floor);
        self.painter.extend(tiles);
    }

    /// A mark `share` of the way into its cell, over the mark that it replaces. A tile springs a
    /// little past its size, and the floor spreads to the cell's edges.
    pub fn settling(&self, cell: Pos, mark: Mark, share: f32) {
        let (rect, eased) = (self.rect(cell), easing::cubic_out(share));
        if mark == Mark::Open || !self.has_relief() {
            let patch = rect.scale_from_center(0.45 + 0.55 * eased);
            let (radius, fill) = (self.cell * 0.3 * (1.0 - eased), self.terrain.fill(mark));
            self.painter.rect_filled(patch, radius, fill);
        } else {
            self.tint([cell], self.bed(mark).gamma_multiply(eased));
            let spring = easing::back_out(share);
            let tile = self.tile_rect(cell).scale_from_center(0.4 + 0.6 * spring);
            self.painter.extend(self.tile(tile, mark));
        }
    }

    pub(super) fn has_relief(&self) -> bool {
        let in_view = self.bounds().intersect(self.painter.clip_rect());
        self.cell >= SMALLEST_CELL && in_view.area() <= MOST_CELLS * self.cell * self.cell
    }

    /// What fills a cell to its edges: a flat fill, the floor, or what shows between tiles.
    pub(super) fn bed(&self, mark: Mark) -> Color32 {
        if mark == Mark::Open || !self.has_relief() {
            return self.terrain.fill(mark);
        }
        self.terrain.blank.lerp_to_gamma(self.backdrop, 0.7)
    }

    fn tile_rect(&self, cell: Pos) -> Rect {
        let gap = self.in_whole_pixels(self.weight(0.022, 0.5, 2.0));
        self.rect(cell).shrink(gap)
    }

    fn tile(&self, rect: Rect, mark: Mark) -> impl Iterator<Item = Shape> + use<> {
        let (face, radius) = (self.terrain.fill(mark), rect.width() * ROUNDING);
        let slab = |rect, fill| Some(Shape::rect_filled(rect, radius, fill));
        let slabs = if mark == Mark::Shaded {
            let rise = self.weight(0.075, 1.0, 5.0);
            let top = rect.with_max_y(rect.bottom() - rise);
            [
                slab(rect, face.lerp_to_gamma(Color32::BLACK, 0.42)),
                slab(top, face.lerp_to_gamma(Color32::WHITE, 0.2)),
                slab(top.with_min_y(top.top() + rise * 0.55), face),
            ]
        } else {
            // A blank may be close to the page in colour, and must still be easy to count.
            let rim = face.blend(self.grid_line().color.gamma_multiply(0.8));
            let inner = rect.shrink(self.grid_line().width);
            [slab(rect, rim), slab(inner, face), None]
        };
        slabs.into_iter().flatten()
    }

    /// The lines that let open cells be counted, and the shadow of a raised tile above.
    fn add_floor(&self, mesh: &mut Mesh, cell: Pos, mark: impl Fn(Pos) -> Mark) {
        let (rect, line) = (self.rect(cell), self.grid_line());
        let beside = |side| self.size.step(cell, side).map(&mark);
        let strip = |width, height| Rect::from_min_size(rect.min, vec2(width, height));
        if beside(Direction::Left) == Some(Mark::Open) {
            mesh.add_colored_rect(strip(line.width, rect.height()), line.color);
        }
        match beside(Direction::Up) {
            Some(Mark::Open) => mesh.add_colored_rect(strip(rect.width(), line.width), line.color),
            Some(Mark::Shaded) => {
                let shadow = strip(rect.width(), self.cell * SHADOW_LENGTH);
                mesh.add_colored_rect(shadow, Color32::TRANSPARENT);
                let upper_corners = mesh.vertices.iter_mut().rev().skip(2).take(2);
                upper_corners.for_each(|corner| corner.color = Color32::from_black_alpha(56));
            }
            _ => {}
        }
    }
}
