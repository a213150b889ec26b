//! Positions in which one technique is the easiest move on the board.
//!
//! Waiting for a rare technique on the hints' path takes hundreds of puzzles. So each puzzle is
//! played several times over, and wherever the easier techniques stall, one cell of the answer is
//! given at random. Every stall is a chance.

use std::task::Poll;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use super::Refusal;
use super::repair::is_presentable;
use super::walk::Walk;
use crate::engine::deducer::{Deducer, Step, Technique, TechniqueSet, Tier};
use crate::engine::grid::{Board, Mark, Pos, Size};
use crate::engine::hints::Pacing;
use crate::engine::job::{Job, until_ready};
use crate::engine::puzzle::{Genre, Puzzle, rules};
use crate::engine::solver::{Solutions, Solver};

/// How many times one puzzle is played.
const PLAYS: usize = 50;
/// The search gives up after this many puzzles.
const PUZZLES: usize = 5_000;
/// With fewer blanks than this there is nothing to look for.
const LEAST_BLANKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// It has one answer, which `board` is a part of.
    pub puzzle: Puzzle,
    pub board: Board,
    pub answer: Board,
    /// Every mark that the technique forces, in reading order.
    pub forced: Vec<(Pos, Mark)>,
    /// The hint for the position, then others for the rest of `forced`. What-ifs have only the first.
    steps: Vec<Step>,
}

impl Drill {
    pub fn hint(&self) -> &Step {
        &self.steps[0]
    }

    pub fn step_for(&self, cell: Pos) -> Option<&Step> {
        self.steps.iter().find(|step| step.decides(cell))
    }

    /// Small enough for a phone, and large enough for the technique to have room.
    pub fn size(technique: Technique) -> Size {
        Size::square(match technique.tier() {
            Tier::Easy | Tier::Medium => 5,
            Tier::Hard | Tier::Expert | Tier::Master => 6,
        })
    }
}

pub struct DrillMaker {
    genre: Genre,
    technique: Technique,
    rng: Xoshiro256PlusPlus,
    puzzles_left: usize,
    /// The puzzle in hand, and how many more times to play it.
    source: Option<(Source, usize)>,
}

impl DrillMaker {
    pub fn new(genre: Genre, technique: Technique, seed: u64) -> Self {
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            puzzles_left: PUZZLES,
            source: None,
            genre,
            technique,
        }
    }
}

impl Job for DrillMaker {
    type Output = Result<Drill, Refusal>;

    fn step(&mut self) -> Poll<Self::Output> {
        if let Some((source, plays_left @ 1..)) = &mut self.source {
            *plays_left -= 1;
            let drill = source.play(self.technique, &mut self.rng);
            return drill.map_or(Poll::Pending, |drill| Poll::Ready(Ok(drill)));
        }
        let (genre, size) = (self.genre, Drill::size(self.technique));
        let left = self.puzzles_left.checked_sub(1);
        self.puzzles_left = left.ok_or(Refusal::WishNotMet(genre, size))?;
        let source = Source::new(genre, self.technique, &mut self.rng);
        self.source = source.map(|source| (source, PLAYS));
        Poll::Pending
    }
}

struct Source {
    puzzle: Puzzle,
    answer: Board,
    deducer: Deducer,
    /// Where the easier techniques stall by themselves, and each play begins.
    first_stall: Board,
}

impl Source {
    /// The exact solver leaves fewer clues than any technique could, and so more stalls.
    fn new(genre: Genre, technique: Technique, rng: &mut impl Rng) -> Option<Self> {
        let size = Drill::size(technique);
        let answer = Some(Walk::new(genre, size, rng.next_u64()).into_mixed());
        let answer = answer.filter(is_presentable)?;
        let mut puzzle = Puzzle::fully_clued(genre, &answer);
        let mut clues = Vec::from_iter(puzzle.clues());
        clues.shuffle(rng);
        for (at, clue) in clues {
            puzzle.set_clue(at, None);
            if !matches!(Solver::new(&puzzle).finish(), Solutions::Unique(_)) {
                puzzle.set_clue(at, Some(clue));
            }
        }
        let mut deducer = puzzle.deducer();
        deducer.trust(&answer);
        let mut first_stall = puzzle.start();
        deducer.run(genre.techniques().easier_than(technique), &mut first_stall);
        (first_stall.count(Mark::Blank) >= LEAST_BLANKS).then_some(Self {
            first_stall,
            puzzle,
            answer,
            deducer,
        })
    }

