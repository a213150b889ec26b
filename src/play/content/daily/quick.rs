//! The quick daily: a small, easy puzzle in each genre by turns, from `assets/daily/quick.txt`.

use std::ops::RangeInclusive;

use crate::engine::{Genre, Size, Tier};

pub(super) const TABLE: &str = include_str!("../../../../assets/daily/quick.txt");
pub(super) const HISTORY: &str = include_str!("../../../../assets/daily/quick-history.ron");

/// Whole turns, so that the genres still alternate where the table wraps round.
pub const DAYS: usize = super::DAYS.next_multiple_of(Genre::ALL.len());

pub const TIER: Tier = Tier::Easy;
pub const SIZE: Size = Size::square(5);

/// It needs only the techniques of this many chapters.
pub const CHAPTERS: usize = 2;

/// About two minutes, at a newcomer's three seconds to a point.
pub const EFFORT: RangeInclusive<usize> = 36..=44;

/// Of a line of the table, counted from 0.
pub fn genre(day: usize) -> Genre {
    Genre::ALL[day % Genre::ALL.len()]
}
