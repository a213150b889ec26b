//! What the menus show. All of it is derived from the saved games, so it cannot disagree with them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::NaiveDate;

use super::game::{Game, Origin};
use super::journey::Journey;
use super::levels;
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Genre, Puzzle, Tier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub solved: u32,
    pub without_hints: u32,
    pub best: Duration,
    total: Duration,
}

impl Tally {
    pub fn mean(&self) -> Duration {
        self.total / self.solved.max(1)
    }
}

#[derive(Debug)]
pub struct GenreProgress {
    pub journey: Journey,
    /// The answers of the solved levels, by chapter and number.
    pub shapes: BTreeMap<(usize, usize), Board>,
    /// The dates whose daily puzzle is solved.
    pub days: BTreeSet<NaiveDate>,
    /// Under `None` are opened puzzles that no tier finishes.
    pub tallies: BTreeMap<Option<Tier>, Tally>,
}

#[derive(Debug)]
pub struct Progress {
    genres: [GenreProgress; Genre::ALL.len()],
    /// The unsolved puzzle that was played last.
    pub latest: Option<Puzzle>,
    /// Free play that has been begun, latest first.
    pub under_way: Vec<Puzzle>,
    /// Puzzles from links and files, latest first.
    pub opened: Vec<Puzzle>,
}

impl Progress {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Game>) -> Self {
        let mut games: Vec<&Game> = games.into_iter().collect();
        games.sort_by_key(|game| Reverse(game.played_at));
        let puzzles = |wanted: fn(&Game) -> bool| {
            games
                .iter()
                .filter(move |game| wanted(game))
                .map(|game| game.puzzle.clone())
        };
        Self {
            genres: Genre::ALL.map(|genre| GenreProgress::of(genre, &games)),
            latest: puzzles(|game| !game.solved).next(),
            under_way: puzzles(|game| {
                matches!(game.origin, Origin::FreePlay(_)) && game.is_under_way()
            })
            .collect(),
            opened: puzzles(|game| game.origin == Origin::Opened).collect(),
        }
    }

    pub fn genre(&self, genre: Genre) -> &GenreProgress {
        &self.genres[genre as usize]
    }
}

impl GenreProgress {
    fn of(genre: Genre, games: &[&Game]) -> Self {
        let mut shapes = BTreeMap::new();
        let mut days = BTreeSet::new();
        let mut tallies: BTreeMap<Option<Tier>, Tally> = BTreeMap::new();
        for game in games.iter().filter(|game| game.puzzle.genre() == genre) {
            let Some(record) = &game.record else { continue };
            days.extend(&record.days);
            let tally = tallies.entry(game.tier).or_insert(Tally {
                solved: 0,
                without_hints: 0,
                best: record.best,
                total: Duration::ZERO,
            });
            tally.solved += 1;
            tally.without_hints += u32::from(record.hints == 0);
            tally.best = tally.best.min(record.best);
            tally.total = tally.total.saturating_add(record.best);
            if let Some(level) = levels::level_of(&game.puzzle) {
                shapes.insert((level.id.chapter, level.id.number), shape(game));
            }
        }
        let journey = Journey::new(genre, |level| {
            shapes.contains_key(&(level.id.chapter, level.id.number))
        });
        Self {
            journey,
            shapes,
            days,
            tallies,
        }
    }

    /// Solved days in a row up to today. Today does not break the run while it lasts.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let run_to = |last: NaiveDate| {
            std::iter::successors(Some(last), NaiveDate::pred_opt)
                .take_while(|day| self.days.contains(day))
                .count()
        };
        run_to(today).max(today.pred_opt().map_or(0, run_to))
    }
}

/// A level that is being played again no longer holds its answer.
fn shape(game: &Game) -> Board {
    match (!game.solved).then(|| Solver::new(&game.puzzle).finish()) {
        Some(Solutions::Unique(answer)) => answer,
        _ => game.marks.board.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn december(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
    }

    fn won(origin: Origin, seconds: u64, hints: u32) -> Game {
        let mut game = Game::new(
            Puzzle::from_rows(Genre::Cave, "2-"),
            origin,
            Some(Tier::Easy),
        );
        (game.elapsed, game.hints) = (Duration::from_secs(seconds), hints);
        game.win("..".parse().unwrap());
        game
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_at_a_gap() {
        let games = [20, 22, 23, 24].map(|day| won(Origin::Daily(december(day)), 1, 0));
        let progress = Progress::of(&games);
        let streaks = [24, 25, 26].map(|day| progress.genre(Genre::Cave).streak(december(day)));
        assert_eq!(streaks, [3, 3, 0]);
        assert_eq!(progress.genre(Genre::Creek).streak(december(24)), 0);
    }

    #[test]
    fn wins_are_tallied_by_tier() {
        let games = [won(Origin::Opened, 30, 0), won(Origin::Opened, 10, 2)];
        let tally = Progress::of(&games).genre(Genre::Cave).tallies[&Some(Tier::Easy)];
        assert_eq!((tally.solved, tally.without_hints), (2, 1));
        assert_eq!((tally.best.as_secs(), tally.mean().as_secs()), (10, 20));
    }

    #[test]
    fn a_level_stays_solved_and_keeps_its_shape_while_it_is_played_again() {
        let level = &levels::chapters(Genre::Creek)[0].levels[0];
        let Solutions::Unique(answer) = Solver::new(&level.puzzle).finish() else {
            panic!("a level has one answer")
        };
        let mut game = Game::new(level.puzzle.clone(), Origin::Level, Some(level.tier));
        game.win(answer.clone());
        game.restart();
        let progress = Progress::of([&game]);
        assert_eq!(progress.genre(Genre::Creek).shapes[&(1, 1)], answer);
        assert_eq!(progress.genre(Genre::Creek).journey.solved(), 1);
    }
}
