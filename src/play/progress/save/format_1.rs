//! What format 1 said in other ways, and how it reads today.

use std::time::Duration;

use chrono::NaiveDate;
use serde::Deserialize;

use crate::engine::Recipe;
use crate::play::progress::record::{Record, Solve};
use crate::play::progress::sources::Sources;

/// The one way in which the puzzle had last been opened.
#[derive(Clone, Copy, Deserialize)]
pub enum Origin {
    Level,
    Daily(NaiveDate),
    FreePlay(Recipe),
    Opened,
}

impl From<Origin> for Sources {
    fn from(origin: Origin) -> Self {
        let mut sources = Self::default();
        match origin {
            Origin::Level => {}
            Origin::Daily(date) => sources.daily = Some(date),
            Origin::FreePlay(recipe) => sources.generated = Some(recipe),
            Origin::Opened => sources.opened = true,
        }
        sources
    }
}

/// The best time and the fewest hints of all wins are all that is known of the first. A daily that
/// was won from a link had no day, and gets the one that it earned.
pub fn record(
    best: Duration,
    hints: u32,
    days: Vec<NaiveDate>,
    daily: Option<NaiveDate>,
) -> Record {
    let solve = Solve {
        at: 0,
        hints,
        time: best,
        head_start: false,
    };
    let mut record = Record::of(solve, daily.filter(|_| days.is_empty()));
    record.days.extend(days);
    record
}

/// The running trial was not among the moves, but the number of them that came before it.
pub fn moves(text: &str, trial: Option<usize>) -> impl Iterator<Item = &str> {
    let (words, start) = (text.split_whitespace(), trial.unwrap_or(0));
    (words.clone().take(start))
        .chain(trial.map(|_| "("))
        .chain(words.skip(start))
}
