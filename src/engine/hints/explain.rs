//! The whole path through a puzzle, hint by hint.

use std::task::{Poll, ready};

use super::grade::grade;
use super::{CheckMarks, MarkCheck, Steps};
use crate::engine::deducer::{Step, Tier};
use crate::engine::grid::{Board, Pos};
use crate::engine::job::Job;
use crate::engine::puzzle::{Puzzle, rules};
use crate::engine::solver::Solutions;

#[derive(Clone, Debug)]
pub struct Explanation {
    pub solutions: Solutions,
    /// The puzzle's tier, wherever the path begins, if it is known to have one answer.
    pub tier: Option<Tier>,
    /// Wrong marks on the board that was given. If there are any, there are no steps.
    pub mistakes: Vec<Pos>,
    pub steps: Vec<Step>,
    /// Whether the steps end in an answer.
    pub finished: bool,
}

pub struct Explain {
    puzzle: Puzzle,
    from: Board,
    phase: Phase,
    steps: Vec<Step>,
    has_every_step: bool,
}

enum Phase {
    Checking(Box<CheckMarks>),
    Checked(MarkCheck),
    Following(MarkCheck, Steps),
}

impl Explain {
    pub fn new(puzzle: Puzzle, from: Board) -> Self {
        let check = CheckMarks::new(puzzle.clone(), from.clone());
        Self::beginning(puzzle, from, Phase::Checking(Box::new(check)))
    }

    /// The same, where the marks on `from` have already been checked.
    pub fn after(puzzle: Puzzle, from: Board, checked: MarkCheck) -> Self {
        Self::beginning(puzzle, from, Phase::Checked(checked))
    }

    fn beginning(puzzle: Puzzle, from: Board, phase: Phase) -> Self {
        Self {
            puzzle,
            from,
            phase,
            steps: Vec::new(),
            has_every_step: false,
        }
    }
}

impl Job for Explain {
    type Output = Explanation;

    fn step(&mut self) -> Poll<Explanation> {
        let (checked, path) = match &mut self.phase {
            Phase::Checking(check) => {
                self.phase = Phase::Checked(ready!(check.step()));
                return Poll::Pending;
            }
            Phase::Checked(checked) => {
                let path = Steps::new(&self.puzzle, &self.from, None, checked);
                self.phase = Phase::Following(checked.clone(), path);
                return Poll::Pending;
            }
            Phase::Following(checked, path) => (checked, path),
        };
        let sound = checked.onward != Solutions::None;
        if sound && !self.has_every_step {
            match ready!(path.next()) {
                Some(step) => self.steps.push(step),
                None => self.has_every_step = true,
            }
            return Poll::Pending;
        }
        let is_answer =
            path.board.is_full() && rules::violations(&self.puzzle, &path.board).is_empty();
        // Where the solver gave up, the steps rest on the clues alone, and so are a proof.
        let is_unique = matches!(checked.solutions, Solutions::Unique(_))
            || checked.onward == Solutions::GaveUp && is_answer;
        let tier = match is_unique {
            true => Some(ready!(grade(path.guide.as_mut()))),
            false => None,
        };
        let mistakes = [&checked.mistakes[..], &path.mistakes].concat();
        let sound = sound && mistakes.is_empty();
        if !sound {
            self.steps.clear();
        }
        Poll::Ready(Explanation {
            solutions: checked.solutions.clone(),
            tier,
            mistakes,
            steps: std::mem::take(&mut self.steps),
            finished: sound && is_answer,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::deducer::{FrameRole, Technique};
    use crate::engine::grid::Mark;
    use crate::engine::puzzle::Genre;

    /// The techniques that explain a puzzle beyond `probe`, and the most cases in one what-if.
    fn beyond_probe(clues: &str) -> (Vec<Technique>, usize) {
        let puzzle = Puzzle::from_rows(Genre::CREEK, clues);
        let explanation = Explain::new(puzzle.clone(), puzzle.start()).finish();
        let mut board = puzzle.start();
        for step in &explanation.steps {
            let mut cells = step.marks.iter().map(|&(cell, _)| cell);
            assert!(cells.all(|cell| board[cell] == Mark::Blank));
            step.apply(&mut board);
        }
        assert_eq!(explanation.solutions, Solutions::Unique(board));
        assert_eq!(puzzle.deducer().grade(), None);
        assert!(explanation.finished && explanation.tier == Some(Tier::Master));
        let cases = |step: &Step| {
            step.what_if
                .iter()
                .filter(|it| it.role == FrameRole::Contradiction)
                .count()
        };
        let steps = explanation.steps.iter();
        let techniques = steps.clone().map(|step| step.technique).collect();
        (techniques, steps.map(cases).max().unwrap())
    }

    #[test]
    fn when_the_solver_gives_up_no_step_rests_on_an_unchecked_mark() {
        let unsolved = |clues, from: &str| {
            let puzzle = Puzzle::from_rows(Genre::CAVE, clues);
            let from: Board = from.parse().unwrap();
            let check = CheckMarks::new(puzzle.clone(), from.clone()).exhausted();
            Explain::after(puzzle, from, check.finish()).finish()
        };
        assert_eq!(unsolved("2-/--", "../??").steps, []);
        let wrong = unsolved("2--", ".?.");
        assert_eq!(wrong.mistakes, [Pos::new(0, 2)]);
        assert_eq!(wrong.steps, []);
        let proved = unsolved("2--", ".?#");
        assert_eq!((proved.finished, proved.tier), (true, Some(Tier::Easy)));
    }

    #[test]
    fn a_what_if_that_ends_at_a_fence_needs_no_cases() {
        let (techniques, cases) = beyond_probe(
            "-2---1--1/---22--1-/----2----/1-2-22-32/-2-22--3-/--22--2--/-1-2---22/-1-----1-/\
             -----2---",
        );
        assert_eq!(cases, 1);
        assert!(!techniques.contains(&Technique::SEARCH));
    }

    #[test]
    fn beyond_the_patterns_a_what_if_splits_into_cases_or_owns_up_to_search() {
        let (techniques, cases) = beyond_probe(
            "-2----1--/-2-1-2-2-/0-1-2----/-----2-2-/2--4--2--/--2-2---0/--22--2--/------3-2/\
             --11--2--",
        );
        assert!(cases > 1);
        assert!(techniques.contains(&Technique::SEARCH));
    }
}
