//! What a scene is drawn from: an answer, and how it will be seen.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::{Chance, Sketch};
use crate::engine::{Board, Direction, Mark, Pos};

/// How much is worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Detail {
    Coarse,
    Medium,
    Fine,
}

impl Detail {
    /// For cells of this many points.
    pub fn at(cell: f32) -> Self {
        match cell {
            ..11.0 => Self::Coarse,
            ..28.0 => Self::Medium,
            _ => Self::Fine,
        }
    }

    /// A typical cell of its range, in points.
    pub fn cell(self) -> f32 {
        [7.0, 16.0, 60.0][self as usize]
    }
}

pub struct Site<'a> {
    pub answer: &'a Board,
    pub chance: Chance,
    pub detail: Detail,
    pub dark: bool,
    pub ground: Color32,
    /// The cells that the window covers. A thumbnail has no surroundings.
    pub surroundings: Option<Rect>,
}

impl Site<'_> {
    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, extent(self.answer))
    }

    /// The size of things in the surroundings, which would be specks round a large board if they
    /// kept to its cells.
    pub fn scale(&self) -> f32 {
        (extent(self.answer).max_elem() / 8.0).max(0.6).powf(0.75)
    }

    /// How much is worth drawing of something `size` cells across.
    pub fn detail_at(&self, size: f32) -> Detail {
        self.detail.max(Detail::at(self.detail.cell() * size))
    }

    /// The open cell on one side of `cell`, if there is one.
    pub fn open_beside(&self, cell: Pos, side: Direction) -> Option<Pos> {
        let next = self.answer.size().step(cell, side)?;
        (self.answer[next] == Mark::Open).then_some(next)
    }

    pub fn is_closed(&self, cell: Pos, side: Direction) -> bool {
        self.open_beside(cell, side).is_none()
    }

    /// The way out of an open cell that has only one.
    pub fn only_exit(&self, cell: Pos) -> Option<Direction> {
        let sides = Direction::ALL.into_iter();
        let mut exits = sides.filter(|&side| !self.is_closed(cell, side));
        exits.next().filter(|_| exits.next().is_none())
    }

    /// Covers the surroundings with squares, small enough for the front to be seen crossing them.
    pub fn lay_ground(&self, sketch: &mut Sketch, colour: impl Fn(Pos2) -> Color32) {
        let step = 0.6 * self.scale();
        let Some([cols, rows]) = self.lattice(step) else {
            return;
        };
        let corner = |col: i32, row: i32| {
            let at = pos2(col as f32, row as f32) * step;
            (at, colour(at))
        };
        for row in rows {
            sketch.wash(
                cols.clone()
                    .map(|col| [corner(col, row), corner(col, row + 1)]),
            );
        }
    }

    /// The columns and rows of points, `step` apart, that reach past the surroundings on all sides.
    pub fn lattice(&self, step: f32) -> Option<[RangeInclusive<i32>; 2]> {
        let window = self.surroundings? / step;
        Some([0, 1].map(|axis| window.min[axis].floor() as i32..=window.max[axis].ceil() as i32))
    }

    /// One spot in each square of side `gap` that lies in the surroundings, from the top down. None
    /// is within `clearance` of the board.
    pub fn scatter(&self, key: i32, gap: f32, clearance: f32) -> Vec<(Pos2, Chance)> {
        let Some([cols, rows]) = self.lattice(gap) else {
            return Vec::new();
        };
        let mut spots = Vec::new();
        for row in rows {
            for col in cols.clone() {
                let mut chance = self.chance.with(key).with(row).with(col);
                let at = (pos2(col as f32 + 0.5, row as f32 + 0.5) + chance.offset(0.42)) * gap;
                if self.bounds().distance_to_pos(at) > clearance {
                    spots.push((at, chance));
                }
            }
        }
        spots
    }
}

pub fn extent(answer: &Board) -> Vec2 {
    vec2(answer.size().width as f32, answer.size().height as f32)
}

pub fn centre(cell: Pos) -> Pos2 {
    pos2(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

pub fn towards(side: Direction) -> Vec2 {
    let (rows, cols) = side.delta();
    vec2(cols as f32, rows as f32)
}
