//! From every clue down to few: drop each clue that can be spared, then trade one for two.

use std::task::Poll;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::Requirements;
use crate::engine::deducer::Deducer;
use crate::engine::grid::{Board, Clue, Pos};
use crate::engine::puzzle::Puzzle;

/// How many of its nearest clues a new one gets the chance to replace.
const CANDIDATES: usize = 4;

/// Trades cost more on large boards, which therefore get fewer. This is the limit at 10x10.
const MOST_TRADES: usize = 200;

#[derive(Clone, Copy)]
enum Pass {
    First,
    Trading {
        made: usize,
        of: usize,
    },
    /// A trade can also make a distant clue spare.
    Last,
}

pub struct Thinning {
    requirements: Requirements,
    rng: Xoshiro256PlusPlus,
    /// Every clue that could be shown.
    all_clues: Puzzle,
    /// The clues shown. The techniques that are to be enough finish this at all times.
    puzzle: Puzzle,
    deducer: Deducer,
    /// The clues before the trade in hand.
    kept: Puzzle,
    kept_blanks: usize,
    pass: Pass,
    /// The clues still to be tried, from the last.
    queue: Vec<Pos>,
}

impl Thinning {
    pub fn new(requirements: Requirements, all_clues: Puzzle, answer: &Board, seed: u64) -> Self {
        let mut deducer = all_clues.deducer();
        deducer.trust(answer);
        let mut thinning = Self {
            requirements,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            puzzle: all_clues.clone(),
            kept: all_clues.clone(),
            kept_blanks: 0,
            all_clues,
            deducer,
            pass: Pass::First,
            queue: Vec::new(),
        };
        thinning.queue_by_priority();
        thinning
    }

    pub fn step(&mut self) -> Poll<Puzzle> {
        if let Some(at) = self.queue.pop() {
            self.drop_if_spare(at);
            return Poll::Pending;
        }
        self.keep_unless_easier();
        self.pass = match self.pass {
            Pass::First => {
                let most = MOST_TRADES * 100 / self.requirements.size.area();
                let of = most.min(self.requirements.trades_per_clue * self.puzzle.clues().count());
                Pass::Trading { made: 0, of }
            }
            Pass::Trading { made, of } if made < of => {
                self.offer_trade();
                Pass::Trading { made: made + 1, of }
            }
            Pass::Trading { of: 0, .. } | Pass::Last => return Poll::Ready(self.puzzle.clone()),
            Pass::Trading { .. } => {
                self.queue_by_priority();
                Pass::Last
            }
        };
        Poll::Pending
    }

    pub fn progress(&self) -> f32 {
        let untested = self.queue.len() as f32 / self.requirements.lattice().area() as f32;
        match self.pass {
            Pass::First => 0.3 * (1.0 - untested),
            Pass::Trading { made, of } => 0.3 + 0.5 * made as f32 / of.max(1) as f32,
            Pass::Last => 1.0 - 0.2 * untested,
        }
    }

    /// The clues shown, or in a symmetric layout one of each pair, in random order.
    fn shown(&mut self) -> Vec<Pos> {
        let mut shown: Vec<Pos> = self.puzzle.clues().map(|(at, _)| at).collect();
        shown.retain(|&at| at <= self.requirements.partner(at));
        shown.shuffle(&mut self.rng);
        shown
    }

    fn queue_by_priority(&mut self) {
        self.queue = self.shown();
        let Requirements { genre, size, .. } = self.requirements;
        let priority = |at| match self.all_clues.clue(at) {
            Some(Clue::Number(number)) => genre.removal_priority(size, at, number.into()),
            _ => 0,
        };
        self.queue.sort_by_cached_key(|&at| {
            priority(at)
                + priority(self.requirements.partner(at))
                + self.rng.random_range(..100usize)
        });
    }

    fn set(&mut self, at: Pos, clue: Option<Clue>) {
        self.puzzle.set_clue(at, clue);
        self.deducer.set_clue(at, clue);
    }

    fn drop_if_spare(&mut self, at: Pos) {
        if !self.can_spare(at) {
            return;
        }
        self.set(at, None);
        let partner = self.requirements.partner(at);
        if partner == at || self.can_spare(partner) {
            self.set(partner, None);
        } else {
            self.set(at, self.all_clues.clue(at));
        }
    }

    fn can_spare(&mut self, at: Pos) -> bool {
        // Most trades replace nothing, and the clues from before are known to be enough.
        let still_shown = |(old, _)| old != at && self.puzzle.clue(old).is_some();
        self.kept.clues().all(still_shown) || self.deducer.can_spare(at, self.requirements.enough)
    }

    /// How many cells the weaker techniques leave blank. An eighth of the board is plenty.
    fn blanks_when_too_weak(&mut self) -> usize {
        let blanks = self.deducer.blanks_left(self.requirements.too_weak);
        blanks.min(self.requirements.size.area() / 8)
    }

    /// Takes back the last trade if it let the weaker techniques get further.
    fn keep_unless_easier(&mut self) {
        if self.puzzle == self.kept {
            return;
        }
        let blanks = self.blanks_when_too_weak();
        if blanks >= self.kept_blanks {
            self.kept = self.puzzle.clone();
            self.kept_blanks = blanks;
            return;
        }
        for at in self.requirements.lattice().positions() {
            if self.puzzle.clue(at) != self.kept.clue(at) {
                self.set(at, self.kept.clue(at));
            }
        }
    }

    /// Shows one more clue, and queues its nearest neighbours ahead of it. If none goes, it goes
    /// again; one for one wanders among layouts; two for one is a gain.
    fn offer_trade(&mut self) {
        let places = self.all_clues.clues().map(|(at, _)| at);
        let hidden = places.filter(|&at| self.puzzle.clue(at).is_none());
        let Some(new) = hidden.choose(&mut self.rng) else {
            return;
        };
        let partner = self.requirements.partner(new);
        let mut nearest = self.shown();
        nearest.sort_by_key(|&at| at.distance(new).min(at.distance(partner)));
        self.queue.push(new);
        self.queue.extend(nearest.into_iter().take(CANDIDATES));
        for at in [new, partner] {
            self.set(at, self.all_clues.clue(at));
        }
    }
}