    fn play(&mut self, technique: Technique, rng: &mut impl Rng) -> Option<Drill> {
        let easier = self.puzzle.genre().techniques().easier_than(technique);
        let mut board = self.first_stall.clone();
        while board.count(Mark::Blank) >= LEAST_BLANKS {
            if let Some(drill) = self.drill_at(technique, &board) {
                return Some(drill);
            }
            let cell = board.cells(Mark::Blank).choose(rng)?;
            board[cell] = self.answer[cell];
            self.deducer.run(easier, &mut board);
        }
        None
    }

    fn drill_at(&mut self, technique: Technique, board: &Board) -> Option<Drill> {
        let alone = TechniqueSet::of(&[technique]);
        let mut after = self.deducer.forced(alone, board);
        if after == *board || rules::completed(&self.puzzle, board).is_some() {
            return None;
        }
        let every_tier = self.puzzle.genre().techniques().up_to_tier(Tier::Master);
        let is_short = |step: &Step| step.what_if.len() <= Pacing::LONGEST_WHAT_IF + 2;
        let hint = self.next_step(every_tier, board, None)?;
        if hint.technique != technique || !is_short(&hint) {
            return None;
        }
        hint.apply(&mut after);
        let forced = Vec::from_iter(after.iter().filter(|&(cell, mark)| mark != board[cell]));
        let mut steps = vec![hint];
        if technique != Technique::WHAT_IF {
            // Otherwise a guess would find it.
            if 2 * forced.len() > board.count(Mark::Blank) {
                return None;
            }
            for &(cell, _) in &forced {
                if !steps.iter().any(|step| step.decides(cell)) {
                    steps.extend(self.next_step(alone, board, Some(cell)));
                }
            }
        }
        Some(Drill {
            puzzle: self.puzzle.clone(),
            board: board.clone(),
            answer: self.answer.clone(),
            forced,
            steps,
        })
    }

    fn next_step(&self, set: TechniqueSet, board: &Board, near: Option<Pos>) -> Option<Step> {
        let mut guide = self.deducer.guide(set, board, near);
        until_ready(|| guide.next_step())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::hints::{Hint, HintSearch};

    #[test]
    fn every_technique_has_drills_whose_hint_it_is() {
        for genre in Genre::ALL {
            for &technique in genre.techniques().all() {
                let drills = [0, 1].map(|seed| DrillMaker::new(genre, technique, seed).finish());
                assert_ne!(drills[0], drills[1]);
                for drill in drills.map(Result::unwrap) {
                    let (puzzle, board, answer) = (&drill.puzzle, &drill.board, &drill.answer);
                    let solutions = Solver::new(puzzle).finish();
                    assert_eq!(solutions, Solutions::Unique(answer.clone()));
                    let hint = HintSearch::new(puzzle.clone(), board.clone(), None).finish();
                    assert!(matches!(hint, Hint::Step(step) if step.technique == technique));
                    for &(cell, mark) in &drill.forced {
                        assert_eq!((board[cell], answer[cell]), (Mark::Blank, mark));
                    }
                    for step in &drill.steps {
                        // A hint may leave these on the board as notes.
                        let is_water =
                            |side: Option<Pos>| side.is_some_and(|it| answer[it] == Mark::Open);
                        let mut fences = step.evidence.fences.iter();
                        let is_crossed =
                            fences.any(|it| it.sides(puzzle.size()).map(is_water) == [true; 2]);
                        assert!(!is_crossed || genre.has_boundary() || !step.what_if.is_empty());
                        assert!(step.marks.iter().all(|mark| drill.forced.contains(mark)));
                    }
                }
            }
        }
    }
}
