//! Finds the what-if of a few steps that is easiest to follow, by branch and bound.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::task::Poll;

use super::plan::Plan;
use super::{TRIAL, suppositions};
use crate::engine::deducer::findings::Move;
use crate::engine::deducer::reasoner::{PASSES, Reasoner, Scope};
use crate::engine::deducer::{BitBoard, Logic, MILLISECOND, MarkBits, TechniqueSet, Tier};
use crate::engine::grid::{Mark, Pos};

/// The most steps that a what-if may take: at first, and after each search that finds none.
const STEPS: RangeInclusive<usize> = 3..=7;
const BUDGET: u64 = 60 * MILLISECOND;
/// On a large board, this many of the nearest suppositions are tried in full before any others.
const BATCH: usize = 128;
/// How long to look for an easier what-if once there is one.
const IMPROVING: u64 = 2 * MILLISECOND;

/// What a reader pays for each step, at the least.
const STEP_COST: usize = 10;

/// What a step or a contradiction costs for being more than easy. An expert step is an argument of
/// its own, so two easy ones are preferred to it.
const fn tier_cost(tier: Tier) -> usize {
    match tier {
        Tier::Easy => 0,
        Tier::Medium => 1,
        Tier::Hard => 3,
        Tier::Expert | Tier::Master => 15,
    }
}

/// What it costs to look from one cell to another.
fn distance_cost(from: Pos, to: Pos) -> usize {
    from.distance(to) / 2
}

/// The expert pass is slow, so each batch of suppositions is tried without it first.
fn in_turn(suppositions: &[(Pos, Mark)]) -> Vec<(Tier, (Pos, Mark))> {
    let mut turns = Vec::new();
    for batch in suppositions.rchunks(BATCH).rev() {
        for tier in [Tier::Expert, Tier::Hard] {
            turns.extend(batch.iter().map(|&supposed| (tier, supposed)));
        }
    }
    turns
}

pub struct ShortSearch<const N: usize> {
    most_steps: usize,
    near: Option<Pos>,
    /// Nearest last.
    suppositions: Vec<(Pos, Mark)>,
    /// Each of them with the hardest tier to follow it by, the next last.
    untried: Vec<(Tier, (Pos, Mark))>,
    /// The what-if that is being built.
    plan: Plan<N>,
    /// Moves that every plan worth trying has been tried with, from this point of `plan` on.
    exhausted: Vec<Move<N>>,
    best: Option<Plan<N>>,
    best_cost: usize,
    limit: u64,
}

impl<const N: usize> ShortSearch<N> {
    pub fn new<L: Logic<N>>(
        from: BitBoard<N>,
        set: TechniqueSet,
        near: Option<Pos>,
        reasoner: &Reasoner<L, N>,
    ) -> Self {
        let mut suppositions = suppositions(MarkBits::either(from.blank), near);
        suppositions.retain(|&(cell, mark)| !reasoner.answer.of(mark).contains(cell));
        Self {
            most_steps: *STEPS.start(),
            near,
            untried: in_turn(&suppositions),
            suppositions,
            plan: Plan {
                from,
                set,
                supposed: (Pos::new(0, 0), Mark::Blank),
                moves: Vec::new(),
                ending: Tier::Easy,
            },
            exhausted: Vec::new(),
            best: None,
            best_cost: usize::MAX,
            limit: reasoner.effort + BUDGET,
        }
    }

