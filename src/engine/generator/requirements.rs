//! What a new puzzle must ask of its solver.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Theme;
use super::ease::EARLY_PERCENT;
use crate::engine::deducer::{Allowance, Deducer, Difficulty, Rung, Technique, TechniqueSet, Tier};
use crate::engine::grid::{Board, Size};
use crate::engine::hints::Pacing;
use crate::engine::puzzle::{Genre, Puzzle};

/// What the generator is asked for. With a seed, it fixes the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Recipe {
    pub genre: Genre,
    pub size: Size,
    pub difficulty: Difficulty,
    /// Whether the clue layout looks the same after a half turn.
    pub symmetric: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
    /// A technique that the hints' path is to use.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub needs: Option<Technique>,
}

impl Recipe {
    pub const SIDES: RangeInclusive<usize> = 4..=20;

    /// Of a tier, with no other wish.
    pub fn plain(genre: Genre, size: Size, tier: Tier) -> Self {
        Self {
            genre,
            size,
            difficulty: Difficulty::Tier(tier),
            symmetric: false,
            theme: None,
            needs: None,
        }
    }

    /// A small puzzle of the technique's own tier, whose hints use it.
    pub fn needing(genre: Genre, technique: Technique) -> Self {
        let side = if technique.tier() < Tier::Hard { 6 } else { 7 };
        Self {
            needs: Some(technique),
            ..Self::plain(genre, Size::square(side), technique.tier())
        }
    }
}

/// A recipe in terms of techniques. The journey writes its own, since a chapter is finer than a tier.
#[derive(Clone, Copy, Debug)]
pub struct Requirements {
    pub genre: Genre,
    pub size: Size,
    pub symmetric: bool,
    pub theme: Option<Theme>,
    /// The hints' path uses this.
    pub needs: Option<Technique>,
    /// The puzzle is of this tier, and is a good solve: see `Pacing`. A rung asks for neither.
    pub tier: Option<Tier>,
    /// These finish the puzzle.
    pub enough: TechniqueSet,
    /// These do not...
    pub too_weak: TechniqueSet,
    /// ...and stall at least this often, when helped over each stall by one stronger step.
    pub stalls: usize,
    /// How hard to search for fewer clues.
    pub trades_per_clue: usize,
}

impl From<Recipe> for Requirements {
    fn from(recipe: Recipe) -> Self {
        let (genre, size, difficulty) = (recipe.genre, recipe.size, recipe.difficulty);
        let table = genre.techniques();
        let (tier, below, stalls) = match difficulty {
            Difficulty::Tier(tier) => {
                let below = tier.below().map(Difficulty::Tier);
                (Some(tier), below, stalls_wanted(tier, size))
            }
            Difficulty::Rung(rung) => (None, rung_below(genre, rung).map(Difficulty::Rung), 1),
        };
        let enough = match (recipe.needs, tier) {
            // These tiers' patterns overlap, and a later one would do the work of the wanted one.
            (Some(needed), Some(tier @ (Tier::Medium | Tier::Expert))) if tier == needed.tier() => {
                table.easier_than(needed).with(needed)
            }
            _ => table.up_to(difficulty),
        };
        Self {
            genre,
            size,
            symmetric: recipe.symmetric,
            theme: recipe.theme,
            needs: recipe.needs,
            tier,
            enough,
            too_weak: below.map_or(TechniqueSet::EMPTY, |below| table.up_to(below)),
            stalls: below.map_or(0, |_| stalls),
            trades_per_clue: Self::trades_per_clue(difficulty),
        }
    }
}

/// One named step is luck of the draw; from 7x7 up, a tier has to show itself again.
fn stalls_wanted(tier: Tier, size: Size) -> usize {
    if tier == Tier::Master || size.area() < 49 {
        1
    } else {
        2
    }
}

/// `linear` finishes nearly all that `pair` does, so both are measured against `count`.
fn rung_below(genre: Genre, rung: Rung) -> Option<Rung> {
    let ladder = genre.techniques().rungs().iter().copied();
    let below = ladder.take_while(|&lower| lower != rung);
    below.filter(|&lower| lower != Rung::Linear).last()
}

impl Requirements {
    /// The stronger the techniques, the more clues a trade can save.
    pub const fn trades_per_clue(difficulty: Difficulty) -> usize {
        use Difficulty as D;
        match difficulty {
            D::Tier(Tier::Easy) | D::Rung(Rung::Count) => 0,
            D::Tier(Tier::Medium) | D::Rung(Rung::Checker) => 1,
            D::Tier(Tier::Hard) | D::Rung(Rung::Linear) => 2,
            D::Tier(Tier::Expert) | D::Rung(Rung::Pair) => 3,
            D::Tier(Tier::Master) | D::Rung(Rung::Connect | Rung::Probe) => 4,
        }
    }

    /// A deducer for `puzzle` that makes no more what-ifs than a good solve has.
    pub(super) fn deducer(&self, puzzle: &Puzzle, answer: &Board) -> Deducer {
        let mut deducer = puzzle.deducer();
        deducer.trust(answer);
        if self.tier.is_some() {
            deducer.allow(Allowance {
                // The hints take the shortest what-if and not the most useful, so may need more.
                what_ifs: Pacing::most_what_ifs(self.size) * 3 / 4,
                blank_percent: EARLY_PERCENT,
            });
        }
        deducer
    }

    /// Whether the idea has to come early.
    pub(super) fn is_paced(&self) -> bool {
        self.tier >= Some(Tier::Hard)
    }

    /// The needed technique, if it is of the puzzle's own tier. An easier one may come after any
    /// harder step, so it is left to chance.
    pub(super) fn sought(&self) -> Option<Technique> {
        let is_own = |needed: &Technique| self.tier == Some(needed.tier());
        self.needs
            .filter(|needed| is_own(needed) && *needed != Technique::WHAT_IF)
    }

    pub(super) fn tier_below(&self) -> TechniqueSet {
        let below = self.tier.and_then(Tier::below);
        below.map_or(TechniqueSet::EMPTY, |tier| {
            self.genre.techniques().up_to_tier(tier)
        })
    }

    pub(super) fn lattice(&self) -> Size {
        self.genre.clue_lattice(self.size)
    }
}
