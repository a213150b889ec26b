//! What a new puzzle must ask of its solver.

use crate::engine::technique::{Technique, TechniqueSet};
use crate::engine::{Difficulty, Genre, Pos, Recipe, Rung, Size, Tier};

/// A recipe in terms of techniques. The journey writes its own, since a chapter is finer than a tier.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    pub genre: Genre,
    pub size: Size,
    pub symmetric: bool,
    /// These finish the puzzle.
    pub enough: TechniqueSet,
    /// These do not...
    pub too_weak: TechniqueSet,
    /// ...and stall at least this often, when helped over each stall by one stronger step.
    pub stalls: usize,
    /// How hard to search for fewer clues.
    pub trades_per_clue: usize,
}

impl From<Recipe> for Brief {
    fn from(recipe: Recipe) -> Self {
        let Recipe {
            genre,
            size,
            difficulty,
            symmetric,
        } = recipe;
        let enough = match difficulty {
            // The named patterns add little to a what-if, and cost much.
            Difficulty::Tier(Tier::Master) => {
                TechniqueSet::tier(genre, Tier::Hard).with(Technique::WhatIf)
            }
            _ => TechniqueSet::of(genre, difficulty),
        };
        let (below, stalls) = match difficulty {
            Difficulty::Tier(tier) => (tier.below().map(Difficulty::Tier), felt_stalls(size)),
            Difficulty::Rung(rung) => (rung_below(genre, rung).map(Difficulty::Rung), 1),
        };
        Self {
            genre,
            size,
            symmetric,
            enough,
            too_weak: below.map_or(TechniqueSet::EMPTY, |below| TechniqueSet::of(genre, below)),
            stalls: below.map_or(0, |_| stalls),
            trades_per_clue: Self::trades_per_clue(difficulty),
        }
    }
}

/// One harder step is luck of the draw; from 7x7 up, a tier has to show itself again.
fn felt_stalls(size: Size) -> usize {
    if size.area() < 49 { 1 } else { 2 }
}

/// `linear` finishes nearly all that `pair` does, so both are measured against `count`.
fn rung_below(genre: Genre, rung: Rung) -> Option<Rung> {
    let ladder = Rung::ladder(genre).iter().copied();
    ladder
        .take_while(|&lower| lower != rung)
        .filter(|&lower| lower != Rung::Linear)
        .last()
}

impl Brief {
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
        let Size { width, height } = self.lattice();
        if self.symmetric {
            Pos::new(height - 1 - at.row, width - 1 - at.col)
        } else {
            at
        }
    }
}
