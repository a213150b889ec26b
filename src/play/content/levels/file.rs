//! The files in `assets/levels`: a plan for each chapter, and the levels made to it so far.

use serde::{Deserialize, Serialize};

use super::id::{LevelId, as_text};
use crate::engine::deducer::{Technique, TechniqueSet};
use crate::engine::generator::Theme;
use crate::engine::{Genre, Size, Tier};
use crate::play::content::assets;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChapterPlan {
    pub tier: Tier,
    pub teaches: Vec<Technique>,
    /// How many places it has. The last is the finale.
    pub length: usize,
    /// The side of the first level's board, and that which they grow towards.
    pub sides: (usize, usize),
    /// The effort of the first level, and of the last.
    pub effort: (usize, usize),
    /// Those of its techniques that seldom come before a win. They get no level of their own,
    /// and in their chapter once is enough.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rare: Vec<Technique>,
    pub finale: FinalePlan,
    pub levels: Vec<LevelEntry>,
    /// The levels that those have replaced, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub retired: Vec<LevelEntry>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinalePlan {
    pub theme: Theme,
    /// Its board is square, and of a size that suits the theme.
    pub side: usize,
    /// That of the candidate which was chosen.
    pub seed: u64,
}

impl ChapterPlan {
    /// Retired or in use.
    pub fn entries(&self) -> impl Iterator<Item = &LevelEntry> {
        self.retired.iter().chain(&self.levels)
    }

    /// Effort grows by the same ratio from each place to the next.
    pub fn effort_at(&self, number: usize) -> usize {
        let (first, last) = (self.effort.0 as f64, self.effort.1 as f64);
        (first * (last / first).powf(self.share_before(number))).round() as usize
    }

    /// Boards grow by a row and a column in turn, so they are square or upright, as a phone is.
    pub fn size_at(&self, number: usize) -> Size {
        if number == self.length {
            return Size::square(self.finale.side);
        }
        let (first, last) = self.sides;
        let growths = 2 * last.saturating_sub(first);
        let both_sides = 2 * first + (growths as f64 * self.share_before(number)).round() as usize;
        Size::new(both_sides / 2, both_sides.div_ceil(2))
    }

    /// From 0 at the first place to 1 at the finale.
    fn share_before(&self, number: usize) -> f64 {
        number.saturating_sub(1) as f64 / (self.length.max(2) - 1) as f64
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LevelEntry {
    /// The place in the chapter that it has or, once retired, counts for.
    pub number: usize,
    #[serde(with = "as_text")]
    pub id: LevelId,
    pub technique: Technique,
    pub link: String,
}

pub fn shipped(genre: Genre) -> Vec<ChapterPlan> {
    let text = assets(genre).levels;
    ron::from_str(text).expect("the tests read every chapter")
}

/// The techniques of all these chapters.
pub fn taught(chapters: &[ChapterPlan]) -> TechniqueSet {
    let teaches = chapters.iter().flat_map(|chapter| &chapter.teaches);
    teaches.copied().collect()
}
