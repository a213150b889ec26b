//! The puzzles that meet a standard, in the order of their seeds.

use crate::engine::Puzzle;
use crate::engine::generator::{Generated, Generator, Refusal};
use crate::engine::job::Job;
use crate::play::content::certify::Standard;

/// How many seeds a place or a day gets.
const SEEDS: u64 = 4_000;

/// After this many refusals in a row, the requirements are at fault rather than the seed.
const MOST_REFUSALS: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub struct Candidate {
    pub seed: u64,
    pub puzzle: Puzzle,
}

pub fn meeting(
    standard: &Standard,
    first_seed: u64,
) -> impl Iterator<Item = Result<Candidate, Refusal>> {
    let generate = |seed| Generator::meeting(standard.requirements, seed).finish();
    let passes = |candidate: &Candidate| standard.certify(&candidate.puzzle).is_ok();
    let seeds = first_seed..first_seed.saturating_add(SEEDS);
    generated(seeds, generate).filter(move |made| made.as_ref().map_or(true, passes))
}

/// What `generate` makes of each seed, but for refusals that another seed may mend.
fn generated(
    seeds: impl Iterator<Item = u64>,
    generate: impl Fn(u64) -> Result<Generated, Refusal>,
) -> impl Iterator<Item = Result<Candidate, Refusal>> {
    let mut refusals = 0;
    seeds.filter_map(move |seed| {
        let made = generate(seed).map(|Generated { puzzle, .. }| Candidate { seed, puzzle });
        refusals = if made.is_ok() { 0 } else { refusals + 1 };
        let gave_up = matches!(made, Err(Refusal::NotFound(..) | Refusal::WishNotMet(..)));
        let is_bad_luck = gave_up && refusals < MOST_REFUSALS;
        (!is_bad_luck).then_some(made)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Genre, Size, Tier};

    #[test]
    fn a_refused_seed_is_passed_over_but_not_for_ever() {
        let puzzle = Puzzle::without_clues(Genre::CAVE, Size::square(4));
        let refusal = Refusal::NotFound(Genre::CAVE, puzzle.size());
        let generate = |seed| match seed {
            2 => Ok(Generated {
                puzzle: puzzle.clone(),
                answer: puzzle.start(),
                tier: Tier::Easy,
            }),
            _ => Err(refusal),
        };
        let made: Vec<_> = generated(0.., generate).take(2).collect();
        assert_eq!(made, [Ok(Candidate { seed: 2, puzzle }), Err(refusal)]);
    }
}
