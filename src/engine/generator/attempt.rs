//! One attempt at a puzzle, from a fresh answer to a verdict.

use std::task::{Poll, ready};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::playthrough::Playthrough;
use super::thinning::Thinning;
use super::walk::Walk;
use super::{Generated, Requirements};
use crate::engine::deducer::Technique;
use crate::engine::grid::ring::Ring;
use crate::engine::grid::{Board, ClueSite, Mark, Pos};
use crate::engine::puzzle::Puzzle;

const PROPOSALS_PER_STEP: usize = 500;
const REPAIRS_PER_CELL: usize = 20;

enum AttemptPhase {
    Drawing,
    /// Even with every clue, the techniques leave `blanks`: flip cells near them until they do not.
    Repairing {
        blanks: Vec<Pos>,
        tries_left: usize,
    },
    Thinning(Box<Thinning>),
    Playing(Playthrough),
}

pub struct Attempt {
    requirements: Requirements,
    rng: Xoshiro256PlusPlus,
    walk: Walk,
    phase: AttemptPhase,
}

impl Attempt {
    pub fn new(requirements: Requirements, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            requirements,
            walk: Walk::new(requirements.genre, requirements.size, rng.next_u64()),
            rng,
            phase: AttemptPhase::Drawing,
        }
    }

    /// `None` is an attempt that came to nothing.
    pub fn step(&mut self) -> Poll<Option<Generated>> {
        match &mut self.phase {
            AttemptPhase::Drawing if self.walk.is_mixed() => {
                self.phase = AttemptPhase::Repairing {
                    blanks: left_blank(&self.requirements, self.walk.board()),
                    tries_left: REPAIRS_PER_CELL * self.requirements.size.area(),
                };
            }
            AttemptPhase::Drawing => {
                for _ in 0..PROPOSALS_PER_STEP {
                    self.walk.propose();
                }
            }
            AttemptPhase::Repairing { tries_left: 0, .. } => return Poll::Ready(None),
            AttemptPhase::Repairing { blanks, tries_left } if !blanks.is_empty() => {
                *tries_left -= 1;
                let blank = blanks[self.rng.random_range(..blanks.len())];
                let cell = nearby(&self.requirements, blank, &mut self.rng);
                if self.walk.try_flip(cell) {
                    match left_blank(&self.requirements, self.walk.board()) {
                        worse if worse.len() > blanks.len() => self.walk.unflip(cell),
                        no_worse => *blanks = no_worse,
                    }
                }
            }
            AttemptPhase::Repairing { .. } => {
                let answer = self.walk.board();
                if !is_presentable(answer) {
                    return Poll::Ready(None);
                }
                let puzzle = every_clue(&self.requirements, answer);
                let thinning =
                    Thinning::new(self.requirements, puzzle, answer, self.rng.next_u64());
                self.phase = AttemptPhase::Thinning(Box::new(thinning));
            }
            AttemptPhase::Thinning(thinning) => {
                let puzzle = ready!(thinning.step());
                match Playthrough::new(self.requirements, puzzle, self.walk.board()) {
                    Some(playthrough) => self.phase = AttemptPhase::Playing(playthrough),
                    None => return Poll::Ready(None),
                }
            }
            AttemptPhase::Playing(playthrough) => return playthrough.step(),
        }
        Poll::Pending
    }

    pub fn progress(&self) -> f32 {
        match &self.phase {
            AttemptPhase::Drawing | AttemptPhase::Repairing { .. } => 0.0,
            AttemptPhase::Thinning(thinning) => thinning.progress(),
            AttemptPhase::Playing(_) => 1.0,
        }
    }
}

/// All the clues that the layout allows.
fn every_clue(requirements: &Requirements, answer: &Board) -> Puzzle {
    let mut puzzle = Puzzle::fully_clued(requirements.genre, answer);
    for at in requirements.lattice().positions() {
        if puzzle.clue(requirements.partner(at)).is_none() {
            puzzle.set_clue(at, None);
        }
    }
    puzzle
}

/// The cells that even all the clues leave blank, what-ifs aside.
fn left_blank(requirements: &Requirements, answer: &Board) -> Vec<Pos> {
    let puzzle = every_clue(requirements, answer);
    let mut board = puzzle.start();
    let set = requirements.enough.without(Technique::WHAT_IF);
    puzzle.deducer().run(set, &mut board);
    board.cells(Mark::Blank).collect()
}

/// A cell whose flip may help to reach `cell`. In a symmetric layout that includes the far side,
/// where a shaded cell keeps a clue off this side.
fn nearby(requirements: &Requirements, cell: Pos, rng: &mut impl Rng) -> Pos {
    let delta = Ring::OFFSETS.get(rng.random_range(..10usize));
    let near = delta.and_then(|&delta| requirements.size.offset(cell, delta));
    let near = near.unwrap_or(cell);
    let shading_hides_clues = requirements.genre.clue_site() == ClueSite::Cell;
    if requirements.symmetric && shading_hides_clues && rng.random() {
        requirements.partner(near)
    } else {
        near
    }
}

/// A fair share of each mark, with open cells out to all four sides.
fn is_presentable(answer: &Board) -> bool {
    let size = answer.size();
    let open = answer.cells(Mark::Open);
    (25..=60).contains(&(100 * answer.count(Mark::Shaded) / size.area()))
        && (0..size.height).all(|row| open.clone().any(|cell| cell.row == row))
        && (0..size.width).all(|col| open.clone().any(|cell| cell.col == col))
}
