//! Certifies the shipped dailies.

use std::collections::HashSet;

use chrono::{Datelike, Weekday};

use super::*;
use crate::play::content::certify::{self, Standard};
use crate::play::content::checksum;
use crate::play::content::levels::level_of;

const LAP: Days = Days::new(DAYS as u64);

fn weekdays_own(date: NaiveDate) -> (Tier, Size) {
    WEEK[date.weekday().num_days_from_monday() as usize]
}

fn lap_from(first: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    first.iter_days().take(DAYS)
}

#[test]
fn two_years_of_different_puzzles_have_their_days_size_and_none_is_a_level() {
    assert_eq!(FIRST_DAY.weekday(), Weekday::Mon);
    assert!(WEEK.is_sorted());
    let mut seen = HashSet::new();
    for series in Series::ALL {
        assert!(series.days() >= 731 && series.table().lines().count() == series.days());
        for (day, date) in FIRST_DAY.iter_days().take(series.days()).enumerate() {
            let expected = match series {
                Series::Quick => (quick::genre(day), quick::SIZE),
                Series::Full(genre) => (genre, weekdays_own(date).1),
            };
            for Daily { puzzle, .. } in editions(series, date) {
                assert_eq!((puzzle.genre(), puzzle.size()), expected, "{date}");
                assert_eq!(Series::of(&puzzle), series, "{date}");
                assert_eq!(first_date(&puzzle), Some(date));
                assert!(level_of(&puzzle).is_none() && seen.insert(puzzle), "{date}");
            }
        }
    }
}

#[test]
fn every_day_from_february_2027_is_certified_and_every_sunday_has_a_theme() {
    for genre in Genre::ALL {
        for (day, date) in lap_from(FIRST_DAY).enumerate().skip(KEPT_DAYS) {
            let daily = daily(genre, date).unwrap();
            assert_eq!(daily.tier, weekdays_own(date).0, "{genre} {date}");
            let verdict = Standard::daily(genre.into(), day).certify(&daily.puzzle);
            assert_eq!(verdict, Ok(()), "{genre} {date}");
            let holds = daily.theme.map(|theme| theme.holds(&daily.puzzle));
            let is_sunday = date.weekday() == Weekday::Sun;
            assert_eq!(holds, is_sunday.then_some(true), "{genre} {date}");
        }
    }
}

#[test]
fn every_quick_daily_is_certified_and_has_another_genre_than_the_day_before() {
    let of_day = |day: usize| daily(Series::Quick, FIRST_DAY + Days::new(day as u64)).unwrap();
    for day in 0..quick::DAYS {
        let puzzle = of_day(day).puzzle;
        let verdict = Standard::daily(Series::Quick, day).certify(&puzzle);
        assert_eq!(verdict, Ok(()), "day {day}");
        assert_ne!(puzzle.genre(), of_day(day + 1).puzzle.genre());
    }
}

#[test]
fn a_kept_or_retired_daily_shows_the_tier_that_it_has_now() {
    for series in Series::ALL {
        let kept = (FIRST_DAY.iter_days().take(KEPT_DAYS)).flat_map(|date| daily(series, date));
        let retired = history::shipped(series).retired.iter().flat_map(read);
        for Daily { puzzle, tier, .. } in kept.chain(retired) {
            let key = link::key(&puzzle);
            assert_eq!(certify::grade(&puzzle), Some(tier), "{key}");
        }
    }
}

/// If this fails, restore the dailies: do not change the sums.
#[test]
fn every_date_before_february_2027_keeps_its_clues() {
    assert_eq!(FIRST_DAY + Days::new(KEPT_DAYS as u64), REPLACEABLE_FROM);
    let sums = Genre::ALL.map(|genre| {
        let key = |date| link::key(&daily(genre, date).unwrap().puzzle);
        checksum(lap_from(REPLACEABLE_FROM - LAP).map(key))
    });
    assert_eq!(sums, [0xf49c_097f_c6ad_e683, 0xe045_3b7c_c3ae_e1b3]);
}

#[test]
fn the_table_wraps_round_in_both_directions() {
    for date in lap_from(FIRST_DAY) {
        let editions = Vec::from_iter(editions(Genre::CAVE.into(), date));
        assert_eq!(daily(Genre::CAVE, date).as_ref(), editions.last());
        assert_eq!(daily(Genre::CAVE, date + LAP).as_ref(), editions.last());
        assert_eq!(daily(Genre::CAVE, date - LAP).as_ref(), editions.first());
    }
    for date in [NaiveDate::MIN, NaiveDate::MAX] {
        let size = daily(Genre::CREEK, date).unwrap().puzzle.size();
        assert_eq!(size, weekdays_own(date).1);
    }
}

#[test]
fn a_puzzle_belongs_to_the_last_day_that_it_was_the_daily() {
    let after = |days: usize| FIRST_DAY + Days::new(days as u64);
    for series in Series::ALL {
        let (puzzle, lap) = (daily(series, after(4)).unwrap().puzzle, series.days());
        let dates = [3, 4, lap + 3, lap + 4].map(|days| latest_date(&puzzle, after(days)));
        let days = [None, Some(4), Some(4), Some(lap + 4)];
        assert_eq!(dates, days.map(|days| days.map(after)));
    }
}
