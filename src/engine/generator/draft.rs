//! A puzzle that is being changed, with its answer and a way to take the change back.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Requirements;
use super::ease::ease;
use super::layout::Layout;
use super::repair::is_presentable;
use super::walk::Walk;
use crate::engine::deducer::{Deducer, Technique, TechniqueSet};
use crate::engine::grid::{Board, Grid, Mark, Pos};
use crate::engine::puzzle::Puzzle;

/// By how many cells flips may change the number that are shaded.
const DRIFT: usize = 2;

pub struct Draft {
    requirements: Requirements,
    layout: Layout,
    walk: Walk,
    /// How many cells the walk had shaded when it was left to itself.
    shaded: usize,
    /// Every clue that could be shown.
    all_clues: Puzzle,
    puzzle: Puzzle,
    deducer: Deducer,
    /// For each clue, how far the techniques got when they last tried without it.
    stalls: Grid<Option<Board>>,
    /// The clues before the change in hand, and the cell that it flipped.
    kept: Puzzle,
    flipped: Option<Pos>,
    kept_ease: usize,
}

impl Draft {
    /// `puzzle` has some of the clues of the walk's board.
    pub fn new(requirements: Requirements, layout: Layout, walk: Walk, puzzle: Puzzle) -> Self {
        Self {
            all_clues: layout.every_clue(walk.board()),
            deducer: requirements.deducer(&puzzle, walk.board()),
            stalls: Grid::from_fn(requirements.lattice(), |_| None),
            kept: puzzle.clone(),
            shaded: walk.board().count(Mark::Shaded),
            flipped: None,
            kept_ease: usize::MAX,
            requirements,
            layout,
            walk,
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn answer(&self) -> &Board {
        self.walk.board()
    }

    /// The [`ease`] of the last change to be kept.
    pub fn ease(&self) -> usize {
        self.kept_ease
    }

    pub fn is_finished_by(&mut self, set: TechniqueSet) -> bool {
        self.deducer.finishes(set)
    }

    /// One place from each orbit of clues that could be dropped, with the first to try last.
    pub fn droppable(&self, rng: &mut impl Rng) -> Vec<Pos> {
        match self.layout.drawing() {
            [] => self.layout.in_order_of_removal(&self.puzzle, rng),
            _ => Vec::new(),
        }
    }

    /// The same, but only the `count` nearest to the orbit of `place`.
    pub fn droppable_near(&self, place: Pos, count: usize, rng: &mut impl Rng) -> Vec<Pos> {
        let mut shown = self.droppable(rng);
        shown.shuffle(rng);
        let orbit = self.layout.orbit(place);
        shown.sort_by_key(|&at| orbit.iter().map(|&it| at.distance(it)).min());
        shown.truncate(count);
        shown
    }

    pub fn hidden(&self) -> impl Iterator<Item = Pos> {
        let places = self.all_clues.clues().map(|(at, _)| at);
        places.filter(|&at| self.puzzle.clue(at).is_none())
    }

    pub fn show(&mut self, first: Pos) {
        for &at in self.layout.orbit(first) {
            self.puzzle.set_clue(at, self.all_clues.clue(at));
            self.deducer.set_clue(at, self.all_clues.clue(at));
        }
    }

    /// Drops the whole orbit of `first` if `set` finishes without it.
    pub fn drop_if_spare(&mut self, first: Pos, set: TechniqueSet) {
        let orbit = self.layout.orbit(first);
        // Most trades replace nothing, and the clues from before are known to be enough.
        let is_sure = self.flipped.is_none()
            && self
                .kept
                .clues()
                .all(|(at, _)| !orbit.contains(&at) && self.puzzle.clue(at).is_some());
        for &at in orbit {
            if !is_sure && let Some(stall) = self.deducer.stall_without(at, set) {
                self.stalls[first] = Some(stall);
                if at != first {
                    self.show(first);
                }
                return;
            }
            self.puzzle.set_clue(at, None);
            self.deducer.set_clue(at, None);
        }
    }

    /// A quick test: whether the other clues now get past where they last stalled without these.
    pub fn may_spare(&mut self, first: Pos, set: TechniqueSet) -> bool {
        let Some(mut board) = self.stalls[first].clone() else {
            return true;
        };
        for &at in self.layout.orbit(first) {
            self.deducer.set_clue(at, None);
        }
        self.deducer
            .run(set.without(Technique::WHAT_IF), &mut board);
        self.show(first);
        board.is_full()
    }

    /// Flips a cell of the answer, if its clues can stay where they are and `set` still finishes.
    pub fn try_flip(&mut self, set: TechniqueSet) -> Option<Pos> {
        // Left alone, the shaded share would drift to wherever fewest clues are needed.
        let shaded = self.walk.board().count(Mark::Shaded);
        let is_free = |cell, mark| match mark {
            _ if self.puzzle.is_given(cell) => false,
            Mark::Shaded => shaded + DRIFT > self.shaded,
            _ => shaded < self.shaded + DRIFT,
        };
        let cell = self.walk.flip_any(is_free)?;
        self.flipped = Some(cell);
        let all_clues = self.layout.every_clue(self.walk.board());
        let can_stay = |(at, _)| all_clues.clue(at).is_some();
        if !self.puzzle.clues().all(can_stay) || !is_presentable(self.walk.board()) {
            self.walk.unflip(self.flipped.take()?);
            return None;
        }
        self.follow(all_clues);
        if !self.deducer.finishes(set) {
            self.take_back();
            return None;
        }
        Some(cell)
    }

    /// Takes back the change in hand if it let the weaker techniques get further.
    pub fn keep_unless_easier(&mut self) {
        if self.puzzle == self.kept && self.flipped.is_none() && self.kept_ease < usize::MAX {
            return;
        }
        let ease = ease(&self.requirements, &self.puzzle, &mut self.deducer);
        if ease > self.kept_ease {
            return self.take_back();
        }
        if self.flipped.take().is_some() {
            self.stalls = Grid::from_fn(self.stalls.size(), |_| None);
        }
        (self.kept, self.kept_ease) = (self.puzzle.clone(), ease);
    }

    fn take_back(&mut self) {
        if let Some(cell) = self.flipped.take() {
            self.walk.unflip(cell);
            self.follow(self.layout.every_clue(self.walk.board()));
        }
        for (at, _) in self.all_clues.clues() {
            if self.puzzle.clue(at) != self.kept.clue(at) {
                self.puzzle.set_clue(at, self.kept.clue(at));
                self.deducer.set_clue(at, self.kept.clue(at));
            }
        }
    }

    /// Gives the clues that are shown the numbers of a changed answer.
    fn follow(&mut self, all_clues: Puzzle) {
        for (at, old) in self.puzzle.clone().clues() {
            if all_clues.clue(at) != Some(old) {
                self.puzzle.set_clue(at, all_clues.clue(at));
                self.deducer.set_clue(at, all_clues.clue(at));
            }
        }
        self.deducer.trust(self.walk.board());
        self.all_clues = all_clues;
    }
}
