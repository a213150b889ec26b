//! How much work a puzzle is for a person, finer than its tier.

use crate::engine::deducer::{Technique, TechniqueSet, Tier};
use crate::engine::grid::Mark;
use crate::engine::job::until_ready;
use crate::engine::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub points: usize,
    pub hardest: Technique,
}

/// A point for each cell, and more for each step on the hints' path: its tier's weight, times the
/// square root of the blanks per cell that the tier could mark, since scarce moves take finding.
/// `None` if `techniques` do not finish the puzzle.
pub fn effort(puzzle: &Puzzle, techniques: TechniqueSet) -> Option<Effort> {
    let all = puzzle.genre().techniques().all().iter().copied();
    let usable = all.filter(|&technique| techniques.contains(technique));
    let mut deducer = puzzle.deducer();
    let mut board = puzzle.start();
    let mut tenths = 10 * puzzle.size().area();
    let mut hardest = None;
    let mut guide = deducer.guide(techniques, &board, None);
    while !board.is_full() {
        let step = until_ready(|| guide.next_step())?;
        let tier = step.technique.tier();
        let as_easy = usable.clone().filter(|other| other.tier() <= tier);
        let blanks = board.count(Mark::Blank);
        let on_offer = blanks - deducer.forced(as_easy.collect(), &board).count(Mark::Blank);
        tenths += weight(tier) * (100 * blanks / on_offer.max(1)).isqrt();
        hardest = hardest.max(Some(step.technique));
        step.apply(&mut board);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::genres::creek::techniques::ENOUGH_WATER;
    use crate::engine::puzzle::Genre;

    #[test]
    fn effort_counts_cells_and_steps_and_needs_a_finish() {
        let easy = Genre::CREEK.techniques().up_to_tier(Tier::Easy);
        let of = |rows| effort(&Puzzle::from_rows(Genre::CREEK, rows), easy);
        // Four cells, and one step that marks them all.
        assert_eq!(of("---/-0-/---").unwrap().points, 4 + 1);
        assert_eq!(of("---/-1-/---"), None);
        // One cell on offer out of four, then one out of three, and so on.
        let scarce = of("0111-/-----").unwrap();
        assert_eq!(scarce.points, 4 + (20 + 17 + 14 + 10) / 10);
        assert_eq!(scarce.hardest, ENOUGH_WATER);
    }
}
