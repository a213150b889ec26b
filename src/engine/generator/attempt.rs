//! One attempt at a puzzle, from an answer to a verdict.

use std::task::{Poll, ready};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::draft::Draft;
use super::layout::Layout;
use super::opening::Opening;
use super::playthrough::Playthrough;
use super::repair::{Repair, is_presentable};
use super::thinning::Thinning;
use super::walk::Walk;
use super::{Generated, Requirements};
use crate::engine::deducer::Tier;
use crate::engine::grid::{Board, ClueSite};
use crate::engine::puzzle::Puzzle;

const PROPOSALS_PER_STEP: usize = 500;

/// How many neighbouring drafts are played through before the answer is given up.
const PLAYTHROUGHS: usize = 6;

enum Phase {
    Drawing,
    Repairing(Repair),
    Opening(Box<Opening>),
    Thinning(Box<Thinning>),
}

pub struct Attempt {
    requirements: Requirements,
    layout: Layout,
    rng: Xoshiro256PlusPlus,
    walk: Walk,
    /// The answer was given, and may not change.
    is_fixed: bool,
    phase: Phase,
    /// Of the thinning's draft. If that plays badly, the thinning goes on.
    playthrough: Option<Playthrough>,
    playthroughs: usize,
}

impl Attempt {
    /// It draws its own answer unless it is given one.
    pub fn new(requirements: Requirements, answer: Option<&Board>, seed: u64) -> Self {
        let Requirements { genre, size, .. } = requirements;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (walk, numbers) = match answer {
            Some(answer) => {
                let all = Puzzle::fully_clued(genre, answer);
                let numbers = all.numbers().map(|(_, number)| number).collect();
                (Walk::resting_at(genre, answer), numbers)
            }
            None => {
                let walk = Walk::new(genre, size, rng.next_u64());
                (walk, genre.telling_numbers().to_vec())
            }
        };
        Self {
            layout: Layout::new(&requirements, &numbers, &mut rng),
            is_fixed: answer.is_some(),
            phase: Phase::Drawing,
            playthrough: None,
            playthroughs: 0,
            requirements,
            rng,
            walk,
        }
    }

    /// `None` is an attempt that came to nothing.
    pub fn step(&mut self) -> Poll<Option<Generated>> {
        if let Some(playthrough) = &mut self.playthrough {
            let made = ready!(playthrough.step());
            (self.playthrough, self.playthroughs) = (None, self.playthroughs + 1);
            if made.is_some() || self.playthroughs == PLAYTHROUGHS {
                return Poll::Ready(made);
            }
            return Poll::Pending;
        }
        let (requirements, layout) = (self.requirements, &self.layout);
        match &mut self.phase {
            Phase::Drawing if !self.walk.is_mixed() => {
                for _ in 0..PROPOSALS_PER_STEP {
                    self.walk.propose();
                }
            }
            Phase::Drawing if self.is_fixed || is_presentable(self.walk.board()) => {
                let repair = Repair::new(requirements, layout, self.walk.board(), self.is_fixed);
                self.phase = Phase::Repairing(repair);
            }
            Phase::Drawing => return Poll::Ready(None),
            Phase::Repairing(repair) => {
                if !ready!(repair.step(layout, &mut self.walk, &mut self.rng)) {
                    return Poll::Ready(None);
                }
                self.choose_clues();
            }
            Phase::Opening(opening) => match ready!(opening.step(layout)) {
                Some(puzzle) => self.thin(puzzle),
                // With a theme most openings fail, and it is quicker to go on without.
                None if requirements.theme.is_some() => {
                    self.thin(layout.every_clue(self.walk.board()))
                }
                None => return Poll::Ready(None),
            },
            Phase::Thinning(thinning) => {
                if ready!(thinning.step()) {
                    let (puzzle, answer) = (thinning.draft().puzzle(), thinning.draft().answer());
                    self.playthrough = Playthrough::new(requirements, puzzle, answer);
                }
                if self.playthrough.is_none() {
                    return Poll::Ready(None);
                }
            }
        }
        Poll::Pending
    }

    fn choose_clues(&mut self) {
        let (requirements, answer) = (self.requirements, self.walk.board());
        // A clue in a cell marks that cell, so there none marks nothing.
        if requirements.tier == Some(Tier::Master)
            && requirements.genre.clue_site() == ClueSite::Corner
            && self.layout.drawing().is_empty()
        {
            let opening = Opening::new(requirements, &self.layout, answer, &mut self.rng);
            self.phase = Phase::Opening(Box::new(opening));
        } else {
            self.thin(self.layout.every_clue(answer));
        }
    }

    fn thin(&mut self, puzzle: Puzzle) {
        let requirements = self.requirements;
        let draft = Draft::new(requirements, self.layout.clone(), self.walk.clone(), puzzle);
        let may_flip = !self.is_fixed && requirements.tier.is_some();
        let thinning = Thinning::new(requirements, draft, may_flip, self.rng.next_u64());
        self.phase = Phase::Thinning(Box::new(thinning));
    }

    pub fn take_repair_effort(&mut self) -> u64 {
        match &mut self.phase {
            Phase::Repairing(repair) => repair.take_effort(),
            _ => 0,
        }
    }

    pub fn progress(&self) -> f32 {
        match &self.phase {
            Phase::Drawing | Phase::Repairing(_) | Phase::Opening(_) => 0.0,
            Phase::Thinning(thinning) => thinning.progress(),
        }
    }
}
