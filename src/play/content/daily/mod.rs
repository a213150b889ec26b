//! The daily puzzles: a table in `assets/daily` for each series, one link to a day.

pub mod history;
pub mod quick;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::{Days, NaiveDate};

use super::assets;
use crate::engine::formats::link;
use crate::engine::generator::Theme;
use crate::engine::{Genre, Puzzle, Size, Tier};
use history::{History, Retired};

/// The day of each table's first line, a Monday.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 21).unwrap();

/// A genre's table holds whole weeks, so that wrapping round keeps the weekday.
pub const DAYS: usize = 105 * WEEK.len();

/// Earlier dates keep their clues for ever.
const REPLACEABLE_FROM: NaiveDate = NaiveDate::from_ymd_opt(2027, 2, 1).unwrap();

/// How many of a table's first lines that keeps.
pub const KEPT_DAYS: usize = REPLACEABLE_FROM.signed_duration_since(FIRST_DAY).num_days() as usize;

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

/// Sundays take these in turn, but for those that do not suit the genre.
const SUNDAY_THEMES: [Theme; 5] = [
    Theme::QuarterTurn,
    Theme::TwoNumbers,
    Theme::Inland,
    Theme::Mirror,
    Theme::NoZerosOrFours,
];

/// Each has a puzzle every day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Series {
    Quick,
    /// A genre's own, which grows through the week.
    Full(Genre),
}

impl Series {
    /// The quick one, then each genre's.
    pub const ALL: [Self; 1 + Genre::ALL.len()] = {
        let mut all = [Self::Quick; _];
        let mut index = 1;
        while index < all.len() {
            all[index] = Self::Full(Genre::ALL[index - 1]);
            index += 1;
        }
        all
    };

    /// That for which a daily's win counts.
    pub fn of(puzzle: &Puzzle) -> Self {
        // The size spares most puzzles the search.
        let is_quick = puzzle.size() == quick::SIZE && line_of(puzzle).is_some();
        match is_quick {
            true => Self::Quick,
            false => Self::Full(puzzle.genre()),
        }
    }

    /// Names its files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Quick => "quick",
            Self::Full(genre) => genre.id(),
        }
    }

    pub fn index(self) -> usize {
        match self {
            Self::Quick => 0,
            Self::Full(genre) => 1 + genre.index(),
        }
    }

    /// After how many days its table comes round again.
    pub const fn days(self) -> usize {
        match self {
            Self::Quick => quick::DAYS,
            Self::Full(_) => DAYS,
        }
    }

    /// What a line of its table is meant to have.
    pub fn tier(self, day: usize) -> Tier {
        match self {
            Self::Quick => quick::TIER,
            Self::Full(_) => WEEK[day % WEEK.len()].0,
        }
    }

    /// That of a line of its table: a genre has one every Sunday, after the days that are kept.
    pub fn theme(self, day: usize) -> Option<Theme> {
        let is_sunday = day % WEEK.len() == WEEK.len() - 1;
        match self {
            Self::Full(genre) if is_sunday && day >= KEPT_DAYS => {
                let suits = |theme: &Theme| theme.suits(genre, WEEK[day % WEEK.len()].1);
                let themes = SUNDAY_THEMES.into_iter().filter(suits);
                themes.cycle().nth(day / WEEK.len())
            }
            _ => None,
        }
    }

    fn table(self) -> &'static str {
        match self {
            Self::Quick => quick::TABLE,
            Self::Full(genre) => assets(genre).dailies,
        }
    }
}

impl From<Genre> for Series {
    fn from(genre: Genre) -> Self {
        Self::Full(genre)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub puzzle: Puzzle,
    pub tier: Tier,
    pub theme: Option<Theme>,
}

/// Only the day's own lines are parsed.
pub fn daily(series: impl Into<Series>, date: NaiveDate) -> Option<Daily> {
    let mut editions = editions(series.into(), date);
    // Dates before the first day wrap round to lines that may have been replaced.
    if date < REPLACEABLE_FROM {
        editions.next()
    } else {
        editions.next_back()
    }
}

/// Every puzzle that has had this date's line of the table, oldest first.
pub fn editions(series: Series, date: NaiveDate) -> impl DoubleEndedIterator<Item = Daily> {
    let since = (date - FIRST_DAY).num_days();
    let day = since.rem_euclid(series.days() as i64) as usize;
    let History { regraded, retired } = history::shipped(series);
    let tier = regraded.get(&day).copied().unwrap_or(series.tier(day));
    let line = series.table().lines().nth(day);
    let in_use = line.and_then(|line| {
        Some(Daily {
            puzzle: link::read(line).ok()?,
            tier,
            theme: series.theme(day),
        })
    });
    let retired = retired.iter().filter(move |retired| retired.day == day);
    (retired.filter_map(read)).chain(in_use)
}

fn read(retired: &Retired) -> Option<Daily> {
    Some(Daily {
        puzzle: link::read(&retired.link).ok()?,
        tier: retired.tier,
        theme: None,
    })
}

/// The line of its table that this puzzle has, or had until it was retired.
fn line_of(puzzle: &Puzzle) -> Option<usize> {
    static LINES: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let lines = |series: Series| {
            let retired = history::shipped(series).retired.iter();
            let retired = retired.map(|retired| (retired.link.as_str(), retired.day));
            series.table().lines().zip(0..).chain(retired)
        };
        Series::ALL.into_iter().flat_map(lines).collect()
    });
    LINES.get(link::key(puzzle).as_str()).copied()
}

/// The first date on which this puzzle is the daily, or was until it was retired.
pub fn first_date(puzzle: &Puzzle) -> Option<NaiveDate> {
    FIRST_DAY.checked_add_days(Days::new(line_of(puzzle)? as u64))
}

/// The last date up to `today` on which this puzzle was the daily.
pub fn latest_date(puzzle: &Puzzle, today: NaiveDate) -> Option<NaiveDate> {
    let since = u64::try_from((today - first_date(puzzle)?).num_days()).ok()?;
    today.checked_sub_days(Days::new(since % Series::of(puzzle).days() as u64))
}
