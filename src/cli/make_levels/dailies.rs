//! Brings a table of dailies up to standard.

use super::{Changes, seeds};
use crate::cli::{Failure, Outcome, Output};
use crate::engine::formats::link;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::{Difficulty, Genre, Puzzle, Recipe, Tier};
use crate::play::content::certify;
use crate::play::content::daily::history::{History, Retired};
use crate::play::content::daily::{DAYS, KEPT_DAYS, WEEK};

/// Far from any seed that someone would type.
const FIRST_SEED: u64 = 1 << 48;
const CANDIDATES: u64 = 100;

pub struct Table {
    pub genre: Genre,
    pub links: Vec<String>,
    pub history: History,
}

impl Table {
    /// Fills the missing days, and replaces those that fail and may be replaced.
    pub fn revise(&mut self, out: &mut Output) -> Outcome<Changes> {
        let mut changes = Changes::default();
        let bar = out.progress(DAYS as u64);
        self.history.regraded.clear();
        for day in 0..DAYS {
            let (tier, _) = WEEK[day % WEEK.len()];
            match self.links.get(day) {
                None => {
                    self.links.push(self.new_link(day)?);
                    changes.added += 1;
                }
                Some(link) if day < KEPT_DAYS => {
                    let regraded = Some((day, grade(link)?)).filter(|&(_, now)| now != tier);
                    self.history.regraded.extend(regraded);
                }
                Some(link) if certify::daily(&read(link)?, tier).is_err() => {
                    let new = self.new_link(day)?;
                    let link = std::mem::replace(&mut self.links[day], new);
                    self.history.retired.push(Retired { day, tier, link });
                    changes.added += 1;
                    changes.retired += 1;
                }
                Some(_) => {}
            }
            bar.inc(1);
        }
        for retired in &mut self.history.retired {
            retired.tier = grade(&retired.link)?;
        }
        Ok(changes)
    }

    fn new_link(&self, day: usize) -> Outcome<String> {
        let (tier, size) = WEEK[day % WEEK.len()];
        let recipe = Recipe {
            genre: self.genre,
            size,
            difficulty: Difficulty::Tier(tier),
            symmetric: true,
            theme: None,
            needs: None,
        };
        // A day's spare seeds lie far from every other day's.
        let seeds = (0..CANDIDATES).map(|spare| FIRST_SEED + day as u64 + (spare << 32));
        for puzzle in seeds::puzzles(seeds, |seed| Generator::new(recipe, seed).finish()) {
            let puzzle = puzzle.map_err(Failure::input)?;
            let link = link::key(&puzzle);
            if !self.has_had(&link) && certify::daily(&puzzle, tier).is_ok() {
                return Ok(link);
            }
        }
        Err(Failure::input(format!("day {day}: no candidate passed")))
    }

    fn has_had(&self, link: &str) -> bool {
        let retired = self.history.retired.iter().map(|retired| &retired.link);
        self.links.iter().chain(retired).any(|known| known == link)
    }
}

fn read(link: &str) -> Outcome<Puzzle> {
    link::read(link).map_err(|error| Failure::input(format!("{link}: {error}")))
}

fn grade(link: &str) -> Outcome<Tier> {
    let no_tier = || Failure::input(format!("{link}: no tier finishes it"));
    certify::grade(&read(link)?).ok_or_else(no_tier)
}
