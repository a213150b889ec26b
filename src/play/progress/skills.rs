//! What the player has shown of each technique, and which to practise. It is saved as it is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::engine::Genre;
use crate::engine::deducer::Technique;

/// How many of the latest drills count.
pub const RECENT: usize = 5;
/// A technique is weak if this many of those were missed...
const WEAK_MISSES: usize = 2;
/// ...and comes back after this many days.
const REST_DAYS: i64 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encounter {
    Hinted,
    Found,
    Missed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    pub hints: u32,
    pub found: u32,
    pub missed: u32,
    /// Whether each of the latest drills was found, oldest first.
    pub recent: Vec<bool>,
    drilled_on: Option<NaiveDate>,
    /// What `hints` was at the last drill.
    hints_then: u32,
}

impl Skill {
    pub fn recently_found(&self) -> usize {
        self.recent.iter().filter(|&&found| found).count()
    }

    fn need(&self, today: NaiveDate) -> Option<Need> {
        let (found, tried) = (self.recently_found(), self.recent.len());
        let has_rested = |day: NaiveDate| (today - day).num_days() >= REST_DAYS;
        if tried - found >= WEAK_MISSES && self.drilled_on.is_some_and(has_rested) {
            return Some(Need::Weak { found, tried });
        }
        let hints = self.hints.saturating_sub(self.hints_then);
        (hints > 0).then_some(Need::Hinted(hints))
    }

    fn drills(&self) -> u32 {
        self.found.saturating_add(self.missed)
    }
}

/// Why a technique is worth practising.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Of the latest drills.
    Weak { found: usize, tried: usize },
    /// This many times since it was last drilled.
    Hinted(u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Skills(BTreeMap<(Genre, Technique), Skill>);

impl Skills {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of(&self, genre: Genre, technique: Technique) -> Option<&Skill> {
        self.0.get(&(genre, technique))
    }

    pub fn note(&mut self, genre: Genre, technique: Technique, what: Encounter, today: NaiveDate) {
        let skill = self.0.entry((genre, technique)).or_default();
        let count = match what {
            Encounter::Hinted => &mut skill.hints,
            Encounter::Found => &mut skill.found,
            Encounter::Missed => &mut skill.missed,
        };
        *count = count.saturating_add(1);
        if what != Encounter::Hinted {
            skill.recent.push(what == Encounter::Found);
            (skill.drilled_on, skill.hints_then) = (Some(today), skill.hints);
        }
        self.tidy();
    }

    /// The weakest of those that have rested, or else the one with the most hints. Of equals, the
    /// easiest.
    pub fn suggestion(&self, genre: Genre, today: NaiveDate) -> Option<(Technique, Need)> {
        let all = genre.techniques().all().iter();
        let needs = all.filter_map(|&it| Some((it, self.of(genre, it)?.need(today)?)));
        needs.min_by_key(|&(_, need)| match need {
            Need::Weak { found, tried } => Reverse((tried - found, 0)),
            Need::Hinted(hints) => Reverse((0, hints)),
        })
    }

    /// Two devices may share their past, so counts are not added: the greater is kept.
    pub fn merged_with(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        for (&key, theirs) in &other.0 {
            let ours = merged.0.entry(key).or_default();
            if (theirs.drilled_on, theirs.drills()) > (ours.drilled_on, ours.drills()) {
                (ours.drilled_on, ours.hints_then) = (theirs.drilled_on, theirs.hints_then);
                ours.recent.clone_from(&theirs.recent);
            }
            ours.hints = ours.hints.max(theirs.hints);
            ours.found = ours.found.max(theirs.found);
            ours.missed = ours.missed.max(theirs.missed);
        }
        merged
    }

    /// Drops the older drills, and any technique that cannot be practised.
    pub fn tidy(&mut self) {
        self.0.retain(|(genre, technique), skill| {
            skill
                .recent
                .drain(..skill.recent.len().saturating_sub(RECENT));
            genre.techniques().all().contains(technique)
        });
    }
}

#[cfg(test)]
mod tests {
    use chrono::Days;

    use super::Encounter::*;
    use super::*;

    const GENRE: Genre = Genre::CAVE;

    fn day(number: u64) -> NaiveDate {
        NaiveDate::default() + Days::new(number)
    }

    fn after(technique: Technique, encounters: &[Encounter], mut skills: Skills) -> Skills {
        (encounters.iter()).for_each(|&it| skills.note(GENRE, technique, it, day(0)));
        skills
    }

    #[test]
    fn hints_are_a_reason_to_practise_until_it_is_done() {
        let skills = after(Technique::HOLLOW, &[Hinted], Skills::default());
        let skills = after(Technique::NECK, &[Hinted, Hinted], skills);
        let skills = after(Technique::SEARCH, &[Hinted; 9], skills);
        let suggested = Some((Technique::NECK, Need::Hinted(2)));
        assert_eq!(skills.suggestion(GENRE, day(0)), suggested);
        assert_eq!(skills.suggestion(Genre::CREEK, day(0)), None);
        let skills = after(Technique::NECK, &[Found], skills);
        assert_eq!(
            skills.suggestion(GENRE, day(0)).unwrap().0,
            Technique::HOLLOW
        );
    }

    #[test]
    fn a_weak_technique_comes_back_after_three_days_until_it_is_found() {
        let round = [Missed, Found, Missed, Found, Found];
        let skills = after(Technique::NECK, &round, Skills::default());
        let weak = Some((Technique::NECK, Need::Weak { found: 3, tried: 5 }));
        assert_eq!(
            [2, 3].map(|it| skills.suggestion(GENRE, day(it))),
            [None, weak]
        );
        let skills = after(Technique::NECK, &[Found], skills);
        assert_eq!(skills.suggestion(GENRE, day(9)), None);
    }

    #[test]
    fn merging_twice_counts_nothing_twice() {
        let ours = after(Technique::NECK, &[Hinted, Missed], Skills::default());
        let theirs = after(Technique::NECK, &[Found, Found], ours.clone());
        let theirs = after(Technique::HOLLOW, &[Hinted], theirs);
        assert_eq!(ours.merged_with(&theirs).merged_with(&theirs), theirs);
        assert_eq!(theirs.merged_with(&ours), theirs);
    }
}
