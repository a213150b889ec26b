//! Changes an answer, one flip at a time, until the clues that the layout allows are enough for it.

use std::task::Poll;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Requirements;
use super::layout::Layout;
use super::walk::Walk;
use crate::engine::deducer::Technique;
use crate::engine::grid::ring::Ring;
use crate::engine::grid::{Board, ClueSite, Mark, Pos};

const TRIES_PER_CELL: usize = 20;

/// Most flips break a rule, which is quick to see. This many are proposed for each try.
const PROPOSALS: usize = 20;

/// A gap in a drawing counts for this many blank cells.
const GAP: usize = 8;

pub struct Repair {
    requirements: Requirements,
    /// The cells that the clues leave blank, and the gaps in a drawing.
    faults: Vec<Pos>,
    tries_left: usize,
    /// The deducer's, since it was last taken.
    effort: u64,
}

impl Repair {
    /// An answer that is fixed is only checked.
    pub fn new(
        requirements: Requirements,
        layout: &Layout,
        answer: &Board,
        is_fixed: bool,
    ) -> Self {
        let tries = TRIES_PER_CELL * requirements.size.area();
        let (faults, effort) = faults(&requirements, layout, answer);
        Self {
            faults,
            effort,
            tries_left: if is_fixed { 0 } else { tries },
            requirements,
        }
    }

    pub fn take_effort(&mut self) -> u64 {
        std::mem::take(&mut self.effort)
    }

    /// Ready with whether the walk's board will do.
    pub fn step(&mut self, layout: &Layout, walk: &mut Walk, rng: &mut impl Rng) -> Poll<bool> {
        if self.faults.is_empty() || self.tries_left == 0 {
            return Poll::Ready(self.faults.is_empty());
        }
        self.tries_left -= 1;
        let mut cells = (0..PROPOSALS).map(|_| self.near_a_fault(layout, rng));
        let Some(cell) = cells.find(|&cell| walk.try_flip(cell)) else {
            return Poll::Pending;
        };
        let (faults, effort) = faults(&self.requirements, layout, walk.board());
        self.effort += effort;
        // Now and then a step back is kept, or the search would stick at the first dead end.
        let mut setback = self.faults.len()..faults.len();
        if is_presentable(walk.board()) && setback.all(|_| rng.random_ratio(2, 5)) {
            self.faults = faults;
        } else {
            walk.unflip(cell);
        }
        Poll::Pending
    }

    /// That includes the cell's whole orbit, where shading one keeps a clue off them all.
    fn near_a_fault(&self, layout: &Layout, rng: &mut impl Rng) -> Pos {
        let fault = self.faults[rng.random_range(..self.faults.len())];
        let delta = Ring::OFFSETS.get(rng.random_range(..10usize));
        let near = delta.and_then(|&delta| self.requirements.size.offset(fault, delta));
        let cell = near.unwrap_or(fault);
        match self.requirements.genre.clue_site() {
            ClueSite::Cell => *layout.orbit(cell).choose(rng).unwrap_or(&cell),
            ClueSite::Corner => cell,
        }
    }
}

/// With the effort of finding them. What-ifs are left for thinning to spend.
fn faults(requirements: &Requirements, layout: &Layout, answer: &Board) -> (Vec<Pos>, u64) {
    let puzzle = layout.every_clue(answer);
    let (mut board, mut deducer) = (puzzle.start(), puzzle.deducer());
    let set = requirements.enough.without(Technique::WHAT_IF);
    deducer.run(set, &mut board);
    let gaps = layout
        .drawing()
        .iter()
        .filter(|&&at| puzzle.clue(at).is_none());
    let gaps = gaps.filter(|&&at| answer.size().contains(at));
    let gaps = gaps.flat_map(|&at| [at; GAP]);
    let faults = board.cells(Mark::Blank).chain(gaps);
    (faults.collect(), deducer.effort())
}

/// A fair share of each mark, with open cells out to all four sides.
pub fn is_presentable(answer: &Board) -> bool {
    let size = answer.size();
    let open = answer.cells(Mark::Open);
    (25..=60).contains(&(100 * answer.count(Mark::Shaded) / size.area()))
        && (0..size.height).all(|row| open.clone().any(|cell| cell.row == row))
        && (0..size.width).all(|col| open.clone().any(|cell| cell.col == col))
}
