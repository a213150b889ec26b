//! The engine that runs techniques. The same code proves a puzzle fair, grades it and explains it.
//!
//! Boards are bit sets, and everything is compiled once for each of four widths, so that a 10x10
//! board is two words. It names no genre: each declares its own table with [`techniques!`], and
//! its own [`arguments!`].

pub mod connect;
pub mod repertoire;

mod allowance;
mod bitset;
mod findings;
mod guide;
mod reasoner;
mod reasons;
mod what_if;

#[cfg(test)]
pub mod tests;

pub use allowance::Allowance;
pub use bitset::{BitBoard, Bits, Fences, MarkBits, Maze};
pub use connect::Network;
#[cfg(test)]
pub use findings::BestFinding;
pub use findings::Findings;
pub use guide::Guide;
pub(crate) use reasons::argument::arguments;
pub use reasons::argument::{kind, why};
pub use reasons::{
    Along, Argument, Bound, Difficulty, Evidence, Figure, Frame, FrameRole, Quoted, Reason, Rung,
    Step, Technique, TechniqueSet, Tier,
};
pub(crate) use repertoire::techniques;
pub use repertoire::{ClueBits, Logic, Repertoire};

use super::grid::{Board, Clue, Pos, Size};
use guide::StepFinder;
use reasoner::{PASSES, ProbeProgress, Reasoner, Scope};

/// About a millisecond of work, in the units that the engine counts.
pub const MILLISECOND: u64 = 2_000_000;

const RUN_BUDGET: u64 = 4_500 * MILLISECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Finished,
    Stalled,
    /// The techniques met a contradiction.
    Broken,
    /// The budget for one run ran out, which takes a board far larger than any generated.
    GaveUp,
}

/// A puzzle's clues, ready to reason from. Keep one and edit its clues; a run does not allocate.
pub type Deducer = Box<dyn Deduce>;

/// A deducer with no clues, on the narrowest bit sets that hold the board.
pub fn narrowest<A: Logic<2>, B: Logic<4>, C: Logic<7>, D: Logic<67>>(size: Size) -> Deducer {
    match size {
        _ if Bits::<2>::holds(size) => Box::new(Reasoner::<A, 2>::new(size)),
        _ if Bits::<4>::holds(size) => Box::new(Reasoner::<B, 4>::new(size)),
        _ if Bits::<7>::holds(size) => Box::new(Reasoner::<C, 7>::new(size)),
        _ => Box::new(Reasoner::<D, 67>::new(size)),
    }
}

/// What a [`Deducer`] does, whatever its genre and width. Boards have the puzzle's size.
pub trait Deduce: Send + Sync {
    fn set_clue(&mut self, at: Pos, clue: Option<Clue>);

    /// Names an answer. No what-if can refute its marks, so only their opposites are tried.
    fn trust(&mut self, answer: &Board);

    /// Limits the what-ifs of every run from the start. It needs a trusted answer.
    fn allow(&mut self, allowance: Allowance);

    /// The work done so far. See [`MILLISECOND`].
    fn effort(&self) -> u64;

    fn finishes(&mut self, set: TechniqueSet) -> bool;

    /// How many cells `set` leaves blank.
    fn blanks_left(&mut self, set: TechniqueSet) -> usize;

    /// Where `set`, which finishes the puzzle, would stall without the clue at `at`. The clue stays.
    fn stall_without(&mut self, at: Pos, set: TechniqueSet) -> Option<Board>;

    /// Marks all that `set` can on `board`.
    fn run(&mut self, set: TechniqueSet, board: &mut Board) -> Outcome;

    /// `board` with every move that `set` offers at once.
    fn forced(&mut self, set: TechniqueSet, board: &Board) -> Board;

    /// The lowest tier that finishes the puzzle.
    #[cfg(test)]
    fn grade(&mut self) -> Option<Tier>;

