//! Chooses clues on which the tier below stalls early, and a few what-ifs go on to the end.
//!
//! Thinning alone seldom finds such clues where a solve has many fronts. So this begins with the
//! clues that mark nothing by themselves, and adds one wherever the solve sticks.

use std::collections::VecDeque;
use std::task::Poll;

use rand::Rng;

use super::Requirements;
use super::ease::early_blanks;
use super::layout::Layout;
use crate::engine::deducer::Deducer;
use crate::engine::grid::{Board, Mark, Pos};
use crate::engine::puzzle::Puzzle;

pub struct Opening {
    requirements: Requirements,
    all_clues: Puzzle,
    puzzle: Puzzle,
    deducer: Deducer,
    /// How far the weaker techniques get.
    stalled: Board,
    /// How far the stronger ones get, once the clues that mark nothing are in.
    reached: Option<Board>,
    hidden: VecDeque<Pos>,
    /// How many of `hidden`, from the front, have yet to be tried on `reached`.
    untried: usize,
}

impl Opening {
    pub fn new(
        requirements: Requirements,
        layout: &Layout,
        answer: &Board,
        rng: &mut impl Rng,
    ) -> Self {
        let all_clues = layout.every_clue(answer);
        let puzzle = Puzzle::without_clues(requirements.genre, requirements.size);
        let hidden = layout.in_order_of_removal(&all_clues, rng);
        Self {
            deducer: requirements.deducer(&puzzle, answer),
            stalled: puzzle.start(),
            reached: None,
            untried: hidden.len(),
            hidden: hidden.into(),
            requirements,
            all_clues,
            puzzle,
        }
    }

    pub fn step(&mut self, layout: &Layout) -> Poll<Option<Puzzle>> {
        if self.untried > 0
            && let Some(first) = self.hidden.pop_front()
        {
            self.untried -= 1;
            self.try_orbit(layout.orbit(first));
            return Poll::Pending;
        }
        let mut board = self.stalled.clone();
        self.deducer.run(self.requirements.enough, &mut board);
        if board.is_full() {
            return Poll::Ready(Some(self.puzzle.clone()));
        }
        self.untried = self.hidden.len();
        match self.reached.replace(board) == self.reached {
            true => Poll::Ready(None),
            false => Poll::Pending,
        }
    }

    fn try_orbit(&mut self, orbit: &[Pos]) {
        for &at in orbit {
            self.deducer.set_clue(at, self.all_clues.clue(at));
        }
        let Some(stalled) = self.stall_if_welcome() else {
            orbit.iter().for_each(|&at| self.deducer.set_clue(at, None));
            return self.hidden.push_back(orbit[0]);
        };
        for &at in orbit {
            self.puzzle.set_clue(at, self.all_clues.clue(at));
        }
        self.stalled = stalled;
        if self.reached.is_some() {
            self.untried = 0;
        }
    }

    /// Where the weaker techniques stall with the clues on trial, if these may stay.
    fn stall_if_welcome(&mut self) -> Option<Board> {
        let mut after = |board: &Board| {
            let mut board = board.clone();
            self.deducer.run(self.requirements.tier_below(), &mut board);
            board
        };
        let Some(reached) = &self.reached else {
            return Some(after(&self.stalled)).filter(|board| *board == self.stalled);
        };
        let early = early_blanks(&self.puzzle);
        let stalled = (after(reached) != *reached).then(|| after(&self.stalled));
        stalled.filter(|board| board.count(Mark::Blank) >= early)
    }
}
