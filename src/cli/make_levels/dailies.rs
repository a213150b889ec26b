//! Brings a table of dailies up to standard.

use super::{Changes, candidates, read_link};
use crate::cli::{Failure, Outcome, Output};
use crate::engine::Tier;
use crate::engine::formats::link;
use crate::play::content::certify::{self, Standard};
use crate::play::content::daily::history::{History, Retired};
use crate::play::content::daily::{KEPT_DAYS, Series};

/// Far from any seed that someone would type, and from the levels'.
const FIRST_SEED: u64 = 1 << 48;

pub struct Table {
    pub series: Series,
    pub links: Vec<String>,
    pub history: History,
}

impl Table {
    /// Fills the missing days, and replaces those that fail and may be replaced.
    pub fn revise(&mut self, out: &mut Output) -> Outcome<Changes> {
        let mut changes = Changes::default();
        let bar = out.progress(self.series.days() as u64);
        self.history.regraded.clear();
        for day in 0..self.series.days() {
            let (tier, standard) = (self.series.tier(day), Standard::daily(self.series, day));
            match self.links.get(day) {
                None => {
                    self.links.push(self.new_link(day, &standard)?);
                    changes.added += 1;
                }
                Some(link) if day < KEPT_DAYS => {
                    let regraded = Some((day, grade(link)?)).filter(|&(_, now)| now != tier);
                    self.history.regraded.extend(regraded);
                }
                Some(link) if standard.certify(&read_link(link)?).is_err() => {
                    let new = self.new_link(day, &standard)?;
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

    fn new_link(&self, day: usize, standard: &Standard) -> Outcome<String> {
        for candidate in candidates::meeting(standard, FIRST_SEED + ((day as u64) << 32)) {
            let refused = |refusal| Failure::input(format!("day {day}: {refusal}"));
            let link = link::key(&candidate.map_err(refused)?.puzzle);
            if !self.has_had(&link) {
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

fn grade(link: &str) -> Outcome<Tier> {
    let no_tier = || Failure::input(format!("{link}: no tier finishes it"));
    certify::grade(&read_link(link)?).ok_or_else(no_tier)
}
