//! What the saved games can truthfully say of a win, and what comes after it.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::dailies::Dailies;
use super::game::Game;
use super::journey::Journey;
use super::profile::Profile;
use super::record::Solve;
use crate::engine::Board;
use crate::play::content::levels::{self, Level, LevelId};

/// Fewer other solves than this make no record, and nothing usual.
const ENOUGH_TO_COMPARE: usize = 3;

/// How an unaided first solve stands among the others of its genre, tier and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Fastest,
    /// By this much, against their median.
    FasterThanUsual(Duration),
}

/// The end of more than one puzzle.
#[derive(Debug, PartialEq, Eq)]
pub enum Milestone {
    /// `left` of its levels are unsolved, if it was passed by its finale.
    Chapter { number: usize, left: usize },
    /// With the first solves added up.
    Journey {
        levels: usize,
        unaided: usize,
        time: Duration,
    },
}

#[derive(Debug, Default)]
pub struct Win {
    /// Like `dailies`, it is unknown until every game has been read.
    pub pace: Option<Pace>,
    pub dailies: Option<Dailies>,
    pub milestone: Option<Milestone>,
    /// At a milestone, the answers of the chapter's levels or of the journey's finales.
    pub answers: Vec<Board>,
    pub next_level: Option<&'static Level>,
    /// The finale that quick wins have earned an offer of.
    pub jump: Option<&'static Level>,
}

impl Win {
    /// `game` need not have reached the `profile` yet.
    pub fn of(game: &Game, profile: &Profile) -> Self {
        let games = (!profile.is_reading()).then(|| profile.games());
        let pace = games.clone().and_then(|games| pace(game, games));
        let dailies = games.map(|games| Dailies::of(games.chain([game])));
        let Some(level) = levels::level_of(&game.puzzle) else {
            return Self {
                pace,
                dailies,
                ..Self::default()
            };
        };
        let game_of = |other: &Level| {
            let is_this = other.id == level.id;
            is_this
                .then_some(game)
                .or_else(|| profile.game(&other.puzzle))
        };
        let journey = Journey::new(level.id.genre, game_of);
        let stops = Vec::from_iter(journey.stops().map(|(stop, _)| (stop, game_of(stop))));
        let milestone = milestone(game, level, &journey, &stops);
        let is_pictured = |stop: &Level| match milestone {
            Some(Milestone::Chapter { number, .. }) => stop.chapter == number,
            Some(Milestone::Journey { .. }) => stop.is_finale(),
            None => false,
        };
        let pictured = stops.iter().filter(|(stop, _)| is_pictured(stop));
        let solved = pictured.filter_map(|(_, game)| game.filter(|game| game.solved));
        Self {
            pace,
            dailies,
            answers: solved.map(|game| game.marks.board.clone()).collect(),
            milestone,
            next_level: journey.after(level.id),
            jump: journey.jump_after(level.id),
        }
    }
}

fn first_solve(game: &Game) -> Option<Solve> {
    Some(game.record.as_ref()?.first)
}

/// A replay has no pace, since the player had seen the answer.
fn pace<'a>(game: &Game, games: impl Iterator<Item = &'a Game>) -> Option<Pace> {
    let solve = first_solve(game).filter(|solve| solve.is_unaided())?;
    let kind = |game: &Game| (game.puzzle.genre(), game.tier, game.puzzle.size());
    let alike = games.filter(|other| kind(other) == kind(game) && other.puzzle != game.puzzle);
    let timed = alike.filter_map(first_solve).filter(|it| !it.head_start);
    // In whole seconds, as the player reads them.
    let mut others = Vec::from_iter(timed.map(|other| other.time.as_secs()));
    if game.earlier_win().is_some() || game.tier.is_none() || others.len() < ENOUGH_TO_COMPARE {
        return None;
    }
    others.sort_unstable();
    let (seconds, usual) = (solve.time.as_secs(), others[(others.len() - 1) / 2]);
    if seconds < others[0] {
        return Some(Pace::Fastest);
    }
    // A few seconds in several minutes are no news.
    let lead = usual
        .checked_sub(seconds)
        .filter(|&lead| lead > usual / 10)?;
    Some(Pace::FasterThanUsual(Duration::from_secs(lead)))
}

