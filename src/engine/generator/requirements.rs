//! What a new puzzle must ask of its solver.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Theme;
use crate::engine::deducer::{Difficulty, Rung, Technique, TechniqueSet, Tier};
use crate::engine::grid::{Pos, Size};
use crate::engine::puzzle::Genre;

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
        let enough = match difficulty {
            // The named patterns add little to a what-if, and cost much.
            Difficulty::Tier(Tier::Master) => table.up_to_tier(Tier::Hard).with(Technique::WHAT_IF),
            _ => table.up_to(difficulty),
        };
        let (below, stalls) = match difficulty {
            Difficulty::Tier(tier) => (tier.below().map(Difficulty::Tier), stalls_wanted(size)),
            Difficulty::Rung(rung) => (rung_below(genre, rung).map(Difficulty::Rung), 1),
        };
        Self {
            genre,
            size,
            symmetric: recipe.symmetric,
            theme: recipe.theme,
            needs: recipe.needs,
            tier: match difficulty {
                Difficulty::Tier(tier) => Some(tier),
                Difficulty::Rung(_) => None,
            },
            enough,
            too_weak: below.map_or(TechniqueSet::EMPTY, |below| table.up_to(below)),
            stalls: below.map_or(0, |_| stalls),
            trades_per_clue: Self::trades_per_clue(difficulty),
        }
    }
}

/// One harder step is luck of the draw; from 7x7 up, a tier has to show itself again.
fn stalls_wanted(size: Size) -> usize {
    if size.area() < 49 { 1 } else { 2 }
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

    pub(super) fn lattice(&self) -> Size {
        self.genre.clue_lattice(self.size)
    }

    /// The place that has a clue exactly when `at` has: half a turn away, or else `at` itself.
    pub(super) fn partner(&self, at: Pos) -> Pos {
        if self.symmetric {
            let Size { width, height } = self.lattice();
            Pos::new(height - 1 - at.row, width - 1 - at.col)
        } else {
            at
        }
    }
}
