//! From every clue down to few: drop each clue that can be spared, then trade one for two.

use std::task::Poll;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};

use super::Brief;
use crate::engine::deducer::Deducer;
use crate::engine::{Board, Clue, Pos, Puzzle};

pub struct Thinning {
    brief: Brief,
    rng: Xoshiro256PlusPlus,
    /// Every clue that could be shown.
    stock: Puzzle,
    /// The clues shown. The brief's techniques finish this at all times.
    puzzle: Puzzle,
    deducer: Deducer,
    /// Clues yet to prove their worth, the last one first.
    queue: Vec<Pos>,
    trades_left: usize,
    /// Clues tested, out of about `tests`.
    tested: usize,
    tests: usize,
}

impl Thinning {
    pub fn new(brief: Brief, stock: Puzzle, answer: &Board, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut deducer = Deducer::new(&stock);
        deducer.trust(answer);
        let mut queue: Vec<Pos> = stock.clues().map(|(at, _)| at).collect();
        queue.retain(|&at| at <= brief.partner(at));
        queue.shuffle(&mut rng);
        let trades_left = 10;
        Self {
            brief,
            rng,
            puzzle: stock.clone(),
            stock,
            deducer,
            tested: 0,
            tests: queue.len() + trades_left * (4 + 1),
            queue,
            trades_left,
        }
    }

    pub fn step(&mut self) -> Poll<Puzzle> {
        if let Some(at) = self.queue.pop() {
            self.tested += 1;
            self.drop_if_spare(at);
        } else if self.trades_left > 0 {
            self.trades_left -= 1;
            self.offer_trade();
        } else {
            return Poll::Ready(self.puzzle.clone());
        }
        Poll::Pending
    }

    pub fn progress(&self) -> f32 {
        self.tested as f32 / self.tests as f32
    }

    fn set(&mut self, at: Pos, clue: Option<Clue>) {
        self.puzzle.set_clue(at, clue);
        self.deducer.set_clue(at, clue);
    }

    fn drop_if_spare(&mut self, at: Pos) {
        if !self.deducer.can_spare(at, self.brief.enough) {
            return;
        }
        self.set(at, None);
        let partner = self.brief.partner(at);
        if partner == at {
        } else if self.deducer.can_spare(partner, self.brief.enough) {
            self.set(partner, None);
        } else {
            self.set(at, self.stock.clue(at));
        }
    }

    /// Shows one more clue and queues its neighbours, which it may have made spare, ahead of it.
    fn offer_trade(&mut self) {
        let hidden = self.stock.clues().map(|(at, _)| at);
        let hidden = hidden.filter(|&at| self.puzzle.clue(at).is_none());
        let Some(new) = hidden.choose(&mut self.rng) else {
            return;
        };
        let partner = self.brief.partner(new);
        let mut rivals: Vec<Pos> = self.puzzle.clues().map(|(at, _)| at).collect();
        rivals.retain(|&at| !self.brief.symmetric || at <= self.brief.partner(at));
        rivals.shuffle(&mut self.rng);
        rivals.sort_by_key(|&at| at.distance(new).min(at.distance(partner)));
        rivals.truncate(4);
        self.queue.push(new);
        self.queue.extend(rivals);
        for at in [new, partner] {
            self.set(at, self.stock.clue(at));
        }
    }
}
