//! What the first release saved of levels and dailies that have since been moved or replaced.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use chrono::{Days, NaiveDate};
use proptest::collection::vec;
use proptest::prelude::*;

use super::dailies::daily_for;
use super::game::Game;
use super::journey::{Access, Journey};
use super::profile::Profile;
use super::save::read_game;
use super::settings::Settings;
use super::sources::Role;
use super::summary::Progress;
use super::teaching::Lesson;
use crate::engine::formats::link;
use crate::engine::genres::brute_force;
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Genre, Mark, Puzzle};
use crate::play::content::daily::{self, FIRST_DAY, history};
use crate::play::content::levels::{self, Level, LevelId};

fn answer(puzzle: &Puzzle) -> Board {
    match Solver::new(puzzle).finish() {
        Solutions::Unique(answer) => answer,
        _ => panic!("it was released with one answer"),
    }
}

fn format_1(puzzle: &Puzzle, board: &Board, origin: &str, rest: &str) -> String {
    let key = link::key(puzzle);
    format!(
        r#"(version:1,puzzle:"{key}",board:"{board}",origin:{origin},tier:Some(Master),elapsed_ms:9000,hints:0,{rest},played_at:1798214994998)"#
    )
}

fn solved(puzzle: &Puzzle, origin: &str) -> String {
    let rest = "solved:true,record:Some((best_ms:9000,hints:0))";
    format_1(puzzle, &answer(puzzle), origin, rest)
}

