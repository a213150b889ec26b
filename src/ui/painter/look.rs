//! What a painter has to be told about a genre.

use bevy_egui::egui::Pos2;

use super::{BoardPainter, ClueLook};
use crate::engine::{Board, Genre, Pos};
use crate::ui::palette::Terrain;

pub trait BoardLook {
    fn genre(&self) -> Genre;
    fn terrain(&self, dark: bool) -> &'static Terrain;
    /// The sign on an open cell, for a cell of this `side`.
    fn glyph(&self, painter: &BoardPainter, centre: Pos2, side: f32);
    /// The radius of a clue's disc, and the height of its number.
    fn clue_size(&self, painter: &BoardPainter) -> (f32, f32);
    /// What lies under a number that nothing points at.
    fn clue_ground(&self, _: &BoardPainter, _centre: Pos2, _radius: f32, _: ClueLook) {}
    /// The full-grown line between open and shaded cells.
    fn boundary(&self, _: &BoardPainter, _: &Board) {}
    /// What the number at `at` counts.
    fn meter(&self, painter: &BoardPainter, board: &Board, at: Pos);
    /// The moment `share` of the way through the flourish for a board finished by a move at `origin`.
    fn flourish(&self, painter: &BoardPainter, board: &Board, origin: Pos, share: f32);
}