    /// Tries one supposition.
    pub fn advance<L: Logic<N>>(&mut self, reasoner: &mut Reasoner<L, N>) -> Poll<Option<Plan<N>>> {
        if self.untried.is_empty() && self.best.is_none() && self.most_steps < *STEPS.end() {
            self.most_steps += 1;
            self.untried = in_turn(&self.suppositions);
        }
        let next = self.untried.pop().filter(|_| reasoner.effort <= self.limit);
        let Some((tier, (cell, mark))) = next else {
            return Poll::Ready(self.best.take());
        };
        let cost = self.near.map_or(0, |near| distance_cost(near, cell));
        // Whatever needs no expert step has been found already.
        let expert_cost = if tier == Tier::Expert {
            tier_cost(tier)
        } else {
            0
        };
        let Some(steps) = self.affordable(cost + expert_cost, self.most_steps) else {
            return Poll::Pending;
        };
        let scope = Scope {
            allowed: MarkBits::either(reasoner.nearby(cell)),
            ..reasoner.budgeted(self.plan.set & L::REPERTOIRE.up_to_tier(tier), TRIAL)
        };
        self.plan.supposed = (cell, mark);
        let trial = self.plan.from.supposing(cell, mark);
        self.extend(&trial, cost, steps, &scope, reasoner);
        Poll::Pending
    }

    /// How many of `steps` more could still be cheaper than the best, after `cost`.
    fn affordable(&self, cost: usize, steps: usize) -> Option<usize> {
        let spare = self.best_cost.checked_sub(cost + 1)?;
        Some(steps.min(spare / STEP_COST))
    }

    /// Tries each way to end the plan, which has led to `board`, within `steps` more.
    fn extend<L: Logic<N>>(
        &mut self,
        board: &BitBoard<N>,
        cost: usize,
        steps: usize,
        scope: &Scope<N>,
        reasoner: &mut Reasoner<L, N>,
    ) {
        if reasoner.effort > scope.limit || steps > 1 && !reasoner.may_fail(*board, steps, scope) {
            return;
        }
        let allowed = if steps == 0 {
            MarkBits::NONE
        } else {
            scope.allowed
        };
        let mut moves = match reasoner.moves(*board, &Scope { allowed, ..*scope }) {
            Ok(moves) => moves,
            Err(ending) => return self.keep(ending, cost + tier_cost(ending), reasoner.effort),
        };
        moves.sort_by_key(|it| (it.tier, Reverse(it.marks.cells().len())));
        let inherited = self.exhausted.len();
        for next in moves {
            if self.exhausted.iter().any(|tried| tried.outdoes(&next)) {
                continue;
            }
            let cost = cost + self.cost_of(&next);
            if let Some(steps) = self.affordable(cost, steps - 1) {
                let mut board = *board;
                board.play(next.marks);
                self.plan.moves.push(next);
                self.extend(&board, cost, steps, scope, reasoner);
                self.plan.moves.pop();
            }
            self.exhausted.push(next);
        }
        self.exhausted.truncate(inherited);
    }

    fn cost_of(&self, next: &Move<N>) -> usize {
        let cells = next.marks.cells().into_iter();
        let distances = cells.map(|cell| distance_cost(self.plan.supposed.0, cell));
        STEP_COST + tier_cost(next.tier) + distances.min().unwrap_or(0)
    }

    fn keep(&mut self, ending: Tier, cost: usize, effort: u64) {
        if cost < self.best_cost {
            self.plan.ending = ending;
            (self.best, self.best_cost) = (Some(self.plan.clone()), cost);
            self.limit = self.limit.min(effort + IMPROVING);
        }
    }
}

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    /// Whether `board` breaks within `rounds`, each of which makes every move on offer. If it
    /// does not, nor will it within as many single steps.
    pub fn may_fail(&mut self, mut board: BitBoard<N>, rounds: usize, scope: &Scope<N>) -> bool {
        for left in (0..=rounds).rev() {
            let allowed = if left == 0 {
                MarkBits::NONE
            } else {
                scope.allowed
            };
            let mut forced = MarkBits::NONE;
            for tier in PASSES {
                let found = self.scan(tier, &mut board, &Scope { allowed, ..*scope }, None);
                forced.add(found.forced);
                if found.broken || forced.open.meets(forced.shaded) {
                    return true;
                }
            }
            if forced.cells().is_empty() {
                break;
            }
            board.play(forced);
        }
        false
    }
}
