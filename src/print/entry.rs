//! A puzzle to print, and the job that finds its tier and answer.

use std::task::{Poll, ready};

use super::options::Options;
use crate::engine::hints::explain::{Explain, Explanation};
use crate::engine::hints::{Analyse, CheckMarks};
use crate::engine::job::Job;
use crate::engine::solver::Solutions;
use crate::engine::{Board, Puzzle, Tier};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub puzzle: Puzzle,
    /// It may be empty, as may the author.
    pub title: String,
    pub author: String,
    pub tier: Option<Tier>,
    pub answer: Option<Board>,
}

impl Entry {
    /// Its answer, unless that is for a board of another size.
    pub(super) fn fitting_answer(&self) -> Option<&Board> {
        (self.answer.as_ref()).filter(|answer| answer.size() == self.puzzle.size())
    }
}

/// Solves and grades an entry, as far as that is still to do.
pub struct CompleteEntry {
    entry: Entry,
    stage: Stage,
}

enum Stage {
    Solving(Box<CheckMarks>),
    Grading(Analyse),
    /// Where the solver gave up, the hints may still prove that there is one answer.
    Proving(Box<Explain>),
    Complete,
}

impl CompleteEntry {
    pub fn new(entry: Entry, options: Options) -> Self {
        let lacks_answer = options.answers && entry.fitting_answer().is_none();
        let stage = if lacks_answer || entry.tier.is_none() {
            let check = CheckMarks::new(entry.puzzle.clone(), entry.puzzle.start());
            Stage::Solving(Box::new(check))
        } else {
            Stage::Complete
        };
        Self { entry, stage }
    }
}

impl Job for CompleteEntry {
    type Output = Entry;

    fn step(&mut self) -> Poll<Entry> {
        let Self { entry, stage } = self;
        *stage = match stage {
            Stage::Solving(check) => {
                let checked = ready!(check.step());
                if let Solutions::Unique(answer) = &checked.solutions {
                    entry.answer = Some(answer.clone());
                }
                let (puzzle, start) = (entry.puzzle.clone(), entry.puzzle.start());
                match checked.solutions {
                    Solutions::GaveUp => {
                        Stage::Proving(Box::new(Explain::after(puzzle, start, checked)))
                    }
                    _ if entry.tier.is_some() => Stage::Complete,
                    _ => Stage::Grading(Analyse::new(puzzle, checked)),
                }
            }
            Stage::Proving(explain) => {
                let Explanation { tier, steps, .. } = ready!(explain.step());
                if tier.is_some() {
                    let answer = entry.answer.insert(entry.puzzle.start());
                    steps.iter().for_each(|step| step.apply(answer));
                    entry.tier = tier;
                }
                Stage::Complete
            }
            Stage::Grading(analyse) => {
                entry.tier = ready!(analyse.step()).tier;
                Stage::Complete
            }
            Stage::Complete => return Poll::Ready(entry.clone()),
        };
        Poll::Pending
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::generator::Generator;
    use crate::engine::{Genre, Recipe, Size};

    fn complete_without_the_solver(puzzle: Puzzle) -> Entry {
        let check = CheckMarks::new(puzzle.clone(), puzzle.start()).exhausted();
        let stage = Stage::Solving(Box::new(check));
        let entry = crate::print::tests::bare(puzzle);
        CompleteEntry { entry, stage }.finish()
    }

    #[test]
    fn where_the_solver_gives_up_the_hints_may_still_find_the_answer() {
        let size = Size::square(6);
        for genre in Genre::ALL {
            let made = Generator::new(Recipe::plain(genre, size, Tier::Easy), 1).finish();
            let made = made.unwrap();
            let entry = complete_without_the_solver(made.puzzle);
            assert_eq!(entry.answer, Some(made.answer));
            assert_eq!(entry.tier, Some(Tier::Easy));
            let entry = complete_without_the_solver(Puzzle::without_clues(genre, size));
            assert_eq!((entry.answer, entry.tier), (None, None));
        }
    }
}