/// With one cell shaded.
fn begun(puzzle: &Puzzle, origin: &str) -> String {
    let mut board = puzzle.start();
    let cell = board.cells(Mark::Blank).next().unwrap();
    board[cell] = Mark::Shaded;
    let rest = format!(r#"moves:"{}#",solved:false"#, puzzle.size().index(cell));
    format_1(puzzle, &board, origin, &rest)
}

fn profile(records: impl IntoIterator<Item = String>) -> Profile {
    let mut profile = Profile::default();
    for record in records {
        drop(profile.put_game(read_game(&record).unwrap()));
    }
    profile
}

/// Each retired level, and the one in use at its place.
fn replacements() -> Vec<(&'static Level, &'static Level)> {
    let chapters = Genre::ALL.into_iter().flat_map(levels::chapters);
    let pairs = Vec::from_iter(chapters.flat_map(|chapter| {
        (chapter.retired.iter()).map(|old| (old, &chapter.levels[old.number - 1]))
    }));
    assert!(!pairs.is_empty());
    pairs
}

/// Some retired dailies of each genre, and their dates.
fn retired_dailies() -> Vec<(Genre, NaiveDate, Puzzle)> {
    let dailies = Vec::from_iter(Genre::ALL.into_iter().flat_map(|genre| {
        (history::shipped(genre.into()).retired.iter().take(5)).map(move |retired| {
            let date = FIRST_DAY + Days::new(retired.day as u64);
            (genre, date, link::read(&retired.link).unwrap())
        })
    }));
    assert!(!dailies.is_empty());
    dailies
}

fn ids(stops: impl Iterator<Item = (&'static Level, Access)>) -> Vec<(LevelId, Access)> {
    stops.map(|(level, access)| (level.id, access)).collect()
}

#[test]
fn a_solved_retired_level_counts_for_its_place_and_its_replacement_is_offered_too() {
    for (old, new) in replacements() {
        let progress = Progress::of(&profile([solved(&old.puzzle, "Level")]));
        let progress = progress.genre(old.id.genre);
        let journey = &progress.journey;
        assert!(ids(journey.stops()).contains(&(old.id, Access::Solved)));
        assert_eq!((journey.solved(), journey.total()), (1, 120));
        assert_eq!(progress.shapes[&old.id], answer(&old.puzzle));
        assert_eq!(ids(journey.extras()), [(new.id, Access::Open)]);
        let [after_old, after_new] = [old, new].map(|level| journey.after(level.id));
        assert_eq!(after_old.unwrap().id, after_new.unwrap().id);
    }
}

#[test]
fn a_level_and_its_replacement_count_once_and_both_are_on_the_map() {
    for (old, new) in replacements() {
        let records = [old, new].map(|level| solved(&level.puzzle, "Level"));
        let progress = Progress::of(&profile(records));
        let journey = &progress.genre(old.id.genre).journey;
        // Two levels of the first release were two wins, even if they now share a place.
        let wins = if new.id.edition() == 1 { 2 } else { 1 };
        assert_eq!((journey.solved(), journey.total()), (wins, 119 + wins));
        assert!(ids(journey.stops()).contains(&(new.id, Access::Solved)));
        assert_eq!(ids(journey.extras()), [(old.id, Access::Solved)]);
    }
}

#[test]
fn a_half_played_retired_level_is_on_the_map_and_is_the_game_to_continue() {
    for (old, new) in replacements() {
        let mut records = vec![begun(&old.puzzle, "Level")];
        let alone = profile(records.clone());
        let game = alone.game(&old.puzzle).unwrap();
        assert_eq!(game.role(), Role::Level(old.id));
        assert_eq!(game.marks.board.count(Mark::Shaded), 1);
        let progress = Progress::of(&alone);
        assert_eq!(progress.unfinished.as_ref(), Some(&old.puzzle));
        let progress = progress.genre(old.id.genre);
        assert!(progress.levels_under_way.contains(&old.id));
        assert!((progress.journey.stops()).any(|(level, _)| level.id == old.id));

        records.push(solved(&new.puzzle, "Level"));
        let progress = Progress::of(&profile(records));
        let extras = progress.genre(old.id.genre).journey.extras();
        assert_eq!(ids(extras), [(old.id, Access::Open)]);
    }
}

#[test]
fn a_day_stays_won_or_under_way_and_leads_to_the_puzzle_that_was_played() {
    for (genre, date, old) in retired_dailies() {
        let from_calendar = format!(r#"Daily("{date}")"#);
        let leads_to = |profile: &Profile, date| {
            let daily = daily_for(genre, date, |puzzle| profile.game(puzzle));
            daily.unwrap().puzzle
        };
        let new = daily::daily(genre, date).unwrap().puzzle;
        assert_ne!(new, old);
        assert_eq!(leads_to(&Profile::default(), date), new);
        for origin in [&from_calendar, "Opened"] {
            let [won, begun] = [solved, begun].map(|record| profile([record(&old, origin)]));
            assert!(Progress::of(&won).dailies.won(genre).contains(&date));
            assert!((Progress::of(&begun).dailies.under_way(genre)).contains(&date));
            for profile in [won, begun] {
                assert_eq!(leads_to(&profile, date), old);
                let next_lap = date + Days::new(daily::DAYS as u64);
                assert_eq!(leads_to(&profile, next_lap), new);
            }
        }
    }
}

/// A level of the first release, and what that saved of it.
struct Released {
    level: &'static Level,
    won: Game,
    begun: Game,
}

/// In that release's order of play, which had 12 chapters of 10.
fn first_release(genre: Genre) -> &'static [Released] {
    static LEVELS: LazyLock<[Vec<Released>; Genre::ALL.len()]> = LazyLock::new(|| {
        Genre::ALL.map(|genre| {
            Vec::from_iter((0..120).map(|index| {
                let id = LevelId::new(genre, index / 10 + 1, index % 10 + 1, 1);
                let level = levels::level(id).unwrap();
                let game = |record: String| read_game(&record).unwrap();
                Released {
                    level,
                    won: game(solved(&level.puzzle, "Level")),
                    begun: game(begun(&level.puzzle, "Level")),
                }
            }))
        })
    });
    &LEVELS[genre.index()]
}

/// The unsolved levels that it offered, finales that were shortcuts aside.
fn open_then(won: &BTreeSet<usize>) -> Vec<usize> {
    let last_finale = won.iter().rfind(|&index| index % 10 == 9);
    let passed = last_finale.map_or(0, |index| index + 1);
    let unsolved = |index: &usize| !won.contains(index);
    let ahead = (passed..120).filter(unsolved).take(3);
    (0..passed).filter(unsolved).chain(ahead).collect()
}

/// The levels won: those up to a point but for a few, and others by shortcuts and links.
fn wins() -> impl Strategy<Value = BTreeSet<usize>> {
    let finale = (0..12usize).prop_map(|chapter| 10 * chapter + 9);
    let others = vec(prop_oneof![finale, 0..120usize], 0..3);
    (0..=120usize, vec(1..12usize, 0..3), others).prop_map(|(count, left, others)| {
        let in_turn = (0..count).filter(|index| !left.contains(&(count - index)));
        in_turn.chain(others).collect()
    })
}

proptest! {
    #![proptest_config(brute_force::seeded(300))]

    #[test]
    fn the_update_takes_no_win_no_open_level_and_no_lesson_from_anyone(
        genre in prop::sample::select(&Genre::ALL[..]),
        won in wins(),
        begun in any::<prop::sample::Index>(),
    ) {
        let (released, open) = (first_release(genre), open_then(&won));
        let begun = (!open.is_empty()).then(|| *begun.get(&open));
        let games = won.iter().map(|&index| &released[index].won);
        let games = Vec::from_iter(games.chain(begun.map(|index| &released[index].begun)));
        let game_of = |puzzle: &Puzzle| games.iter().copied().find(|it| it.puzzle == *puzzle);
        let journey = Journey::new(genre, |level| game_of(&level.puzzle));

        prop_assert_eq!(journey.solved(), won.len());
        let shown = ids(journey.stops().chain(journey.extras()));
        let is_shown = |index: usize, access| shown.contains(&(released[index].level.id, access));
        prop_assert!(won.iter().all(|&index| is_shown(index, Access::Solved)));
        prop_assert!(begun.is_none_or(|it| is_shown(it, Access::Open) || is_shown(it, Access::Next)));
        for index in open {
            let place = released[index].level.place();
            let (_, access) = journey.stops().find(|(it, _)| it.place() == place).unwrap();
            prop_assert!(!matches!(access, Access::Locked | Access::Shortcut), "{place:?}");
            // The chapter that has its old number, too.
            prop_assert!(journey.has_reached(place.0) && journey.has_reached(index / 10 + 1));
        }
        for index in won.into_iter().chain(begun.filter(|index| index % 10 != 9)) {
            let finale = levels::chapter_of(released[index].level).finale();
            prop_assert_eq!(Lesson::due_before(finale, &Settings::default(), game_of), None);
        }
    }
}

#[test]
fn someone_who_had_finished_is_led_to_new_levels_and_taught_only_the_new_techniques() {
    for genre in Genre::ALL {
        let games = || first_release(genre).iter().map(|released| &released.won);
        let game_of = |puzzle: &Puzzle| games().find(|game| game.puzzle == *puzzle);
        let journey = Journey::new(genre, |level| game_of(&level.puzzle));
        assert_eq!(journey.next().map(|level| level.id.edition()), Some(2));
        let due = |level| Lesson::due_before(level, &Settings::default(), game_of);
        let lessons = levels::levels(genre).filter_map(due).map(|it| it.chapter);
        assert_eq!(BTreeSet::from_iter(lessons), [11].into());
    }
}
