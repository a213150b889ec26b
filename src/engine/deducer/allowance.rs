//! Runs that may make only a few what-ifs, each of them short, and the first of them early.

use super::reasoner::{Reasoner, Scope};
use super::{BitBoard, Bits, Logic, MarkBits, Outcome};
use crate::engine::grid::{Mark, Pos};

/// How often a what-if may make every move on offer. Two rounds seldom take over three steps.
const ROUNDS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub what_ifs: usize,
    /// The first is made only while this share of the cells without a clue is blank.
    pub blank_percent: usize,
}

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    /// As [`Self::settle`], with the answer known.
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
        let mut refuted = Bits::<N>::EMPTY;
        while outcome == Outcome::Stalled
            && refuted.len() < allowance.what_ifs
            && let Some((cell, mark)) = self.short_probe(board)
        {
            // One that is new may be missed beyond the goal.
            if !self.refuted.contains(cell) {
                scope.goal = self.cells;
            }
            refuted.set(cell, true);
            board.play(MarkBits::all(mark, Bits::single(cell)));
            outcome = self.propagate(board, &scope);
        }
        if board.blank.is_empty() {
            self.refuted = refuted;
        }
        outcome
    }

    /// A mark of the answer whose opposite soon leads to a contradiction.
    fn short_probe(&mut self, board: &BitBoard<N>) -> Option<(Pos, Mark)> {
        let scope = self.scope(Self::BASICS);
        let marks = self.answer.within(board.blank);
        let (again, fresh) = (marks.within(self.refuted), marks.without(self.refuted));
        (again.list().chain(fresh.list())).find(|&(cell, mark)| {
            self.may_fail(board.supposing(cell, mark.opposite()), ROUNDS, &scope)
        })
    }
}
