//! Dates, and the clock.

use std::time::Duration;

use chrono::{Datelike, NaiveDate, Weekday};

use super::say;

pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    let [mm, ss] = [minutes, seconds % 60].map(|part| format!("{part:02}"));
    say!("calendar-clock", hours, minutes, mm, ss)
}

pub fn first_weekday() -> Weekday {
    say!("language-first-weekday")
        .parse()
        .unwrap_or(Weekday::Mon)
}

pub fn weekday(day: Weekday) -> String {
    say!("calendar-weekday", weekday = day.number_from_monday())
}

pub fn weekday_initial(day: Weekday) -> String {
    let weekday = day.number_from_monday();
    say!("calendar-weekday-initial", weekday)
}

pub fn day_and_month(date: NaiveDate) -> String {
    let (day, month) = (date.day(), date.month());
    say!("calendar-day-and-month", day, month)
}

pub fn month_and_year(date: NaiveDate) -> String {
    let (month, year) = (date.month(), date.year());
    say!("calendar-month-and-year", month, year)
}

pub fn full_date(date: NaiveDate) -> String {
    let (weekday, day) = (date.weekday().number_from_monday(), date.day());
    let (month, year) = (date.month(), date.year());
    say!("calendar-full-date", weekday, day, month, year)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_shows_hours_only_when_there_are_some() {
        let times = [7, 161, 3725].map(Duration::from_secs);
        assert_eq!(times.map(clock), ["0:07", "2:41", "1:02:05"]);
    }

    #[test]
    fn every_day_of_a_year_reads_as_chrono_has_it() {
        let first = NaiveDate::from_ymd_opt(2028, 1, 1).unwrap();
        for date in first.iter_days().take(366) {
            let chrono = |pattern| date.format(pattern).to_string();
            assert_eq!(weekday(date.weekday()), chrono("%A"));
            assert_eq!(weekday_initial(date.weekday()), chrono("%A")[..1]);
            assert_eq!(day_and_month(date), chrono("%-d %B"));
            assert_eq!(month_and_year(date), chrono("%B %Y"));
            assert_eq!(full_date(date), chrono("%A %-d %B %Y"));
        }
    }
}