    /// Steps onward from `board`, with reasons. The steps of a what-if may be any of the named
    /// techniques in `set`, and with [`Technique::SEARCH`] in it a what-if may split into cases.
    fn guide(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Box<dyn Guide>;

    /// The easiest step, and of those the nearest.
    #[cfg(test)]
    fn next_step(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Option<Step> {
        let mut guide = self.guide(set, board, near);
        super::job::until_ready(|| guide.next_step())
    }
}

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    fn solve(&mut self, scope: &Scope<N>) -> (Outcome, BitBoard<N>) {
        let mut bits = self.board(MarkBits::NONE);
        (self.settle_anew(&mut bits, scope), bits)
    }

    fn settle_anew(&mut self, board: &mut BitBoard<N>, scope: &Scope<N>) -> Outcome {
        match self.allowance {
            Some(allowance) if scope.set.contains(Technique::WHAT_IF) => {
                self.settle_within(allowance, board, *scope)
            }
            _ => self.settle(board, scope, &mut ProbeProgress::new()),
        }
    }
}

impl<L: Logic<N>, const N: usize> Deduce for Reasoner<L, N> {
    fn set_clue(&mut self, at: Pos, clue: Option<Clue>) {
        self.clues.set_clue(at, clue);
    }

    fn trust(&mut self, answer: &Board) {
        self.answer = MarkBits::on(answer);
    }

    fn allow(&mut self, allowance: Allowance) {
        self.allowance = Some(allowance);
    }

    fn effort(&self) -> u64 {
        self.effort
    }

    fn finishes(&mut self, set: TechniqueSet) -> bool {
        self.solve(&self.scope(set)).0 == Outcome::Finished
    }

    fn blanks_left(&mut self, set: TechniqueSet) -> usize {
        self.solve(&self.scope(set)).1.blank.len()
    }

    fn stall_without(&mut self, at: Pos, set: TechniqueSet) -> Option<Board> {
        let mut scope = self.scope(set);
        // Once such a set has found the clue again, the rest follows as it did before.
        if Self::MONOTONE.contains(&set) && self.answer.cells() == self.cells {
            scope.goal = self.clues.support(at, self.answer);
        }
        let clue = self.clues.clue(at);
        self.clues.set_clue(at, None);
        let (outcome, board) = self.solve(&scope);
        self.clues.set_clue(at, clue);
        (outcome != Outcome::Finished).then(|| {
            let mut stall = Board::blank(self.size);
            board.marks.write(&mut stall);
            stall
        })
    }

    fn run(&mut self, set: TechniqueSet, board: &mut Board) -> Outcome {
        let mut bits = self.board(MarkBits::on(board));
        if bits.marks.open.meets(bits.marks.shaded) {
            return Outcome::Broken;
        }
        let scope = self.budgeted(set, RUN_BUDGET);
        let outcome = self.settle_anew(&mut bits, &scope);
        bits.marks.write(board);
        match outcome {
            Outcome::Stalled if self.effort > scope.limit => Outcome::GaveUp,
            _ => outcome,
        }
    }

    fn forced(&mut self, set: TechniqueSet, board: &Board) -> Board {
        let (mut bits, scope) = (self.board(MarkBits::on(board)), self.scope(set));
        let mut moves = bits.marks;
        for tier in PASSES {
            moves.add(self.scan(tier, &mut bits, &scope, None).forced);
        }
        if set.contains(Technique::WHAT_IF) {
            let (mut scope, mut progress) = (scope, ProbeProgress::new());
            bits = self.board(bits.marks);
            while let Some(forced) = self.probe(&bits, &scope, &mut progress) {
                moves.add(forced);
                scope.allowed = scope.allowed.without(forced.cells());
            }
        }
        let mut board = board.clone();
        moves.write(&mut board);
        board
    }

    #[cfg(test)]
    fn grade(&mut self) -> Option<Tier> {
        let mut guide = StepFinder::new(self.clone(), TechniqueSet::EMPTY, MarkBits::NONE, None);
        super::job::until_ready(|| guide.grade(Tier::Master))
    }

    fn guide(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Box<dyn Guide> {
        let marks = MarkBits::on(board);
        Box::new(StepFinder::new(self.clone(), set, marks, near))
    }
}
