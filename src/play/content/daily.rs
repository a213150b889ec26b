//! The daily puzzles: a table for each genre in `assets/daily`, one link to a day.

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::{Days, NaiveDate};

use super::assets;
use crate::engine::formats::link;
use crate::engine::{Genre, Puzzle, Size, Tier};

/// The day of each table's first line, a Monday.
pub const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 21).unwrap();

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
    Some(Daily {
        puzzle: link::read(assets(genre).dailies.lines().nth(day)?).ok()?,
        tier: WEEK[day % WEEK.len()].0,
    })
}

/// The first date on which this puzzle is the daily, if it ever is.
pub fn first_date(puzzle: &Puzzle) -> Option<NaiveDate> {
    static DATES: LazyLock<HashMap<&str, NaiveDate>> = LazyLock::new(|| {
        let dated = |genre| assets(genre).dailies.lines().zip(FIRST_DAY.iter_days());
        Genre::ALL.into_iter().flat_map(dated).collect()
    });
    DATES.get(link::key(puzzle).as_str()).copied()
}

/// The last date up to `today` on which this puzzle was the daily.
pub fn latest_date(puzzle: &Puzzle, today: NaiveDate) -> Option<NaiveDate> {
    let since = u64::try_from((today - first_date(puzzle)?).num_days()).ok()?;
    today.checked_sub_days(Days::new(since % DAYS as u64))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use chrono::{Datelike, Weekday};

    use super::*;
    use crate::engine::job::Job;
    use crate::engine::puzzle::rules;
    use crate::engine::solver::{Solutions, Solver};

    #[test]
    fn two_years_of_different_puzzles_each_have_one_answer_and_their_weekdays_tier() {
        assert_eq!(FIRST_DAY.weekday(), Weekday::Mon);
        assert!(WEEK.is_sorted());
        let mut seen = HashSet::new();
        for genre in Genre::ALL {
            for date in FIRST_DAY.iter_days().take(DAYS) {
                let Daily { puzzle, tier } = daily(genre, date).unwrap();
                let weekday = date.weekday().num_days_from_monday() as usize;
                assert_eq!((tier, puzzle.size()), WEEK[weekday], "{genre} {date}");
                assert_eq!((puzzle.genre(), first_date(&puzzle)), (genre, Some(date)));
                assert_eq!(puzzle.deducer().grade(), Some(tier), "{genre} {date}");
                let solutions = Solver::new(&puzzle).finish();
                assert!(matches!(solutions, Solutions::Unique(_)), "{genre} {date}");
                if let Some(below) = tier.below() {
                    let mut stalled = puzzle.start();
                    let too_weak = genre.techniques().up_to_tier(below);
                    puzzle.deducer().run(too_weak, &mut stalled);
                    assert_eq!(rules::completed(&puzzle, &stalled), None, "{genre} {date}");
                }
                seen.insert(puzzle);
            }
        }
        assert!(seen.len() == 2 * DAYS && seen.len() >= 2 * 731);
    }

    #[test]
    fn the_table_wraps_round_in_both_directions() {
        let lap = Days::new(DAYS as u64);
        for date in FIRST_DAY.iter_days().take(7) {
            let today = daily(Genre::CAVE, date);
            assert_eq!(daily(Genre::CAVE, date + lap), today);
            assert_eq!(daily(Genre::CAVE, date - lap), today);
        }
        for date in [NaiveDate::MIN, NaiveDate::MAX] {
            let weekday = date.weekday().num_days_from_monday() as usize;
            assert_eq!(daily(Genre::CREEK, date).unwrap().tier, WEEK[weekday].0);
        }
    }

    #[test]
    fn a_puzzle_belongs_to_the_last_day_that_it_was_the_daily() {
        let after = |days: usize| FIRST_DAY + Days::new(days as u64);
        let puzzle = daily(Genre::CREEK, after(4)).unwrap().puzzle;
        let dates = [3, 4, DAYS + 3, DAYS + 4].map(|days| latest_date(&puzzle, after(days)));
        let days = [None, Some(4), Some(4), Some(DAYS + 4)];
        assert_eq!(dates, days.map(|days| days.map(after)));
    }
}