/// A milestone belongs to the win that reached it, and to no other that is reopened later.
fn milestone(
    game: &Game,
    level: &Level,
    journey: &Journey,
    stops: &[(&Level, Option<&Game>)],
) -> Option<Milestone> {
    let won = first_solve(game).filter(|_| game.earlier_win().is_none())?;
    let solves = |chapters: &RangeInclusive<usize>| {
        let within = stops.iter().filter(|it| chapters.contains(&it.0.chapter));
        Vec::from_iter(within.map(|&(stop, game)| (stop.id, game.and_then(first_solve))))
    };
    let is_latest = |solves: &[(LevelId, Option<Solve>)]| {
        let is_earlier = |solve: &Option<Solve>| solve.is_none_or(|it| it.at < won.at);
        solves.iter().any(|(id, _)| *id == level.id)
            && (solves.iter()).all(|(id, solve)| *id == level.id || is_earlier(solve))
    };
    let everywhere = solves(&(0..=usize::MAX));
    if journey.is_finished() && is_latest(&everywhere) {
        let all = Vec::from_iter(everywhere.into_iter().filter_map(|(_, solve)| solve));
        return Some(Milestone::Journey {
            levels: all.len(),
            unaided: all.iter().filter(|solve| solve.is_unaided()).count(),
            time: all
                .iter()
                .fold(Duration::ZERO, |sum, it| sum.saturating_add(it.time)),
        });
    }
    let number = level.chapter;
    let of_chapter = solves(&(number..=number));
    let left = of_chapter.iter().filter(|it| it.1.is_none()).count();
    let is_passed = level.is_finale() && left > 0;
    let is_cleared = journey.is_cleared(number) && is_latest(&of_chapter);
    (is_passed || is_cleared).then_some(Milestone::Chapter { number, left })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Genre, Puzzle, Tier};

    fn won(puzzle: Puzzle, at: usize, seconds: u64) -> Game {
        let mut game = Game::new(puzzle, Some(Tier::Easy));
        (game.played_at, game.elapsed) = (1 + at as i64, Duration::from_secs(seconds));
        game.win(game.marks.board.clone());
        game
    }

    /// The `clue` tells one puzzle from another.
    fn timed(clue: u32, seconds: u64) -> Game {
        won(
            Puzzle::from_rows(Genre::CAVE, &format!("{clue}-")),
            0,
            seconds,
        )
    }

    fn profile_of(games: &[Game]) -> Profile {
        let mut profile = Profile::default();
        games
            .iter()
            .for_each(|game| drop(profile.put_game(game.clone())));
        profile
    }

    #[test]
    fn a_pace_is_claimed_only_against_enough_solves_of_the_same_kind() {
        let mut others = [timed(2, 60), timed(3, 100), timed(4, 900)];
        let paces = [59, 60, 95, 101].map(|seconds| pace(&timed(5, seconds), others.iter()));
        let faster = Pace::FasterThanUsual(Duration::from_secs(40));
        assert_eq!(paces, [Some(Pace::Fastest), Some(faster), None, None]);

        assert_eq!(
            pace(&others[0], others.iter()),
            None,
            "it is no rival of its own"
        );
        others[2].tier = Some(Tier::Hard);
        assert_eq!(pace(&timed(5, 1), others.iter()), None);
    }

    #[test]
    fn a_hinted_solve_and_a_replay_have_no_pace() {
        let others = [timed(2, 60), timed(3, 100), timed(4, 900)];
        let (mut hinted, mut replayed) = (timed(5, 10), timed(5, 10));
        hinted.record.as_mut().unwrap().first.hints = 1;
        hinted.hints = 1;
        replayed.restart();
        replayed.win(replayed.marks.board.clone());
        assert_eq!(
            [hinted, replayed].map(|it| pace(&it, others.iter())),
            [None; 2]
        );
    }

    #[test]
    fn each_chapter_and_the_journey_end_with_exactly_one_win() {
        let all = Vec::from_iter(levels::levels(Genre::CREEK));
        let games = all
            .iter()
            .enumerate()
            .map(|(at, level)| won(level.puzzle.clone(), at, 10));
        let games = Vec::from_iter(games);
        let profile = profile_of(&games);
        for (index, (level, game)) in all.iter().zip(&games).enumerate() {
            let (levels, number) = (all.len(), level.chapter);
            let time = Duration::from_secs(10 * levels as u64);
            let expected = match level.is_finale() {
                _ if index + 1 == levels => Some(Milestone::Journey {
                    levels,
                    unaided: levels,
                    time,
                }),
                is_finale => is_finale.then_some(Milestone::Chapter { number, left: 0 }),
            };
            assert_eq!(Win::of(game, &profile).milestone, expected, "{}", level.id);
        }
    }

    #[test]
    fn a_finale_passes_its_chapter_and_the_last_level_left_clears_it() {
        let chapter = &levels::chapters(Genre::CAVE)[0];
        let backwards = chapter.levels.iter().rev().enumerate();
        let games = Vec::from_iter(backwards.map(|(at, level)| won(level.puzzle.clone(), at, 10)));
        let ended = |left| Some(Milestone::Chapter { number: 1, left });
        let (last, earlier) = games.split_last().unwrap();
        assert_eq!(
            Win::of(&games[0], &Profile::default()).milestone,
            ended(earlier.len())
        );
        let win = Win::of(last, &profile_of(earlier));
        assert_eq!((win.milestone, win.answers.len()), (ended(0), games.len()));
    }
}
