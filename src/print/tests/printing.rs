//! The job.

use super::*;
use crate::engine::Recipe;
use crate::engine::generator::Generator;
use crate::engine::job::{Job, until_ready};
use crate::print::{Printing, pdf};

#[test]
fn it_prints_what_it_solves_and_grades_and_lists_what_it_cannot_answer() {
    let recipe = Recipe::plain(Genre::CREEK, Size::square(6), Tier::Medium);
    let made = Generator::new(recipe, 1).finish().unwrap();
    let unique = Entry {
        tier: Some(Tier::Medium),
        answer: Some(made.answer),
        ..bare(made.puzzle.clone())
    };
    let several = bare(Puzzle::without_clues(Genre::CAVE, Size::square(3)));
    let none = bare(Puzzle::from_rows(Genre::CAVE, "9-/--"));
    let given = vec![several.clone(), bare(made.puzzle), none.clone()];
    let expected = [several, unique, none];
    for (options, unanswered) in [(WITH_ANSWERS, vec![0, 2]), (Options::default(), vec![])] {
        let printed = Printing::new(given.clone(), options).finish();
        assert_eq!(printed.unanswered, unanswered);
        assert!(printed.pdf == pdf(&expected, options));
    }
}

#[test]
fn it_keeps_the_tiers_and_answers_that_it_is_given_and_its_progress_rises() {
    let entries = mixed(&[4, 5, 6]);
    let mut printing = Printing::new(entries.clone(), WITH_ANSWERS);
    let mut progress = Vec::new();
    let printed = until_ready(|| {
        progress.extend(printing.progress());
        printing.step()
    });
    assert!(printed.pdf == pdf(&entries, WITH_ANSWERS));
    progress.dedup();
    assert_eq!(progress, [0.0, 0.25, 0.5, 0.75]);
}
