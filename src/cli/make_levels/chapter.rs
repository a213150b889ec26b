//! Finds a chapter's next level.

use super::seeds::puzzles;
use crate::cli::{Failure, Outcome};
use crate::engine::formats::link;
use crate::engine::generator::{Generator, Requirements};
use crate::engine::hints::effort::{Effort, effort};
use crate::engine::job::Job;
use crate::engine::{Difficulty, Genre, Size};
use crate::play::content::levels::LevelId;
use crate::play::content::levels::file::{ChapterPlan, LEVELS_PER_CHAPTER, LevelEntry, taught};

const CANDIDATES: u64 = 4_000;

/// The first candidate whose effort lies in this level's tenth of the chapter's range.
pub fn next_level(
    genre: Genre,
    earlier: &[ChapterPlan],
    plan: &ChapterPlan,
) -> Outcome<LevelEntry> {
    let index = plan.levels.len();
    let id = LevelId {
        genre,
        chapter: earlier.len() + 1,
        number: index + 1,
    };
    let requirements = requirements(genre, earlier, plan);
    let (least, most) = plan.effort;
    let mark = |index| least + most.saturating_sub(least) * index / LEVELS_PER_CHAPTER;
    let efforts = mark(index)..=mark(index + 1);
    let first_seed = ((id.chapter * LEVELS_PER_CHAPTER + index) as u64) << 32;
    let seeds = first_seed..first_seed + CANDIDATES;
    let generate = |seed| Generator::meeting(requirements, seed).finish();
    for puzzle in puzzles(seeds, generate) {
        let puzzle = puzzle.map_err(|refusal| Failure::input(format!("{id}: {refusal}")))?;
        if let Some(Effort { points, hardest }) = effort(&puzzle, requirements.enough)
            && efforts.contains(&points)
        {
            return Ok(LevelEntry {
                id: id.to_string(),
                technique: hardest,
                link: link::key(&puzzle),
            });
        }
    }
    Err(Failure::input(format!(
        "{id}: no {} puzzle had an effort near {}: change the chapter's sides or effort",
        requirements.size,
        efforts.start()
    )))
}

fn requirements(genre: Genre, earlier: &[ChapterPlan], plan: &ChapterPlan) -> Requirements {
    let index = plan.levels.len();
    let is_last = index + 1 == LEVELS_PER_CHAPTER;
    let too_weak = match plan.tier.below() {
        Some(below) if plan.teaches.is_empty() => genre.techniques().up_to_tier(below),
        _ => taught(earlier),
    };
    Requirements {
        genre,
        size: size_at(plan.sides, index),
        symmetric: is_last,
        enough: taught(earlier) | plan.teaches.iter().copied().collect(),
        too_weak,
        // A new idea is met once, and then has to be found again.
        stalls: if index < 2 || plan.rare { 1 } else { 2 },
        trades_per_clue: Requirements::trades_per_clue(Difficulty::Tier(plan.tier)),
    }
}

/// Boards grow by a row and a column in turn, so they are square or upright, as a phone is.
fn size_at((first, last): (usize, usize), index: usize) -> Size {
    let growths = 2 * last.saturating_sub(first);
    let both_sides = 2 * first + (growths + 1) * index / LEVELS_PER_CHAPTER;
    Size::new(both_sides / 2, both_sides.div_ceil(2))
}
