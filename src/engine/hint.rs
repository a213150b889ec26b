//! The next move from a player's own position.

use std::task::{Poll, ready};

use super::deducer::{Deducer, Guide, MILLISECOND, one};
use super::job::Job;
use super::solver::Solutions;
use super::standing::{CheckMarks, answers};
use super::step::{Evidence, Step};
use super::technique::{Technique, TechniqueSet};
use super::{Board, Genre, Mark, Pos, Puzzle, Tier};

/// After this much work on one path, the rest of the answer is given without reasons.
const PATIENCE: u64 = 1_500 * MILLISECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Step(Step),
    /// The wrong marks.
    Mistakes(Vec<Pos>),
    Finished,
    NoAnswer,
    /// There are several answers, and no technique finds a cell that they share.
    NothingForced,
    GaveUp,
}

pub struct HintSearch {
    puzzle: Puzzle,
    board: Board,
    near: Option<Pos>,
    check: CheckMarks,
    steps: Option<Steps>,
}

impl HintSearch {
    /// Of the easiest moves, it finds the one closest to `near`.
    pub fn new(puzzle: Puzzle, board: Board, near: Option<Pos>) -> Self {
        Self {
            check: CheckMarks::new(puzzle.clone(), board.clone()),
            puzzle,
            board,
            near,
            steps: None,
        }
    }
}

impl Job for HintSearch {
    type Output = Hint;

    fn step(&mut self) -> Poll<Hint> {
        if let Some(steps) = &mut self.steps {
            return Poll::Ready(match ready!(steps.next()) {
                Some(step) => Hint::Step(step),
                None if steps.board.is_full() => Hint::Finished,
                None => Hint::NothingForced,
            });
        }
        let standing = ready!(self.check.step());
        match standing.onward {
            Solutions::GaveUp => Poll::Ready(Hint::GaveUp),
            Solutions::None if standing.mistakes.is_empty() => Poll::Ready(Hint::NoAnswer),
            Solutions::None => Poll::Ready(Hint::Mistakes(standing.mistakes)),
            onward => {
                self.steps = Some(Steps::new(&self.puzzle, &self.board, self.near, &onward));
                Poll::Pending
            }
        }
    }
}

/// One hint after another, each played in turn.
pub struct Steps {
    genre: Genre,
    pub guide: Box<dyn Guide>,
    pub board: Board,
    near: Option<Pos>,
    only_answer: Option<Board>,
}

impl Steps {
    /// `onward` is what the solver found with the marks on `board`.
    pub fn new(puzzle: &Puzzle, board: &Board, near: Option<Pos>, onward: &Solutions) -> Self {
        let genre = puzzle.genre();
        let mut deducer = Deducer::new(puzzle);
        if let Some(answer) = answers(onward).next() {
            deducer.trust(answer);
        }
        let everything = TechniqueSet::tier(genre, Tier::Master).with(Technique::Search);
        let mut board = board.clone();
        for given in puzzle.start().cells(Mark::Open) {
            board[given] = Mark::Open;
        }
        Self {
            genre,
            guide: deducer.guide(everything, &board, near),
            board,
            near,
            only_answer: match onward {
                Solutions::Unique(answer) => Some(answer.clone()),
                _ => None,
            },
        }
    }

    pub fn next(&mut self) -> Poll<Option<Step>> {
        let patient = self.guide.effort() < PATIENCE;
        let reasoned = if patient {
            ready!(self.guide.next_step())
        } else {
            None
        };
        let step = reasoned.or_else(|| self.searched(if patient { 1 } else { usize::MAX }));
        if let Some(step) = &step {
            step.apply(&mut self.board);
            self.near = step.marks.first().map(|&(cell, _)| cell);
        }
        Poll::Ready(step)
    }

    /// The nearest `count` blanks, taken from the solver's answer.
    fn searched(&mut self, count: usize) -> Option<Step> {
        let answer = self.only_answer.as_ref()?;
        let mut blanks: Vec<Pos> = self.board.cells(Mark::Blank).collect();
        if count < blanks.len() {
            blanks.select_nth_unstable_by_key(count, |&cell| {
                (self.near.map(|near| near.distance(cell)), cell)
            });
            blanks.truncate(count);
        }
        let text = match blanks[..] {
            [] => return None,
            [cell] => format!(
                "No short reason turned up here. A search through every possibility shows that the outlined cell must be {}.",
                one(self.genre, answer[cell])
            ),
            _ => "The rest is too much to explain. A search through every possibility settles the outlined cells.".to_owned(),
        };
        let step = Step {
            technique: Technique::Search,
            marks: blanks
                .into_iter()
                .map(|cell| (cell, answer[cell]))
                .collect(),
            evidence: Evidence::default(),
            text,
            what_if: Vec::new(),
        };
        self.guide.play(&step);
        Some(step)
    }
}
