//! How far a puzzle is from being hard enough, in cells. Thinning never lets it rise.

use super::Requirements;
use crate::engine::deducer::{Deducer, Technique, TechniqueSet, Tier};
use crate::engine::grid::Mark;
use crate::engine::puzzle::{Puzzle, rules};

/// A step that finds this share of the blanks still blank is nearly always in the path's first half.
pub const EARLY_PERCENT: usize = 56;

/// How many blanks are left, at the least, when a step comes early.
pub fn early_blanks(puzzle: &Puzzle) -> usize {
    (puzzle.start().count(Mark::Blank) * EARLY_PERCENT).div_ceil(100)
}

/// It is 0 when the tier below stalls early, the techniques that are too weak stall with plenty
/// left to do, and the one that is needed has its turn.
pub fn ease(requirements: &Requirements, puzzle: &Puzzle, deducer: &mut Deducer) -> usize {
    let (early, plenty) = (early_blanks(puzzle), puzzle.size().area() / 8);
    let is_due = |needed| is_due(needed, puzzle, deducer);
    let mut ease = plenty * usize::from(!requirements.sought().is_none_or(is_due));
    let mut excess = |set, wanted: usize| wanted.saturating_sub(deducer.blanks_left(set));
    if !requirements.is_paced() || requirements.too_weak != requirements.tier_below() {
        ease += excess(requirements.too_weak, plenty);
    }
    // Where one tier gets too far, those under it show whether a change is on the way.
    let is_below = |&tier: &Tier| tier >= Tier::Medium && Some(tier) < requirements.tier;
    let tiers = Tier::ALL.into_iter().rev().filter(is_below);
    let excesses = tiers.map(|tier| excess(puzzle.genre().techniques().up_to_tier(tier), early));
    ease + excesses.take_while(|&excess| excess > 0).sum::<usize>()
}

/// Whether `needed` has a move where the easier techniques stall, short of a win.
fn is_due(needed: Technique, puzzle: &Puzzle, deducer: &mut Deducer) -> bool {
    let mut board = puzzle.start();
    deducer.run(puzzle.genre().techniques().easier_than(needed), &mut board);
    deducer.forced(TechniqueSet::of(&[needed]), &board) != board
        && rules::completed(puzzle, &board).is_none()
}
