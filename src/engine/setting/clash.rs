//! A few clues, close together, that have no answer.
//!
//! A round drops clues, furthest from its centre first, for as long as the rest still clash. One
//! wrong number is in every clash, so each clue of the best so far is tried as the next centre.

use std::task::{Poll, ready};

use super::MILLISECOND;
use super::trial::{Found, Trial};
use crate::engine::grid::{Board, Clue, Mark, Pos};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;

const BUDGET: u64 = 2_000 * MILLISECOND;
/// Later rounds only improve on a minimal clash, so they stop when all rounds together have spent
/// this for each cell of the board.
const BUDGET_TO_IMPROVE: u64 = MILLISECOND / 8;

pub struct FindClash {
    puzzle: Puzzle,
    round: Round,
    trial: Option<Trial>,
    best: Option<Vec<Pos>>,
    centres_tried: Vec<Pos>,
    /// For each answer that a trial has found, the clues that it does not meet, in reading order.
    unmet: Vec<Vec<Pos>>,
    last_answer: Option<Board>,
    spent: u64,
    pub(super) budget: u64,
}

impl FindClash {
    /// `puzzle` has no answer.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            round: Round::new(&puzzle, None),
            puzzle,
            trial: None,
            best: None,
            centres_tried: Vec::new(),
            unmet: Vec::new(),
            last_answer: None,
            spent: 0,
            budget: BUDGET,
        }
    }

    /// Whether the clues on trial are proved to have no answer.
    fn judge(&mut self) -> Poll<bool> {
        let Some(trial) = &mut self.trial else {
            let mut clues = Vec::from_iter(self.round.on_trial());
            clues.sort();
            let is_on_trial = |at| clues.binary_search(at).is_ok();
            if self.unmet.iter().any(|it| !it.iter().any(is_on_trial)) {
                return Poll::Ready(false);
            }
            let mut trial = Trial::new(&self.puzzle, clues.into_iter(), &mut self.spent);
            if let Some(answer) = &self.last_answer {
                trial.start_from(answer);
            }
            self.trial = Some(trial);
            return Poll::Pending;
        };
        let found = ready!(trial.next(&mut self.spent));
        self.trial = None;
        let has_no_answer = matches!(found, Found::NoMoreAnswers);
        if let Found::Answer(answer) = found {
            self.unmet.push(unmet_clues(&self.puzzle, &answer));
            self.last_answer = Some(answer);
        }
        Poll::Ready(has_no_answer)
    }

    /// Takes the finished round's clash if it is the best, and begins another if it can.
    fn end_round(&mut self) -> Poll<Vec<Pos>> {
        let clash = self.round.clash();
        let best = match self.best.take() {
            Some(best) if cost(&best) <= cost(&clash) => best,
            _ => clash,
        };
        let untried = best.iter().filter(|at| !self.centres_tried.contains(at));
        let centre = untried.min_by_key(|&&at| distance_to_all(at, &best));
        let Some(&centre) = centre.filter(|_| best.len() > 1) else {
            return Poll::Ready(best);
        };
        self.centres_tried.push(centre);
        self.round = Round::new(&self.puzzle, Some(centre));
        self.best = Some(best);
        let area = self.puzzle.size().area() as u64;
        self.budget = self.budget.min(BUDGET_TO_IMPROVE * area);
        Poll::Pending
    }
}

impl Job for FindClash {
    type Output = Vec<Pos>;

    fn step(&mut self) -> Poll<Vec<Pos>> {
        if self.round.candidates.is_empty() {
            return self.end_round();
        }
        if self.spent >= self.budget {
            return Poll::Ready(self.best.take().unwrap_or_else(|| self.round.clash()));
        }
        match ready!(self.judge()) {
            true => self.round.drop_batch(),
            false => self.round.keep_batch(),
        }
        Poll::Pending
    }
}

/// `needed` and `candidates` together always clash.
struct Round {
    /// The first round has none, until it finds a clue that it needs.
    centre: Option<Pos>,
    needed: Vec<Pos>,
    /// Nearest to the centre first.
    candidates: Vec<Pos>,
    /// How many of the last candidates the trial goes without.
    batch: usize,
}

impl Round {
    fn new(puzzle: &Puzzle, centre: Option<Pos>) -> Self {
        let mut round = Self {
            centre,
            needed: Vec::new(),
            candidates: puzzle.clues().map(|(at, _)| at).collect(),
            batch: 0,
        };
        round.arrange();
        round
    }

    fn arrange(&mut self) {
        if let Some(centre) = self.centre {
            self.candidates.sort_by_key(|at| at.distance(centre));
        }
        self.batch = self.candidates.len().div_ceil(2);
    }

    fn on_trial(&self) -> impl Iterator<Item = Pos> {
        let kept = &self.candidates[..self.candidates.len() - self.batch];
        self.needed.iter().chain(kept).copied()
    }

    fn drop_batch(&mut self) {
        self.candidates.truncate(self.candidates.len() - self.batch);
        self.batch = (2 * self.batch).min(self.candidates.len().div_ceil(2));
    }

    /// The rest were not proved to clash without the batch.
    fn keep_batch(&mut self) {
        if self.batch > 1 {
            self.batch /= 2;
            return;
        }
        self.needed.extend(self.candidates.pop());
        if self.centre.is_none() {
            self.centre = self.needed.first().copied();
            self.arrange();
        }
    }

    fn clash(&self) -> Vec<Pos> {
        let mut clash = [&self.needed[..], &self.candidates].concat();
        clash.sort();
        clash
    }
}

/// Fewer clues are better, and then closer ones.
fn cost(clash: &[Pos]) -> (usize, usize) {
    let spread = clash.iter().map(|&at| distance_to_all(at, clash)).sum();
    (clash.len(), spread)
}

fn distance_to_all(from: Pos, places: &[Pos]) -> usize {
    places.iter().map(|at| at.distance(from)).sum()
}

fn unmet_clues(puzzle: &Puzzle, answer: &Board) -> Vec<Pos> {
    let is_unmet = |&(at, clue): &(Pos, Clue)| match clue {
        _ if puzzle.is_given(at) && answer[at] != Mark::Open => true,
        Clue::Number(number) => puzzle.genre().count(answer, at).least != usize::from(number),
        Clue::Unknown => false,
    };
    puzzle.clues().filter(is_unmet).map(|(at, _)| at).collect()
}
