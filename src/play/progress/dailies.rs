//! The days that a player has won, their streak, and which puzzle a day of the calendar leads to.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::game::Game;
use crate::engine::Puzzle;
use crate::play::content::daily::{self, Daily, Series};

type Days = BTreeSet<NaiveDate>;

#[derive(Debug, Default)]
pub struct Dailies {
    won: [Days; Series::ALL.len()],
    under_way: [Days; Series::ALL.len()],
}

impl Dailies {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Self {
        let mut dailies = Self::default();
        for game in games {
            let won = game.record.iter().flat_map(|record| &record.days);
            let under_way = game.sources.daily.filter(|_| game.is_under_way());
            if under_way.is_some() || won.clone().next().is_some() {
                let series = Series::of(&game.puzzle).index();
                dailies.won[series].extend(won);
                dailies.under_way[series].extend(under_way);
            }
        }
        dailies
    }

    pub fn won(&self, series: impl Into<Series>) -> &Days {
        &self.won[series.into().index()]
    }

    pub fn under_way(&self, series: impl Into<Series>) -> &Days {
        &self.under_way[series.into().index()]
    }

    /// Whether any of the day's puzzles is won.
    pub fn is_won(&self, date: NaiveDate) -> bool {
        self.won.iter().any(|days| days.contains(&date))
    }

    /// The day's puzzle to play next: one under way, or else the first that is not won.
    pub fn next_unwon(&self, date: NaiveDate) -> Option<Series> {
        let unwon = (Series::ALL.into_iter()).filter(|&series| !self.won(series).contains(&date));
        unwon.min_by_key(|&series| !self.under_way(series).contains(&date))
    }

    /// Won days in a row up to today. Today does not break the run while it lasts.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let yesterday = today.pred_opt();
        (self.run_to(today)).max(yesterday.map_or(0, |day| self.run_to(day)))
    }

    pub fn longest_streak(&self) -> usize {
        let ends_a_run = |day: &&NaiveDate| !day.succ_opt().is_some_and(|next| self.is_won(next));
        let ends = self.won.iter().flatten().filter(ends_a_run);
        ends.map(|&last| self.run_to(last)).max().unwrap_or(0)
    }

    fn run_to(&self, last: NaiveDate) -> usize {
        let back = std::iter::successors(Some(last), NaiveDate::pred_opt);
        back.take_while(|&day| self.is_won(day)).count()
    }
}

/// The puzzle that the player began for that day, or else won for it, even if it has since been
/// replaced. Failing those, the day's own.
pub fn daily_for<'a>(
    series: impl Into<Series>,
    date: NaiveDate,
    game_of: impl Fn(&Puzzle) -> Option<&'a Game>,
) -> Option<Daily> {
    let series = series.into();
    let is_begun = |game: &Game| game.is_begun() && game.sources.daily == Some(date);
    let is_won = |game: &Game| (game.record.iter()).any(|record| record.days.contains(&date));
    let whose_game = |is_wanted: &dyn Fn(&Game) -> bool| {
        daily::editions(series, date).find(|daily| game_of(&daily.puzzle).is_some_and(is_wanted))
    };
    whose_game(&is_begun)
        .or_else(|| whose_game(&is_won))
        .or_else(|| daily::daily(series, date))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::Genre;
    use crate::engine::genres::brute_force;
    use crate::play::content::daily::FIRST_DAY;

    const QUICK: Series = Series::Quick;
    const CAVE: Series = Series::Full(Genre::CAVE);
    const CREEK: Series = Series::Full(Genre::CREEK);

    fn day(number: u64) -> NaiveDate {
        FIRST_DAY + chrono::Days::new(number)
    }

    fn game(series: Series, number: u64) -> Game {
        Game::new(daily::daily(series, day(number)).unwrap().puzzle, None)
    }

    fn won(&(series, number): &(Series, u64)) -> Game {
        let mut game = game(series, number);
        game.win(game.puzzle.start());
        game
    }

    fn dailies(wins: &[(Series, u64)]) -> Dailies {
        Dailies::of(&Vec::from_iter(wins.iter().map(won)))
    }

    #[test]
    fn any_daily_keeps_the_streak_which_waits_for_today_and_ends_at_a_gap() {
        let dailies = dailies(&[(CAVE, 0), (CREEK, 2), (QUICK, 3), (CAVE, 4), (CREEK, 4)]);
        let streaks = [1, 4, 5, 6].map(|today| dailies.streak(day(today)));
        assert_eq!((streaks, dailies.longest_streak()), ([1, 3, 3, 0], 3));
    }

    #[test]
    fn a_quick_win_leaves_its_genres_own_daily_to_play() {
        let mut games = vec![won(&(QUICK, 0))];
        assert_eq!(Dailies::of(&games).next_unwon(day(0)), Some(CAVE));
        games.push(game(CREEK, 0));
        games[1].begin_trial();
        assert_eq!(Dailies::of(&games).next_unwon(day(0)), Some(CREEK));
        let all = dailies(&Series::ALL.map(|series| (series, 0)));
        assert_eq!(
            [0, 1].map(|it| all.next_unwon(day(it))),
            [None, Some(QUICK)]
        );
    }

    proptest! {
        #![proptest_config(brute_force::seeded(100))]

        /// The first release kept a streak for each genre.
        #[test]
        fn the_streak_is_never_shorter_than_one_genres(
            wins in vec((prop_oneof![Just(CAVE), Just(CREEK)], 0..10u64), 0..24),
            today in 1..12u64,
        ) {
            let streak = dailies(&wins).streak(day(today));
            for series in [CAVE, CREEK] {
                let is_won = |&number: &u64| wins.contains(&(series, number));
                let run_to = |last: u64| (0..=last).rev().take_while(is_won).count();
                prop_assert!(streak >= run_to(today).max(run_to(today - 1)));
            }
        }
    }
}
