//! The daily puzzles: a table for each genre in `assets/daily`, one link to a day.

use chrono::NaiveDate;

use crate::engine::{Genre, Puzzle, Size, Tier, link};

/// The day of each table's first line, a Monday.
const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 21).unwrap();

/// A table holds whole weeks, so that wrapping round keeps the weekday.
pub const DAYS: usize = 105 * WEEK.len();

/// Monday to Sunday.
pub const WEEK: [(Tier, Size); 7] = [
    (Tier::Easy, Size::square(7)),
    (Tier::Medium, Size::square(7)),
    (Tier::Medium, Size::square(8)),
    (Tier::Hard, Size::square(8)),
    (Tier::Hard, Size::square(9)),
    (Tier::Expert, Size::square(10)),
    (Tier::Master, Size::square(10)),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub puzzle: Puzzle,
    pub tier: Tier,
}

/// Only the day's own line is parsed.
pub fn daily(genre: Genre, date: NaiveDate) -> Option<Daily> {
    let day = (date - FIRST_DAY).num_days().rem_euclid(DAYS as i64) as usize;
    let table = match genre {
        Genre::Cave => include_str!("../../assets/daily/cave.txt"),
        Genre::Creek => include_str!("../../assets/daily/creek.txt"),
    };
    Some(Daily {
        puzzle: link::read(table.lines().nth(day)?).ok()?,
        tier: WEEK[day % WEEK.len()].0,
    })
}
