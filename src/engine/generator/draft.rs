//! One attempt at a puzzle, from a fresh answer to a verdict.

use std::task::{Poll, ready};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::rehearsal::Rehearsal;
use super::thinning::Thinning;
use super::{Brief, Generated};
use crate::engine::deducer::Deducer;
use crate::engine::ring::Ring;
use crate::engine::technique::Technique;
use crate::engine::walk::Walk;
use crate::engine::{Board, Genre, Mark, Pos, Puzzle};

const PROPOSALS_PER_STEP: usize = 500;
const MENDS_PER_CELL: usize = 20;

enum Stage {
    Growing,
    /// Even with every clue, the techniques leave `blanks`: flip cells near them until they do not.
    Mending {
        blanks: Vec<Pos>,
        tries_left: usize,
    },
    Thinning(Box<Thinning>),
    Rehearsing(Rehearsal),
}

pub struct Draft {
    brief: Brief,
    rng: Xoshiro256PlusPlus,
    walk: Walk,
    stage: Stage,
}

impl Draft {
    pub fn new(brief: Brief, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            brief,
            walk: Walk::new(brief.genre, brief.size, rng.next_u64()),
            rng,
            stage: Stage::Growing,
        }
    }

    /// `None` is a draft that came to nothing.
    pub fn step(&mut self) -> Poll<Option<Generated>> {
        match &mut self.stage {
            Stage::Growing if self.walk.is_mixed() => {
                self.stage = Stage::Mending {
                    blanks: unreached(&self.brief, self.walk.board()),
                    tries_left: MENDS_PER_CELL * self.brief.size.area(),
                };
            }
            Stage::Growing => {
                for _ in 0..PROPOSALS_PER_STEP {
                    self.walk.propose();
                }
            }
            Stage::Mending { tries_left: 0, .. } => return Poll::Ready(None),
            Stage::Mending { blanks, tries_left } if !blanks.is_empty() => {
                *tries_left -= 1;
                let blank = blanks[self.rng.random_range(..blanks.len())];
                let cell = nearby(&self.brief, blank, &mut self.rng);
                if self.walk.try_flip(cell) {
                    match unreached(&self.brief, self.walk.board()) {
                        worse if worse.len() > blanks.len() => self.walk.unflip(cell),
                        no_worse => *blanks = no_worse,
                    }
                }
            }
            Stage::Mending { .. } => {
                let answer = self.walk.board();
                if !is_presentable(answer) {
                    return Poll::Ready(None);
                }
                let puzzle = every_clue(&self.brief, answer);
                let thinning = Thinning::new(self.brief, puzzle, answer, self.rng.next_u64());
                self.stage = Stage::Thinning(Box::new(thinning));
            }
            Stage::Thinning(thinning) => {
                let puzzle = ready!(thinning.step());
                let Some(rehearsal) = Rehearsal::new(self.brief, puzzle, self.walk.board()) else {
                    return Poll::Ready(None);
                };
                self.stage = Stage::Rehearsing(rehearsal);
            }
            Stage::Rehearsing(rehearsal) => return rehearsal.step(),
        }
        Poll::Pending
    }

    pub fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Growing | Stage::Mending { .. } => 0.0,
            Stage::Thinning(thinning) => thinning.progress(),
            Stage::Rehearsing(_) => 1.0,
        }
    }
}

/// All the clues that the layout allows.
fn every_clue(brief: &Brief, answer: &Board) -> Puzzle {
    let mut puzzle = Puzzle::fully_clued(brief.genre, answer);
    for at in brief.lattice().positions() {
        if puzzle.clue(brief.partner(at)).is_none() {
            puzzle.set_clue(at, None);
        }
    }
    puzzle
}

/// The cells that even all the clues leave blank, what-ifs aside.
fn unreached(brief: &Brief, answer: &Board) -> Vec<Pos> {
    let puzzle = every_clue(brief, answer);
    let mut board = puzzle.start();
    Deducer::new(&puzzle).run(brief.enough.without(Technique::WhatIf), &mut board);
    board.cells(Mark::Blank).collect()
}

/// A cell whose flip may help to reach `cell`. In a symmetric layout that includes the far side,
/// where a wall keeps a clue off this side.
fn nearby(brief: &Brief, cell: Pos, rng: &mut impl Rng) -> Pos {
    let delta = Ring::OFFSETS.get(rng.random_range(..10usize));
    let near = delta.and_then(|&delta| brief.size.offset(cell, delta));
    let near = near.unwrap_or(cell);
    let shading_hides_clues = match brief.genre {
        Genre::Cave => true,
        Genre::Creek => false,
    };
    if brief.symmetric && shading_hides_clues && rng.random() {
        brief.partner(near)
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
