//! The journey: each genre's chapters and levels, compiled in from `assets/levels`.

pub mod file;
mod id;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use crate::engine::deducer::Technique;
use crate::engine::formats::link;
use crate::engine::generator::Theme;
use crate::engine::{Genre, Puzzle, Tier};
use crate::text::catalogue;
pub use id::LevelId;

#[derive(Clone, Debug)]
pub struct Chapter {
    pub genre: Genre,
    /// From 1.
    pub number: usize,
    pub tier: Tier,
    /// Empty in a review.
    pub teaches: Vec<Technique>,
    /// That of its finale.
    pub theme: Option<Theme>,
    /// Those in use, in the order of play.
    pub levels: Vec<Level>,
    /// Oldest first.
    pub retired: Vec<Level>,
}

impl Chapter {
    /// Every level that counts for this place: the one in use, then the retired, newest first.
    pub fn editions(&self, number: usize) -> impl Iterator<Item = &Level> + Clone {
        let all = self.levels.iter().chain(self.retired.iter().rev());
        all.filter(move |level| level.number == number)
    }

    pub fn finale(&self) -> &Level {
        self.levels.last().expect("the tests find every finale")
    }

    pub fn title(&self) -> String {
        catalogue::format(&self.message("title"), [])
    }

    pub fn blurb(&self) -> String {
        catalogue::format(&self.message("blurb"), [])
    }

    pub fn finale_name(&self) -> String {
        catalogue::format(&self.message("finale"), [])
    }

    fn message(&self, part: &str) -> String {
        format!("chapter-{}-{}-{part}", self.genre.id(), self.number)
    }
}

#[derive(Clone, Debug)]
pub struct Level {
    pub id: LevelId,
    /// With `number`, the place that it has or, once retired, counts for. Both are from 1.
    pub chapter: usize,
    pub number: usize,
    pub puzzle: Puzzle,
    pub tier: Tier,
    /// The hardest technique that the level needs.
    pub technique: Technique,
    /// What its chapter's plan asks of that place.
    pub planned_effort: usize,
}

impl Level {
    pub fn place(&self) -> (usize, usize) {
        (self.chapter, self.number)
    }

    /// Whether it is its chapter's named last level, and not one that the finale replaced.
    pub fn is_finale(&self) -> bool {
        chapter_of(self).finale().id == self.id
    }
}

pub fn chapters(genre: Genre) -> &'static [Chapter] {
    static CHAPTERS: [OnceLock<Vec<Chapter>>; Genre::ALL.len()] = [const { OnceLock::new() }; _];
    CHAPTERS[genre.index()].get_or_init(|| load(genre))
}

pub fn chapter_of(level: &Level) -> &'static Chapter {
    &chapters(level.id.genre)[level.chapter - 1]
}

/// A genre's levels in use, in the order of play.
pub fn levels(genre: Genre) -> impl Iterator<Item = &'static Level> + Clone {
    chapters(genre).iter().flat_map(|chapter| &chapter.levels)
}

/// Those in use, and those that they replaced.
pub fn released(genre: Genre) -> impl Iterator<Item = &'static Level> + Clone {
    let retired = chapters(genre).iter().flat_map(|chapter| &chapter.retired);
    levels(genre).chain(retired)
}

pub fn level(id: LevelId) -> Option<&'static Level> {
    released(id.genre).find(|level| level.id == id)
}

pub fn level_of(puzzle: &Puzzle) -> Option<&'static Level> {
    released(puzzle.genre()).find(|level| level.puzzle == *puzzle)
}

fn load(genre: Genre) -> Vec<Chapter> {
    let chapter = |(number, plan): (usize, file::ChapterPlan)| {
        let level = |entry: &file::LevelEntry| Level {
            id: entry.id,
            chapter: number,
            number: entry.number,
            puzzle: link::read(&entry.link).expect("the tests open every level"),
            tier: entry.technique.tier(),
            technique: entry.technique,
            planned_effort: plan.effort_at(entry.number),
        };
        Chapter {
            genre,
            number,
            tier: plan.tier,
            theme: Some(plan.finale.theme),
            levels: plan.levels.iter().map(level).collect(),
            retired: plan.retired.iter().map(level).collect(),
            teaches: plan.teaches,
        }
    };
    (1..).zip(file::shipped(genre)).map(chapter).collect()
}
