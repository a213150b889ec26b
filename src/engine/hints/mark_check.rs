//! Whether a player's marks can be reasoned from.

use std::task::{Poll, ready};

use crate::engine::grid::{Board, Mark, Pos};
use crate::engine::job::Job;
use crate::engine::puzzle::{Puzzle, rules};
use crate::engine::solver::{Solutions, Solver};

/// For all the searches together.
const STEP_BUDGET: u64 = 2_500;

#[derive(Clone)]
pub struct MarkCheck {
    /// The puzzle's answers, whatever the marks.
    pub solutions: Solutions,
    /// The answers that keep the marks.
    pub onward: Solutions,
    /// The marks to take back if there are none. Budget allowing, no part of them would do.
    pub mistakes: Vec<Pos>,
    /// The solver's steps, each about a millisecond.
    pub steps: u64,
}

pub struct CheckMarks {
    puzzle: Puzzle,
    board: Board,
    question: Question,
    /// The marks that the search in hand has to keep.
    kept: Board,
    /// Built by a step, since on a large board that outlasts a frame.
    solver: Option<Solver>,
    checked: MarkCheck,
    /// Mistakes that may yet prove harmless.
    doubtful: Vec<Pos>,
}

#[derive(Clone, Copy)]
enum Question {
    HowManyAnswers,
    DoesOneKeepTheMarks,
    WouldFewerMistakesDo,
}

impl CheckMarks {
    pub fn new(puzzle: Puzzle, board: Board) -> Self {
        Self {
            kept: puzzle.start(),
            puzzle,
            board,
            question: Question::HowManyAnswers,
            solver: None,
            checked: MarkCheck {
                solutions: Solutions::GaveUp,
                onward: Solutions::GaveUp,
                mistakes: Vec::new(),
                steps: 0,
            },
            doubtful: Vec::new(),
        }
    }

    /// One that gives up at once, as it would on a board too slow for a test.
    #[cfg(test)]
    pub fn exhausted(mut self) -> Self {
        self.checked.steps = STEP_BUDGET;
        self
    }

    fn against(&self, answer: &Board) -> Vec<Pos> {
        let is_wrong = |&cell: &Pos| self.board[cell] == answer[cell].opposite();
        self.board.size().positions().filter(is_wrong).collect()
    }

    /// The marks that the closest of `solutions` lacks.
    fn mistakes(&self, solutions: &Solutions) -> Option<Vec<Pos>> {
        let each = answers(solutions).map(|answer| self.against(answer));
        each.min_by_key(Vec::len)
    }

    /// Begins a search that keeps every mark but those on `spared`.
    fn ask(&mut self, question: Question, spared: impl IntoIterator<Item = Pos>) -> Poll<()> {
        self.question = question;
        self.kept = self.board.clone();
        for cell in spared {
            self.kept[cell] = Mark::Blank;
        }
        Poll::Pending
    }

    fn weigh_answers(&mut self, found: Solutions) -> Poll<()> {
        self.checked.solutions = found.clone();
        let suits = |answer| self.against(answer).is_empty();
        if answers(&found).all(suits) {
            self.checked.onward = found;
        } else if let Solutions::Unique(answer) = found {
            self.checked.onward = Solutions::None;
            self.checked.mistakes = self.against(&answer);
        } else {
            return self.ask(Question::DoesOneKeepTheMarks, []);
        }
        Poll::Ready(())
    }

    fn weigh_marks(&mut self, found: Solutions) -> Poll<()> {
        self.checked.onward = found;
        if self.checked.onward != Solutions::None {
            return Poll::Ready(());
        }
        self.checked.mistakes = self.mistakes(&self.checked.solutions).unwrap_or_default();
        // The marks that break a rule are the likeliest culprits.
        let broken = rules::violations(&self.puzzle, &self.board);
        let culprits = broken.into_iter().flat_map(|violation| violation.cells);
        self.doubtful.clone_from(&self.checked.mistakes);
        self.ask(Question::WouldFewerMistakesDo, culprits)
    }

    /// Takes the mistakes of a closer answer if one was found, and tries to put one more back.
    fn pare(&mut self, found: &Solutions) -> Poll<()> {
        if let Some(fewer) = self.mistakes(found)
            && fewer.len() < self.checked.mistakes.len()
        {
            // A mark that could not be put back still cannot while the others only dwindle.
            let may_be_harmless =
                |cell: &Pos| !self.checked.mistakes.contains(cell) || self.doubtful.contains(cell);
            self.doubtful = fewer.iter().copied().filter(may_be_harmless).collect();
            self.checked.mistakes = fewer;
        }
        match self.doubtful.pop() {
            Some(cell) if self.checked.mistakes.len() > 1 && self.checked.steps < STEP_BUDGET => {
                let mut spared = self.checked.mistakes.clone();
                spared.retain(|&other| other != cell);
                self.ask(Question::WouldFewerMistakesDo, spared)
            }
            _ => Poll::Ready(()),
        }
    }

    fn search(&mut self) -> Poll<Solutions> {
        self.checked.steps += 1;
        match &mut self.solver {
            _ if self.checked.steps >= STEP_BUDGET => Poll::Ready(Solutions::GaveUp),
            Some(solver) => solver.step(),
            None => {
                let solver = Solver::from_board(&self.puzzle, &self.kept);
                self.checked.steps += solver.steps_to_build();
                self.solver = Some(solver);
                Poll::Pending
            }
        }
    }
}

pub fn answers(solutions: &Solutions) -> impl Iterator<Item = &Board> {
    let found = match solutions {
        Solutions::Unique(answer) => [Some(answer), None],
        Solutions::Multiple(first, second) => [Some(first), Some(second)],
        Solutions::None | Solutions::GaveUp => [None, None],
    };
    found.into_iter().flatten()
}

impl Job for CheckMarks {
    type Output = MarkCheck;

    fn step(&mut self) -> Poll<MarkCheck> {
        let found = ready!(self.search());
        self.solver = None;
        ready!(match self.question {
            Question::HowManyAnswers => self.weigh_answers(found),
            Question::DoesOneKeepTheMarks => self.weigh_marks(found),
            Question::WouldFewerMistakesDo => self.pare(&found),
        });
        Poll::Ready(self.checked.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::formats::link;

    fn check() -> CheckMarks {
        let board = "#..#/..../.#../...#".parse().unwrap();
        CheckMarks::new(link::read("cave/4/4/v").unwrap(), board)
    }

    #[test]
    fn with_several_answers_harmless_marks_are_not_mistakes() {
        assert_eq!(check().finish().mistakes, [Pos::new(2, 1)]);
    }

    #[test]
    fn the_model_is_built_by_the_first_step() {
        let mut check = check();
        assert!(check.solver.is_none());
        assert!(check.step().is_pending() && check.solver.is_some());
    }
}
