//! The clues that a puzzle could do without.

use std::task::{Poll, ready};

use super::MILLISECOND;
use super::trial::{Found, Trial};
use crate::engine::grid::{Board, Pos};
use crate::engine::job::Job;
use crate::engine::puzzle::Puzzle;

const BUDGET: u64 = 3_000 * MILLISECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spares {
    /// In reading order. Each could go, alone, and leave one answer.
    pub clues: Vec<Pos>,
    /// False if the budget ran out, so that there may be more.
    pub is_exact: bool,
}

pub struct FindSpares {
    puzzle: Puzzle,
    answer: Board,
    /// The last is on trial.
    untried: Vec<Pos>,
    trial: Option<Trial>,
    /// Whether the trial has come upon `answer`.
    has_met_answer: bool,
    spares: Spares,
    spent: u64,
    pub(super) budget: u64,
}

impl FindSpares {
    /// `answer` is the puzzle's only one. For any other board, no clue is spare.
    pub fn new(puzzle: Puzzle, answer: Board) -> Self {
        let mut untried = Vec::from_iter(puzzle.clues().map(|(at, _)| at));
        untried.reverse();
        if answer.size() != puzzle.size() {
            untried.clear();
        }
        Self {
            puzzle,
            answer,
            untried,
            trial: None,
            has_met_answer: false,
            spares: Spares {
                clues: Vec::new(),
                is_exact: true,
            },
            spent: 0,
            budget: BUDGET,
        }
    }
}

impl Job for FindSpares {
    type Output = Spares;

    fn step(&mut self) -> Poll<Spares> {
        let Some(&clue) = self.untried.last().filter(|_| self.spent < self.budget) else {
            self.spares.is_exact &= self.untried.is_empty();
            return Poll::Ready(self.spares.clone());
        };
        let Some(trial) = &mut self.trial else {
            let others = self
                .puzzle
                .clues()
                .map(|(at, _)| at)
                .filter(|&at| at != clue);
            let trial = self
                .trial
                .insert(Trial::new(&self.puzzle, others, &mut self.spent));
            trial.start_from(&self.answer);
            self.has_met_answer = false;
            return Poll::Pending;
        };
        match ready!(trial.next(&mut self.spent)) {
            Found::Answer(answer) if answer == self.answer => {
                self.has_met_answer = true;
                return Poll::Pending;
            }
            Found::NoMoreAnswers if self.has_met_answer => self.spares.clues.push(clue),
            Found::Answer(_) | Found::NoMoreAnswers => {}
            Found::GaveUp => self.spares.is_exact = false,
        }
        self.trial = None;
        self.untried.pop();
        Poll::Pending
    }
}
