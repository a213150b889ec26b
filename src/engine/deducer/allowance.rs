//! Runs that may make only a few what-ifs, each of them short, and the first of them early.

use super::reasoner::{Reasoner, Scope};
use super::{BitBoard, Bits, Logic, MarkBits, Outcome};

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub what_ifs: usize,
    /// The first is made only if this much of what was blank at the start still is.
    pub blank_percent: usize,
}

/// How often a what-if may make every move on offer. Two rounds seldom take over three steps.
const ROUNDS: usize = 2;

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    /// As [`Self::settle`], from the start and with the answer known.
    pub fn settle_within(
        &mut self,
        allowance: Allowance,
        board: &mut BitBoard<N>,
        mut scope: Scope<N>,
    ) -> Outcome {
        let early = (self.cells - self.clues.givens()).len() * allowance.blank_percent;
        let mut outcome = self.propagate(board, &scope);
        if 100 * board.blank.len() < early {
            return outcome;
        }
        // What-ifs spent on the way to a nearer goal may be missed beyond it.
        scope.goal = self.cells;
        for _ in 0..allowance.what_ifs {
            if outcome != Outcome::Stalled {
                break;
            }
            let Some(forced) = self.short_probe(board) else {
                break;
            };
            board.play(forced);
            outcome = self.propagate(board, &scope);
        }
        outcome
    }

    /// A mark of the answer whose opposite soon leads to a contradiction.
    fn short_probe(&mut self, board: &BitBoard<N>) -> Option<MarkBits<N>> {
        let scope = self.scope(Self::BASICS);
        let marks = self.answer.within(board.blank);
        let (again, fresh) = (marks.within(self.refuted), marks.without(self.refuted));
        let (cell, mark) = again.list().chain(fresh.list()).find(|&(cell, mark)| {
            self.may_fail(board.supposing(cell, mark.opposite()), ROUNDS, &scope)
        })?;
        self.refuted.set(cell, true);
        Some(MarkBits::all(mark, Bits::single(cell)))
    }
}
