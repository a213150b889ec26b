//! What the last frame showed, as far as input needs to know. `ui` fills it in.

use bevy::prelude::*;

use crate::play::input::geometry::Point;
use crate::play::input::targets::{Target, topmost};
use crate::play::input::view::{Viewport, nearest_corner};

#[derive(Resource)]
pub struct PressAreas {
    /// Where a press reaches the board: nowhere on other screens, or under a dialog.
    pub board: Option<Viewport>,
    /// Everything that takes a press, from the bottom up.
    pub targets: Vec<Target>,
    /// Window units per point.
    pub scale: f32,
    /// Pixels per window unit.
    pub density: f32,
    /// Whether Space and Enter belong to a control that was reached with Tab.
    pub control_has_focus: bool,
}

impl Default for PressAreas {
    fn default() -> Self {
        Self {
            board: None,
            targets: Vec::new(),
            scale: 1.0,
            density: 1.0,
            control_has_focus: false,
        }
    }
}

impl PressAreas {
    pub fn point(&self, position: Vec2) -> Point {
        // Keeps arithmetic finite whatever a driver reports.
        let position = position.max(Vec2::splat(-1e5)).min(Vec2::splat(1e5)) / self.scale;
        Point::new(position.x, position.y)
    }

    pub fn is_board(&self, at: Point) -> bool {
        topmost(&self.targets, at).is_some_and(|target| target.cells.is_some())
    }

    /// Within half a cell of the board counts as on it, for the sake of Corral's outer lines.
    pub fn is_on_cells(&self, at: Point) -> bool {
        let placement = topmost(&self.targets, at).and_then(|target| target.cells);
        let corner = || nearest_corner(self.board?.size, placement?.to_cells(at));
        corner().is_some()
    }
}
