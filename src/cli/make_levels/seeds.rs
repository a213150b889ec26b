//! Passes over seeds that give no puzzle.

use crate::engine::Puzzle;
use crate::engine::generator::{Generated, Refusal};

/// After this many refusals in a row, the recipe is at fault rather than the seed.
const MOST_REFUSALS: usize = 8;

/// What `generate` makes of each seed, but for refusals that another seed may mend.
pub fn puzzles(
    seeds: impl Iterator<Item = u64>,
    generate: impl Fn(u64) -> Result<Generated, Refusal>,
) -> impl Iterator<Item = Result<Puzzle, Refusal>> {
    let mut refusals = 0;
    seeds.filter_map(move |seed| {
        let made = generate(seed).map(|generated| generated.puzzle);
        refusals = if made.is_ok() { 0 } else { refusals + 1 };
        let is_bad_luck = matches!(made, Err(Refusal::NotFound(..))) && refusals < MOST_REFUSALS;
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
        let made: Vec<_> = puzzles(0.., generate).take(2).collect();
        assert_eq!(made, [Ok(puzzle.clone()), Err(refusal)]);
    }
}
