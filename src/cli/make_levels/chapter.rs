//! Brings a chapter up to standard.

use super::Changes;
use super::seeds::puzzles;
use super::slope::{Efforts, Slope};
use crate::cli::{Failure, Outcome};
use crate::engine::formats::link;
use crate::engine::generator::{Generator, Requirements};
use crate::engine::hints::effort::{Effort, effort};
use crate::engine::job::Job;
use crate::engine::{Difficulty, Genre, Puzzle, Size, Tier};
use crate::play::content::certify::{Climb, Standard};
use crate::play::content::levels::LevelId;
use crate::play::content::levels::file::{ChapterPlan, LEVELS_PER_CHAPTER, LevelEntry};

const CANDIDATES: u64 = 4_000;

pub struct Revision<'a> {
    pub genre: Genre,
    /// That of any level which replaces another.
    pub edition: usize,
    pub earlier: &'a [ChapterPlan],
    pub plan: &'a mut ChapterPlan,
}

impl Revision<'_> {
    /// Retires the levels that fail, alone or as part of `climb`, and fills every empty place.
    pub fn run(mut self, climb: &mut Climb) -> Outcome<Changes> {
        let slope = Slope {
            climb: *climb,
            planned: self.plan.effort,
        };
        let chapter = self.earlier.len() + 1;
        let too_low = || Failure::input(format!("chapter {chapter}: its effort does not rise"));
        let mut efforts = slope.most_kept(self.certify()?).ok_or_else(too_low)?;
        let fails = |entry: &mut LevelEntry| efforts[entry.id.number - 1].is_none();
        let failed = Vec::from_iter(self.plan.levels.extract_if(.., fails));
        let mut changes = Changes {
            added: 0,
            retired: failed.len(),
        };
        self.plan.retired.extend(failed);
        self.regrade_retired()?;
        while let Some(index) = efforts.iter().position(Option::is_none) {
            let (entry, points) = self.new_level(&slope, efforts, index)?;
            self.plan.levels.insert(index, entry);
            efforts[index] = Some(points);
            changes.added += 1;
        }
        *climb = slope.climb_after(efforts).ok_or_else(too_low)?;
        Ok(changes)
    }

    fn standard(&self, index: usize) -> Standard {
        Standard::of(self.genre, self.earlier, self.plan, index)
    }

    /// The efforts of the levels that pass on their own, whose techniques it brings up to date.
    fn certify(&mut self) -> Outcome<Efforts> {
        let mut efforts = Efforts::default();
        let mut last = 0;
        for position in 0..self.plan.levels.len() {
            let entry = &self.plan.levels[position];
            let number = entry.id.number;
            if !(last + 1..=LEVELS_PER_CHAPTER).contains(&number) {
                return Err(Failure::input(format!("{} is out of place", entry.id)));
            }
            if let Ok(effort) = self.standard(number - 1).certify(&read(entry)?) {
                self.plan.levels[position].technique = effort.hardest;
                efforts[number - 1] = Some(effort.points);
            }
            last = number;
        }
        Ok(efforts)
    }

    fn regrade_retired(&mut self) -> Outcome {
        let all = self.genre.techniques().up_to_tier(Tier::Master);
        for entry in &mut self.plan.retired {
            if let Some(effort) = effort(&read(entry)?, all) {
                entry.technique = effort.hardest;
            }
        }
        Ok(())
    }

    /// The first candidate that passes and that the slope admits, and its effort.
    fn new_level(
        &self,
        slope: &Slope,
        efforts: Efforts,
        index: usize,
    ) -> Outcome<(LevelEntry, usize)> {
        let (id, standard) = (self.new_id(index), self.standard(index));
        let requirements = Requirements {
            genre: self.genre,
            size: size_at(self.plan.sides, index),
            symmetric: index + 1 == LEVELS_PER_CHAPTER,
            theme: None,
            needs: None,
            tier: Some(standard.tier),
            enough: standard.taught,
            too_weak: standard.too_weak,
            stalls: standard.stalls,
            trades_per_clue: Requirements::trades_per_clue(Difficulty::Tier(standard.tier)),
        };
        let place = ((id.chapter * LEVELS_PER_CHAPTER + index) as u64) << 32;
        let first_seed = place + CANDIDATES * (id.edition as u64 - 1);
        let generate = |seed| Generator::meeting(requirements, seed).finish();
        for puzzle in puzzles(first_seed..first_seed + CANDIDATES, generate) {
            let puzzle = puzzle.map_err(|refusal| Failure::input(format!("{id}: {refusal}")))?;
            if let Some(Effort { points, hardest }) = effort(&puzzle, standard.taught)
                && slope.admits(efforts, index, points)
                && standard.certify(&puzzle).is_ok()
            {
                let (technique, link) = (hardest, link::key(&puzzle));
                let entry = LevelEntry {
                    id,
                    technique,
                    link,
                };
                return Ok((entry, points));
            }
        }
        Err(Failure::input(format!(
            "{id}: no {} puzzle had an effort near {}: change the chapter's sides or effort",
            requirements.size,
            slope.aims(efforts)[index]
        )))
    }

    fn new_id(&self, index: usize) -> LevelId {
        let first = LevelId::first(self.genre, self.earlier.len() + 1, index + 1);
        let mut retired = self.plan.retired.iter();
        let edition = self.edition;
        if retired.any(|entry| entry.id.place() == first.place()) {
            LevelId { edition, ..first }
        } else {
            first
        }
    }
}

pub fn read(entry: &LevelEntry) -> Outcome<Puzzle> {
    link::read(&entry.link).map_err(|error| Failure::input(format!("{}: {error}", entry.id)))
}

/// Boards grow by a row and a column in turn, so they are square or upright, as a phone is.
fn size_at((first, last): (usize, usize), index: usize) -> Size {
    let growths = 2 * last.saturating_sub(first);
    let both_sides = 2 * first + (growths + 1) * index / LEVELS_PER_CHAPTER;
    Size::new(both_sides / 2, both_sides.div_ceil(2))
}
