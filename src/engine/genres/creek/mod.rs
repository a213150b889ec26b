//! Creek: connected water, and numbers on corners that count the banks they touch.

pub mod closed_form;

pub mod techniques;
pub mod twins;

mod generation;
mod model;
mod notation;
mod rules;

use crate::engine::deducer::Repertoire;
use crate::engine::grid::{Board, ClueSite, Pos};
use crate::engine::puzzle::rules::Violation;
use crate::engine::puzzle::{Count, Definition, Puzzle};
use crate::engine::solver::Model;

pub struct Creek;

impl Definition for Creek {
    fn id(&self) -> &'static str {
        "creek"
    }

    fn clue_site(&self) -> ClueSite {
        ClueSite::Corner
    }

    fn count(&self, board: &Board, at: Pos) -> Count {
        rules::count(board, at)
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
