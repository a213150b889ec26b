//! New puzzles: draw an answer, show every clue, and take clues away while a limited set of
//! techniques still finishes. Techniques never guess, so what they finish has one answer.

mod brief;
mod draft;
mod rehearsal;
#[cfg(test)]
mod tests;
mod thinning;

use std::task::Poll;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub use brief::Brief;
use draft::Draft;

use super::job::Job;
use super::{Board, Difficulty, Genre, Puzzle, Recipe, Rung, Size, Tier};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    pub answer: Board,
    pub tier: Tier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(
        "Karst makes puzzles with sides of {least} to {most}, not {0}",
        least = Recipe::SIDES.start(),
        most = Recipe::SIDES.end()
    )]
    Size(Size),
    #[error("{0} has no rung called {rung}", rung = .1.id())]
    Rung(Genre, Rung),
    #[error("No {1} {0} puzzle of that difficulty turned up: try a larger board")]
    NotFound(Genre, Size),
}

/// Tries one draft after another until one meets the brief.
pub struct Generator(Result<Search, Refusal>);

struct Search {
    brief: Brief,
    rng: Xoshiro256PlusPlus,
    draft: Draft,
    drafts_left: usize,
    /// The progress reported when this draft began.
    progress: f32,
}

/// Drafts are given up once they have covered this many cells between them.
const CELL_BUDGET: usize = 60_000;

/// How many drafts a puzzle takes is luck, so each fills this share of what is left of the bar.
const DRAFT_SHARE: f32 = 0.7;

impl Generator {
    pub fn new(recipe: Recipe, seed: u64) -> Self {
        match recipe.difficulty {
            Difficulty::Rung(rung) if !Rung::ladder(recipe.genre).contains(&rung) => {
                Self(Err(Refusal::Rung(recipe.genre, rung)))
            }
            _ => Self::briefed(recipe.into(), seed),
        }
    }

    pub fn briefed(brief: Brief, seed: u64) -> Self {
        let Size { width, height } = brief.size;
        if !Recipe::SIDES.contains(&width) || !Recipe::SIDES.contains(&height) {
            return Self(Err(Refusal::Size(brief.size)));
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self(Ok(Search {
            brief,
            draft: Draft::new(brief, rng.next_u64()),
            rng,
            drafts_left: CELL_BUDGET / brief.size.area(),
            progress: 0.0,
        }))
    }
}

impl Job for Generator {
    type Output = Result<Generated, Refusal>;

    fn step(&mut self) -> Poll<Self::Output> {
        let search = self.0.as_mut().map_err(|refusal| *refusal)?;
        match search.draft.step() {
            Poll::Ready(Some(generated)) => return Poll::Ready(Ok(generated)),
            Poll::Ready(None) if search.drafts_left == 0 => {
                let Brief { genre, size, .. } = search.brief;
                return Poll::Ready(Err(Refusal::NotFound(genre, size)));
            }
            Poll::Ready(None) => {
                search.progress = search.progress();
                search.drafts_left -= 1;
                search.draft = Draft::new(search.brief, search.rng.next_u64());
            }
            Poll::Pending => {}
        }
        Poll::Pending
    }

    fn progress(&self) -> Option<f32> {
        self.0.as_ref().ok().map(Search::progress)
    }
}

impl Search {
    fn progress(&self) -> f32 {
        self.progress + (1.0 - self.progress) * DRAFT_SHARE * self.draft.progress()
    }
}
