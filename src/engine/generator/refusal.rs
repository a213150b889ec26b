//! Why a puzzle cannot be made, and the checks that tell before any search.

use super::{Recipe, Requirements, Theme};
use crate::engine::deducer::{Difficulty, Rung, Technique, Tier};
use crate::engine::grid::{Board, Size};
use crate::engine::puzzle::rules::{self, Rule};
use crate::engine::puzzle::{Genre, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Size(Size),
    /// The genre lacks the rung.
    Rung(Genre, Rung),
    /// The theme does not suit such a board.
    Theme(Genre, Size, Theme),
    /// The genre's hints do not use the technique.
    Technique(Genre, Technique),
    /// The technique is beyond the difficulty.
    TechniqueTooHard(Technique),
    AnswerHasBlanks,
    AnswerBreaks(Genre, Rule),
    /// Even with every clue, the techniques do not finish it.
    AnswerTooHard,
    NotFound(Genre, Size),
    /// A theme or a technique was asked for.
    WishNotMet(Genre, Size),
    NoCluesFound,
}

impl Refusal {
    /// For a search that has run out of steps.
    pub(super) fn not_found(requirements: &Requirements, answer: Option<&Board>) -> Self {
        let Requirements { genre, size, .. } = *requirements;
        match (requirements.theme, requirements.needs) {
            _ if answer.is_some() => Self::NoCluesFound,
            (None, None) => Self::NotFound(genre, size),
            _ => Self::WishNotMet(genre, size),
        }
    }

    /// Whether the same wish at a higher tier might be met.
    pub fn depends_on_tier(self) -> bool {
        use Refusal::*;
        matches!(
            self,
            TechniqueTooHard(_) | AnswerTooHard | WishNotMet(..) | NoCluesFound
        )
    }
}

pub fn check_recipe(
    Recipe {
        genre,
        size,
        difficulty,
        ..
    }: Recipe,
) -> Result<(), Refusal> {
    match difficulty {
        Difficulty::Rung(rung) if !genre.techniques().rungs().contains(&rung) => {
            Err(Refusal::Rung(genre, rung))
        }
        _ => check_size(size),
    }
}

fn check_size(size: Size) -> Result<(), Refusal> {
    let fits = Recipe::SIDES.contains(&size.width) && Recipe::SIDES.contains(&size.height);
    fits.then_some(()).ok_or(Refusal::Size(size))
}

pub fn check(requirements: &Requirements, answer: Option<&Board>) -> Result<(), Refusal> {
    let Requirements { genre, size, .. } = *requirements;
    check_size(size)?;
    match (requirements.theme, requirements.needs) {
        (Some(theme), _) if !theme.suits(genre, size) => Err(Refusal::Theme(genre, size, theme)),
        (_, Some(needed)) if !genre.techniques().all().contains(&needed) => {
            Err(Refusal::Technique(genre, needed))
        }
        (_, Some(needed)) if !requirements.enough.contains(needed) => {
            Err(Refusal::TechniqueTooHard(needed))
        }
        _ => answer.map_or(Ok(()), |answer| check_answer(requirements, answer)),
    }
}

fn check_answer(requirements: &Requirements, answer: &Board) -> Result<(), Refusal> {
    if !answer.is_full() {
        return Err(Refusal::AnswerHasBlanks);
    }
    let (genre, table) = (requirements.genre, requirements.genre.techniques());
    let puzzle = Puzzle::fully_clued(genre, answer);
    if let Some(violation) = rules::violations(&puzzle, answer).first() {
        return Err(Refusal::AnswerBreaks(genre, violation.rule));
    }
    let named = requirements.enough & table.up_to_tier(Tier::Expert);
    let is_reached = puzzle.deducer().finishes(named);
    is_reached.then_some(()).ok_or(Refusal::AnswerTooHard)
}
