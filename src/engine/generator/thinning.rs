//! From many clues down to few: drop each clue that can be spared, then trade one for two.

use std::task::Poll;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::Requirements;
use super::draft::Draft;
use crate::engine::deducer::{TechniqueSet, Tier};
use crate::engine::grid::Pos;

/// How many of its nearest clues a new one gets the chance to replace.
const CANDIDATES: usize = 4;

/// Trades cost more on large boards, which therefore get fewer. This is the limit at 10x10.
const MOST_TRADES: usize = 200;

/// A draft that is still too easy after its trades goes on until it has made this many.
const OVERTIME: usize = 600;

/// The trades that lead from a draft which played badly to the next one to play.
const RETRADES: usize = 40;

/// Trades under the quick techniques are cheap, so most are made then. In percent of the usual.
const QUICK_TRADES: usize = 200;
const TRADES_AFTER_QUICK: usize = 25;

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
    draft: Draft,
    rng: Xoshiro256PlusPlus,
    /// These finish the draft at all times. The quick techniques go first, and take out most clues.
    set: TechniqueSet,
    /// Whether a trade may be a flip of the answer.
    may_flip: bool,
    /// How many trades to make under `set`, as a percentage of the usual number.
    trades_percent: usize,
    pass: Pass,
    has_offered: bool,
    /// The clues still to be tried, from the last.
    queue: Vec<Pos>,
}

impl Thinning {
    pub fn new(requirements: Requirements, mut draft: Draft, may_flip: bool, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let quick = requirements.enough & requirements.genre.techniques().up_to_tier(Tier::Hard);
        let starts_quick = requirements.tier > Some(Tier::Hard) && draft.is_finished_by(quick);
        let (set, trades_percent) = match starts_quick {
            true => (quick, QUICK_TRADES),
            false => (requirements.enough, 100),
        };
        Self {
            queue: draft.droppable(&mut rng),
            pass: Pass::First,
            requirements,
            draft,
            rng,
            set,
            may_flip,
            trades_percent,
            has_offered: false,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Ready with whether the draft is worth playing through. Further steps make a few more
    /// trades, to find a neighbour of that draft.
    pub fn step(&mut self) -> Poll<bool> {
        if let Some(at) = self.queue.pop() {
            self.draft.drop_if_spare(at, self.set);
            return Poll::Pending;
        }
        self.draft.keep_unless_easier();
        let is_quick = self.set != self.requirements.enough;
        let is_steered = self.requirements.is_paced() || self.requirements.sought().is_some();
        let ease = match is_steered && !is_quick {
            true => self.draft.ease(),
            false => 0,
        };
        self.pass = match self.pass {
            Pass::First => Pass::Trading {
                made: 0,
                of: self.trades(),
            },
            Pass::Trading { made, of } if made < of || ease > 0 && made < OVERTIME => {
                self.offer_trade();
                Pass::Trading { made: made + 1, of }
            }
            Pass::Trading { .. } if is_quick => {
                (self.set, self.trades_percent) = (self.requirements.enough, TRADES_AFTER_QUICK);
                self.queue = self.draft.droppable(&mut self.rng);
                Pass::First
            }
            Pass::Trading { made: 1.., .. } => {
                self.queue = self.draft.droppable(&mut self.rng);
                Pass::Last
            }
            // Ease only estimates how late the idea comes, so a near miss is played too.
            Pass::Trading { .. } | Pass::Last => {
                self.has_offered = true;
                self.pass = Pass::Trading {
                    made: 0,
                    of: RETRADES,
                };
                return Poll::Ready(ease <= self.requirements.size.area() / 5);
            }
        };
        Poll::Pending
    }

    pub fn progress(&self) -> f32 {
        let share = match self.pass {
            _ if self.has_offered => 1.0,
            Pass::First => 0.0,
            Pass::Trading { made, of } => made.min(of) as f32 / of.max(1) as f32,
            Pass::Last => 1.0,
        };
        let begun = if self.set == self.requirements.enough {
            0.5
        } else {
            0.1
        };
        begun + 0.4 * share
    }

    fn trades(&self) -> usize {
        let most = MOST_TRADES * 100 / self.requirements.size.area();
        let clues = self.draft.puzzle().clues().count();
        most.min(self.requirements.trades_per_clue * clues) * self.trades_percent / 100
    }

    /// Shows one more clue, and queues its nearest neighbours ahead of it. If none goes, it goes
    /// again; one for one wanders among layouts; two for one is a gain. Or flips a cell, which
    /// wanders among answers, and may leave the nearest clue spare.
    fn offer_trade(&mut self) {
        let new = self.draft.hidden().choose(&mut self.rng);
        if self.may_flip && (new.is_none() || self.rng.random()) {
            if let Some(cell) = self.draft.try_flip(self.set) {
                self.queue = self.draft.droppable_near(cell, 1, &mut self.rng);
            }
        } else if let Some(new) = new {
            self.queue = self.draft.droppable_near(new, CANDIDATES, &mut self.rng);
            self.draft.show(new);
            self.queue.retain(|&at| self.draft.may_spare(at, self.set));
            self.queue.insert(0, new);
        }
    }
}
