//! Finds a chapter's next level.

use crate::cli::{Failure, Outcome};
use crate::engine::effort::{Effort, effort};
use crate::engine::generator::{Brief, Generator};
use crate::engine::job::Job;
use crate::engine::technique::TechniqueSet;
use crate::engine::{Genre, Size, link};
use crate::play::levels::LevelId;
use crate::play::levels::file::{ChapterPlan, Entry, LEVELS_PER_CHAPTER, taught};

const CANDIDATES: u64 = 400;

/// The first candidate whose effort is a little over the plan's target.
pub fn next_level(genre: Genre, earlier: &[ChapterPlan], plan: &ChapterPlan) -> Outcome<Entry> {
    let index = plan.levels.len();
    let id = LevelId {
        genre,
        chapter: earlier.len() + 1,
        number: index + 1,
    };
    let brief = brief(genre, earlier, plan);
    let lowest = along(plan.effort, index);
    let efforts = lowest..along(plan.effort, index + 1).max(lowest + 1);
    let first_seed = ((id.chapter * LEVELS_PER_CHAPTER + index) as u64) << 32;
    for seed in first_seed..first_seed + CANDIDATES {
        let generated = Generator::briefed(brief, seed).finish();
        let puzzle = generated
            .map_err(|refusal| Failure::input(format!("{id}: {refusal}")))?
            .puzzle;
        if let Some(Effort { points, hardest }) = effort(&puzzle, brief.enough)
            && efforts.contains(&points)
        {
            return Ok(Entry {
                id: id.to_string(),
                technique: hardest,
                link: link::key(&puzzle),
            });
        }
    }
    Err(Failure::input(format!(
        "{id}: no {} puzzle had an effort near {lowest}: change the chapter's sides or effort",
        brief.size
    )))
}

fn brief(genre: Genre, earlier: &[ChapterPlan], plan: &ChapterPlan) -> Brief {
    let index = plan.levels.len();
    let is_last = index + 1 == LEVELS_PER_CHAPTER;
    let too_weak = match plan.tier.below() {
        Some(below) if plan.teaches.is_empty() => TechniqueSet::tier(genre, below),
        _ => taught(earlier),
    };
    Brief {
        genre,
        size: Size::square(along(plan.sides, index)),
        symmetric: is_last,
        enough: taught(earlier) | plan.teaches.iter().copied().collect(),
        too_weak,
        // A new idea is met once, and then has to be found again.
        stalls: if index < 2 { 1 } else { 2 },
    }
}

/// The value at a level on the straight line from a chapter's first level to its last.
fn along((first, last): (usize, usize), index: usize) -> usize {
    let steps = LEVELS_PER_CHAPTER - 1;
    first + (last.saturating_sub(first) * index + steps / 2) / steps
}
