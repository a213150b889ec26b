//! What the menus show. All of it is derived from the saved games, so it cannot disagree with them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::dailies::Dailies;
use super::game::{Game, Verdict};
use super::journey::Journey;
use super::my_puzzles::Item;
use super::profile::Profile;
use super::record::Solve;
use super::sources::List;
use super::times::Times;
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Genre, Puzzle, Tier};
use crate::play::content::levels::{self, Level, LevelId};

/// First solves, added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: u32,
    pub unaided: u32,
    /// The quickest of those that were unaided.
    pub best: Option<Duration>,
    /// How many were timed from an empty board, and for how long in all.
    timed: u32,
    total: Duration,
}

impl Tally {
    pub fn mean(&self) -> Option<Duration> {
        self.total.checked_div(self.timed)
    }

    fn add(&mut self, solve: Solve) {
        self.solved += 1;
        if !solve.head_start {
            self.timed += 1;
            self.total = self.total.saturating_add(solve.time);
        }
        if solve.is_unaided() {
            self.unaided += 1;
            self.best = Some(self.best.map_or(solve.time, |best| best.min(solve.time)));
        }
    }
}

#[derive(Debug)]
pub struct GenreProgress {
    pub journey: Journey,
    /// The answers of the solved levels.
    pub shapes: BTreeMap<LevelId, Board>,
    pub levels_under_way: BTreeSet<LevelId>,
    /// Under `None` are opened puzzles that have no tier.
    pub tallies: BTreeMap<Option<Tier>, Tally>,
    pub times: Times,
}

#[derive(Debug)]
pub struct Progress {
    genres: [GenreProgress; Genre::ALL.len()],
    pub dailies: Dailies,
    /// The unsolved puzzle that the player would most want back.
    pub unfinished: Option<Puzzle>,
    /// The genre of the level that was played last.
    pub journey_genre: Genre,

    /// Latest first.
    free_play: Vec<Item>,
    mine: Vec<Item>,
}

impl Progress {
    pub fn of(profile: &Profile) -> Self {
        let mut games: Vec<&Game> = profile.games().collect();
        games.sort_by_cached_key(|game| Reverse(game.played_at));
        let free_play = games.iter().filter(|game| game.is_in(List::FreePlay));
        // A puzzle that was only looked at is forgotten once another has been.
        let unfinished = games.iter().enumerate().find(|&(index, game)| {
            let can_be_won = !game.solved && game.verdict != Some(Verdict::NoAnswer);
            can_be_won && (index == 0 || game.is_begun()) && game.is_reachable()
        });
        // From the few levels to their games, since there may be thousands of games.
        let level_games = Genre::ALL.map(|genre| {
            let played = |level: &Level| Some((level.id, profile.game(&level.puzzle)?));
            Vec::from_iter(levels::released(genre).filter_map(played))
        });
        let is_played = |game: &&Game| game.record.is_some() || game.is_under_way();
        let levels_played = (level_games.iter().flatten().map(|&(_, game)| game)).filter(is_played);
        let last_level = levels_played.min_by_key(|game| Reverse(game.played_at));
        let last_played = last_level.or(games.first().copied());
        Self {
            genres: Genre::ALL
                .map(|genre| GenreProgress::of(genre, &games, &level_games[genre.index()])),
            dailies: Dailies::of(games.iter().copied()),
            unfinished: unfinished.map(|(_, game)| game.puzzle.clone()),
            journey_genre: last_played.map_or(Genre::CAVE, |game| game.puzzle.genre()),

            free_play: Vec::from_iter(free_play.map(|game| Item::Game(game.puzzle.clone()))),
            mine: profile.my_puzzles(),
        }
    }

    pub fn genre(&self, genre: Genre) -> &GenreProgress {
        &self.genres[genre.index()]
    }

    pub fn list(&self, list: List) -> &[Item] {
        match list {
            List::FreePlay => &self.free_play,
            List::Mine => &self.mine,
        }
    }
}

impl GenreProgress {
    fn of(genre: Genre, games: &[&Game], level_games: &[(LevelId, &Game)]) -> Self {
        let (mut shapes, mut levels_under_way) = (BTreeMap::new(), BTreeSet::new());
        let mut tallies: BTreeMap<Option<Tier>, Tally> = BTreeMap::new();
        let games = games
            .iter()
            .copied()
            .filter(|game| game.puzzle.genre() == genre);
        for game in games.clone() {
            if let Some(record) = &game.record {
                tallies.entry(game.tier).or_default().add(record.first);
            }
        }
        for &(id, game) in level_games {
            levels_under_way.extend(game.is_under_way().then_some(id));
            if game.record.is_some() {
                shapes.insert(id, shape(game));
            }
        }
        let journey = Journey::new(genre, |level| {
            let (_, game) = level_games.iter().find(|&&(id, _)| id == level.id)?;
            Some(game)
        });
        Self {
            journey,
            shapes,
            levels_under_way,
            tallies,
            times: Times::of(games),
        }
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

    fn progress_of(games: impl IntoIterator<Item = Game>) -> Progress {
        let mut profile = Profile::default();
        (games.into_iter()).for_each(|game| drop(profile.put_game(game)));
        Progress::of(&profile)
    }

    /// The `clue` tells one puzzle from another.
    fn won(clue: u32, seconds: u64, hints: u32) -> Game {
        let mut game = Game::new(
            Puzzle::from_rows(Genre::CAVE, &format!("{clue}-")),
            Some(Tier::Easy),
        );
        (game.elapsed, game.hints) = (Duration::from_secs(seconds), hints);
        game.win("..".parse().unwrap());
        game
    }

    #[test]
    fn first_solves_are_tallied_by_tier_and_only_an_unaided_one_is_best() {
        let mut copied = won(2, 10, 2);
        copied.restart();
        copied.win("..".parse().unwrap());
        let mut from_a_file = won(3, 0, 0);
        from_a_file.record.as_mut().unwrap().first.head_start = true;
        let games = [won(4, 30, 0), copied, from_a_file];
        let tally = progress_of(games).genre(Genre::CAVE).tallies[&Some(Tier::Easy)];
        assert_eq!((tally.solved, tally.unaided), (3, 1));
        let [best, mean] = [30, 20].map(Duration::from_secs).map(Some);
        assert_eq!((tally.best, tally.mean()), (best, mean));
    }

    #[test]
    fn a_level_stays_solved_and_keeps_its_shape_while_it_is_played_again() {
        let level = &levels::chapters(Genre::CREEK)[0].levels[0];
        let Solutions::Unique(answer) = Solver::new(&level.puzzle).finish() else {
            panic!("a level has one answer")
        };
        let mut game = Game::new(level.puzzle.clone(), Some(level.tier));
        game.win(answer.clone());
        game.restart();
        let progress = progress_of([game]);
        assert_eq!(progress.genre(Genre::CREEK).shapes[&level.id], answer);
        assert_eq!(progress.genre(Genre::CREEK).journey.solved(), 1);
    }
}
