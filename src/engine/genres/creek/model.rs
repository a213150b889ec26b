//! Creek's numbers, as clauses for the exact solver.

use crate::engine::puzzle::Puzzle;
use crate::engine::solver::{Literal, Model};

pub fn constrain(model: &mut Model, puzzle: &Puzzle) {
    // Water has to join up and banks need not, so assuming water comes sooner to a verdict.
    model.hopeful = true;
    let layout = model.layout;
    let mut cells: Vec<Literal> = Vec::new();
    for (corner, banks) in puzzle.numbers() {
        cells.clear();
        let touching = puzzle.size().cells_at_corner(corner);
        cells.extend(touching.map(|cell| layout.open(cell)));
        let Some(water) = cells.len().checked_sub(banks) else {
            return model.require([]);
        };
        // Any group too large to be all banks holds water, and the other way round.
        for group in 1..1u8 << cells.len() {
            let members = (0..cells.len()).filter(|at| group >> at & 1 == 1);
            let members = members.map(|at| cells[at]);
            let count = group.count_ones() as usize;
            if count == banks + 1 {
                model.require(members.clone());
            }
            if count == water + 1 {
                model.require(members.map(|open| !open));
            }
        }
    }
}
