//! The engine that runs techniques. The same code proves a puzzle fair, grades it and explains it.
//!
//! Boards are bit sets, and everything is compiled once for each of four widths, so that a 10x10
//! board is two words. The techniques themselves are in each genre's folder, apart from
//! `connect`, which the genres share.

pub mod words;

mod bits;
mod connect;
mod difficulty;
mod findings;
mod guide;
mod marks;
mod maze;
mod reasoner;
mod repertoire;
mod step;
mod technique;
mod what_if;

#[cfg(test)]
mod tests;

use std::ops::{Deref, DerefMut};

pub use bits::Bits;
pub use connect::Network;
pub use difficulty::{Difficulty, Rung, Tier};
pub use findings::{Findings, Reason};
pub use guide::Guide;
pub use marks::{BitBoard, MarkBits};
pub use maze::{Fences, Maze};
pub use reasoner::Logic;
pub use repertoire::Repertoire;
pub use step::{Evidence, Frame, Step};
pub use technique::{Technique, TechniqueSet};

use super::genres::cave::techniques::CaveLogic;
use super::genres::creek::techniques::CreekLogic;
use super::grid::{Board, Clue, Pos};
use super::puzzle::{Genre, Puzzle};
use guide::Path;
use reasoner::{Reasoner, Scope, Sweep, TechniqueGroup};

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
pub struct Deducer(Box<dyn Deduce>);

impl Deducer {
    pub fn new(puzzle: &Puzzle) -> Self {
        fn of_width<const N: usize>(puzzle: &Puzzle) -> Deducer {
            Deducer(match puzzle.genre() {
                Genre::CAVE => Box::new(Reasoner::<CaveLogic<N>, N>::new(puzzle)),
                Genre::CREEK => Box::new(Reasoner::<CreekLogic<N>, N>::new(puzzle)),
            })
        }
        match puzzle.size() {
            size if Bits::<2>::holds(size) => of_width::<2>(puzzle),
            size if Bits::<4>::holds(size) => of_width::<4>(puzzle),
            size if Bits::<7>::holds(size) => of_width::<7>(puzzle),
            _ => of_width::<67>(puzzle),
        }
    }
}

impl Deref for Deducer {
    type Target = dyn Deduce;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Deducer {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

/// What a [`Deducer`] does, whatever its genre and width. Boards have the puzzle's size.
pub trait Deduce: Send + Sync {
    fn set_clue(&mut self, at: Pos, clue: Option<Clue>);

    /// Names an answer. No what-if can refute its marks, so only their opposites are tried.
    fn trust(&mut self, answer: &Board);

    fn finishes(&mut self, set: TechniqueSet) -> bool;

    /// How many cells `set` leaves blank.
    fn blanks_left(&mut self, set: TechniqueSet) -> usize;

    /// Whether `set`, which finishes the puzzle, would also without the clue at `at`. The clue stays.
    fn can_spare(&mut self, at: Pos, set: TechniqueSet) -> bool;

    /// Marks all that `set` can on `board`.
    fn run(&mut self, set: TechniqueSet, board: &mut Board) -> Outcome;

    /// `board` with every move that `set` offers at once.
    fn forced(&mut self, set: TechniqueSet, board: &Board) -> Board;

    /// The lowest tier that finishes the puzzle.
    #[cfg(test)]
    fn grade(&mut self) -> Option<Tier>;

    /// Steps onward from `board`, in words. With [`Technique::Search`] in `set`, what-ifs may go
    /// beyond the `probe` rung.
    fn guide(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Box<dyn Guide>;

    /// The easiest step, and of those the nearest.
    #[cfg(test)]
    fn next_step(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Option<Step> {
        let mut guide = self.guide(set, board, near);
        loop {
            if let std::task::Poll::Ready(step) = guide.next_step() {
                return step;
            }
        }
    }
}

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    fn solve(&mut self, scope: &Scope<N>) -> (Outcome, BitBoard<N>) {
        let mut position = self.position(MarkBits::NONE);
        let outcome = self.settle(&mut position, scope, &mut Sweep::new());
        (outcome, position)
    }
}

impl<L: Logic<N>, const N: usize> Deduce for Reasoner<L, N> {
    fn set_clue(&mut self, at: Pos, clue: Option<Clue>) {
        self.logic.set_clue(at, clue);
    }

    fn trust(&mut self, answer: &Board) {
        self.answer = MarkBits::on(answer);
    }

    fn finishes(&mut self, set: TechniqueSet) -> bool {
        self.solve(&self.scope(set)).0 == Outcome::Finished
    }

    fn blanks_left(&mut self, set: TechniqueSet) -> usize {
        self.solve(&self.scope(set)).1.blank.len()
    }

    fn can_spare(&mut self, at: Pos, set: TechniqueSet) -> bool {
        let mut scope = self.scope(set);
        // Once such a set has found the clue again, the rest follows as it did before.
        if Self::MONOTONE.contains(&set) && self.answer.cells() == self.cells {
            scope.goal = self.logic.support(at, self.answer);
        }
        let clue = self.logic.clue(at);
        self.logic.set_clue(at, None);
        let (outcome, _) = self.solve(&scope);
        self.logic.set_clue(at, clue);
        outcome == Outcome::Finished
    }

    fn run(&mut self, set: TechniqueSet, board: &mut Board) -> Outcome {
        let mut position = self.position(MarkBits::on(board));
        if position.marks.open.meets(position.marks.shaded) {
            return Outcome::Broken;
        }
        let scope = Scope {
            limit: self.effort + RUN_BUDGET,
            ..self.scope(set)
        };
        let outcome = self.settle(&mut position, &scope, &mut Sweep::new());
        position.marks.write(board);
        match outcome {
            Outcome::Stalled if self.effort > scope.limit => Outcome::GaveUp,
            _ => outcome,
        }
    }

    fn forced(&mut self, set: TechniqueSet, board: &Board) -> Board {
        let (mut position, scope) = (self.position(MarkBits::on(board)), self.scope(set));
        let mut moves = position.marks;
        for stage in TechniqueGroup::ALL {
            moves.add(self.scan(stage, &mut position, &scope, None).forced);
        }
        if set.contains(Technique::WhatIf) {
            let (mut scope, mut sweep) = (scope, Sweep::new());
            position = self.position(position.marks);
            while let Some(forced) = self.probe(&position, &scope, &mut sweep) {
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
        let mut guide = Path::new(self.clone(), TechniqueSet::EMPTY, MarkBits::NONE, None);
        loop {
            if let std::task::Poll::Ready(tier) = guide.grade() {
                return tier;
            }
        }
    }

    fn guide(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Box<dyn Guide> {
        Box::new(Path::new(self.clone(), set, MarkBits::on(board), near))
    }
}
