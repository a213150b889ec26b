//! How much work a puzzle is for a person, finer than its tier.

use super::deducer::Deducer;
use super::technique::{Technique, TechniqueSet};
use super::{Mark, Puzzle, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub points: usize,
    pub hardest: Technique,
}

/// Follows the easiest step at each turn. A step costs its tier's weight, times the square root
/// of the blanks per cell that the tier could mark, since scarce moves take longer to find.
/// `None` if `techniques` do not finish the puzzle.
pub fn effort(puzzle: &Puzzle, techniques: TechniqueSet) -> Option<Effort> {
    let genre = puzzle.genre();
    let mut deducer = Deducer::new(puzzle);
    let mut board = puzzle.start();
    let mut tenths = 0;
    let mut hardest = None;
    while !board.is_full() {
        let step = deducer.next_step(techniques, &board, None)?;
        let tier = step.technique.tier(genre);
        let as_easy = Technique::all(genre)
            .iter()
            .copied()
            .filter(|&other| techniques.contains(other) && other.tier(genre) <= tier);
        let blanks = board.count(Mark::Blank);
        let on_offer = blanks - deducer.forced(as_easy.collect(), &board).count(Mark::Blank);
        tenths += weight(tier) * (100 * blanks / on_offer.max(1)).isqrt();
        hardest = hardest.max(Some(step.technique));
        for (cell, mark) in step.marks {
            board[cell] = mark;
        }
    }
    Some(Effort {
        points: tenths / 10,
        hardest: hardest?,
    })
}

const fn weight(tier: Tier) -> usize {
    match tier {
        Tier::Easy => 1,
        Tier::Medium => 2,
        Tier::Hard => 3,
        Tier::Expert => 6,
        Tier::Master => 15,
    }
}
