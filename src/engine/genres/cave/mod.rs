//! Cave: one connected cave, walls that reach the border, and numbers that count what they see.

pub mod census;
pub mod chequer;
pub mod rules;
pub mod stamp;
pub mod techniques;

mod generation;
mod model;

use crate::engine::deducer::Repertoire;
use crate::engine::grid::{Board, ClueSite, Pos};
use crate::engine::puzzle::notation::Notation;
use crate::engine::puzzle::rules::Violation;
use crate::engine::puzzle::{Count, Definition, Puzzle};
use crate::engine::solver::Model;

pub struct Cave;

impl Definition for Cave {
    fn id(&self) -> &'static str {
        "cave"
    }

    fn clue_site(&self) -> ClueSite {
        ClueSite::Cell
    }

    fn has_boundary(&self) -> bool {
        true
    }

    fn count(&self, board: &Board, at: Pos) -> Count {
        rules::Sight::new(board, at).count()
    }

    fn violations(&self, puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
        rules::violations(puzzle, board)
    }

    fn constrain(&self, model: &mut Model, puzzle: &Puzzle) {
        model::constrain(model, puzzle);
    }

    fn techniques(&self) -> &'static Repertoire {
        &techniques::REPERTOIRE
    }
}

impl Notation for Cave {
    fn aliases(&self) -> &'static [&'static str] {
        &["bag", "corral", "correl"]
    }
}
