//! A genre's techniques, and the sets of them that tiers and rungs stand for.

use super::{Deducer, Difficulty, Rung, Technique, TechniqueSet, Tier};
use crate::engine::grid::{Clue, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

pub struct Repertoire(pub Genre);

impl Repertoire {
    /// In the order to learn them, from the easy tier to master.
    pub fn all(&self) -> &'static [Technique] {
        Technique::all(self.0)
    }

    /// From the lowest.
    pub fn rungs(&self) -> &'static [Rung] {
        Rung::ladder(self.0)
    }

    pub fn up_to_tier(&self, tier: Tier) -> TechniqueSet {
        TechniqueSet::tier(self.0, tier)
    }

    /// One rung alone. It is empty if the genre has no such rung.
    pub fn rung(&self, rung: Rung) -> TechniqueSet {
        TechniqueSet::rung(self.0, rung)
    }

    pub fn up_to_rung(&self, rung: Rung) -> TechniqueSet {
        TechniqueSet::ladder(self.0, rung)
    }

    pub fn up_to(&self, difficulty: Difficulty) -> TechniqueSet {
        TechniqueSet::of(self.0, difficulty)
    }

    pub fn deducer(&self, size: Size, clues: impl Iterator<Item = (Pos, Clue)>) -> Deducer {
        let mut puzzle = Puzzle::without_clues(self.0, size);
        clues.for_each(|(at, clue)| puzzle.set_clue(at, Some(clue)));
        Deducer::new(&puzzle)
    }
}
