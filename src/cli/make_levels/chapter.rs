//! Brings a chapter up to standard.

use super::candidates::{self, Candidate};
use super::{Changes, placing, read_link};
use crate::cli::{Failure, Outcome};
use crate::engine::formats::link;
use crate::engine::hints::effort::effort;
use crate::engine::{Genre, Tier};
use crate::play::content::certify::Standard;
use crate::play::content::levels::LevelId;
use crate::play::content::levels::file::{ChapterPlan, LevelEntry};

pub struct Revision<'a> {
    pub genre: Genre,
    /// That of any level which is made now.
    pub edition: usize,
    pub earlier: &'a [ChapterPlan],
    pub plan: &'a mut ChapterPlan,
}

impl Revision<'_> {
    /// Retires the levels that fit no place, and fills every empty one.
    pub fn run(mut self) -> Outcome<Changes> {
        let retired = self.retire()?;
        let added = self.plan.length - self.plan.levels.len();
        for (index, number) in (1..=self.plan.length).enumerate() {
            if (self.plan.levels.get(index)).is_none_or(|entry| entry.number != number) {
                let entry = self.new_level(number)?;
                self.plan.levels.insert(index, entry);
            }
        }
        self.regrade()?;
        Ok(Changes { added, retired })
    }

    fn standard(&self, number: usize) -> Standard {
        Standard::level(self.genre, self.earlier, self.plan, number)
    }

    /// Leaves the levels that stay in the order of their places, and says how many went.
    fn retire(&mut self) -> Outcome<usize> {
        let (old, length) = (std::mem::take(&mut self.plan.levels), self.plan.length);
        let puzzles = old.iter().map(|entry| read_link(&entry.link));
        let puzzles = puzzles.collect::<Outcome<Vec<_>>>()?;
        let present = Vec::from_iter(old.iter().map(|entry| entry.number.saturating_sub(1)));
        // Once a place has had two levels, a third moving in could merge two of a player's wins.
        let may_move = self.plan.retired.is_empty();
        // Whoever solved the last level has passed the chapter, so that only counts for the finale.
        let finale = (old.len().checked_sub(1)).filter(|&last| old[last].number == length);
        let fits = |level: usize, place: usize| {
            (may_move || place == present[level])
                && (finale == Some(level)) == (place + 1 == length)
                && self.standard(place + 1).certify(&puzzles[level]).is_ok()
        };
        let holders = placing::most_kept(&present, length, fits);

        let ordinary = holders.iter().take(length - 1);
        let mut levels_at = Vec::from_iter(ordinary.map(|it| usize::from(it.is_some())));
        let retired_before = self.plan.retired.len();
        for (level, mut entry) in old.into_iter().enumerate() {
            if let Some(place) = holders.iter().position(|&it| it == Some(level)) {
                entry.number = place + 1;
                self.plan.levels.push(entry);
                continue;
            }
            if may_move
                && finale != Some(level)
                && let Some(place) = placing::least_crowded(present[level], &levels_at)
            {
                levels_at[place] += 1;
                entry.number = place + 1;
            }
            self.plan.retired.push(entry);
        }
        self.plan.levels.sort_by_key(|entry| entry.number);
        Ok(self.plan.retired.len() - retired_before)
    }

    /// The first candidate, which for the finale is the chosen one.
    fn new_level(&self, number: usize) -> Outcome<LevelEntry> {
        let chapter = self.earlier.len() + 1;
        let id = LevelId::new(self.genre, chapter, number, self.edition);
        let standard = self.standard(number);
        let first_seed = match number == self.plan.length {
            true => self.plan.finale.seed,
            false => ((100 * chapter + number) as u64) << 32,
        };
        for candidate in candidates::meeting(&standard, first_seed) {
            let Candidate { puzzle, .. } =
                candidate.map_err(|refusal| Failure::input(format!("{id}: {refusal}")))?;
            let link = link::key(&puzzle);
            if let Some(effort) = effort(&puzzle, standard.taught)
                && self.plan.entries().all(|entry| entry.link != link)
            {
                return Ok(LevelEntry {
                    number,
                    id,
                    technique: effort.hardest,
                    link,
                });
            }
        }
        Err(Failure::input(format!(
            "{id}: no {} puzzle had an effort near {}: change the chapter's sides or effort",
            standard.requirements.size,
            self.plan.effort_at(number)
        )))
    }

    /// Lists each level with the technique that it needs now.
    fn regrade(&mut self) -> Outcome {
        let all = self.genre.techniques().up_to_tier(Tier::Master);
        for entry in self.plan.levels.iter_mut().chain(&mut self.plan.retired) {
            if let Some(effort) = effort(&read_link(&entry.link)?, all) {
                entry.technique = effort.hardest;
            }
        }
        Ok(())
    }
}
