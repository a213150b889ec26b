//! Lessons, levels and the daily puzzle.

use chrono::Local;

use super::player::*;
use crate::engine::{Genre, Mark};
use crate::game::{Action, Overview, Screen, Start};
use crate::play::levels::{chapters, level_of};
use crate::play::stroke::Brush;

fn level(player: &Player) -> String {
    level_of(&player.session().game.puzzle)
        .unwrap()
        .id
        .to_string()
}

/// Makes each page's moves by tapping, and goes on.
fn take_lesson(player: &mut Player) {
    while let Some(lesson) = player.session().lesson {
        assert_eq!(lesson.passed, lesson.page.goal.is_empty());
        for &(cell, mark) in &lesson.page.goal {
            (0..if mark == Mark::Shaded { 1 } else { 2 })
                .for_each(|_| player.tap(cell.row, cell.col));
        }
        player.wait(SETTLED);
        player.press(if lesson.index + 1 < lesson.pages() {
            "Next"
        } else {
            "Play the level"
        });
    }
}

#[test]
fn a_newcomer_is_taught_the_rules_then_climbs() {
    for genre in Genre::ALL {
        let mut player = Player::at_home();
        player.press(&genre.to_string());
        let id = |number| format!("{}-1-{number}", genre.id());
        assert!(player.find(&id(3)).is_some() && player.find(&id(4)).is_none());
        player.press(&format!("{}, locked", id(4)));
        assert!(player.notice().contains("opens another"));
        player.press(&id(1));
        assert!(player.session().lesson.is_some());
        take_lesson(&mut player);
        assert_eq!(player.library().games().count(), 1, "lessons are not saved");
        assert_eq!(level(&player), id(1));

        player.solve();
        assert!(player.reads("no hints"));
        player.press("Next level");
        assert_eq!(level(&player), id(2));
        player.press("Back");
        assert_eq!(player.screen(), Screen::Journey(genre));
        assert!(player.reads("1 of 120") && player.find(&id(4)).is_some());
    }
}

#[test]
fn a_lesson_takes_marks_only_where_it_asks_for_them() {
    let mut player = Player::at_home();
    player.press("Start");
    while player.session().lesson.unwrap().passed {
        player.press("Next");
    }
    let page = player.session().lesson.unwrap().page;
    let elsewhere = page
        .board
        .size()
        .positions()
        .filter(|&cell| page.goal.iter().all(|&(goal, _)| goal != cell));
    elsewhere.for_each(|cell| player.tap(cell.row, cell.col));
    assert_eq!(player.board(), page.board.to_string());
    player.press("Skip");
    assert_eq!(level(&player), "cave-1-1");
}

#[test]
fn a_newcomer_may_pause_between_two_taps_and_tap_next_twice() {
    let mut player = Player::at_home();
    player.configure(|settings| settings.brush = Brush::Open);
    player.press("Start");
    for &(cell, _) in &player.session().lesson.unwrap().page.goal {
        player.tap(cell.row, cell.col);
        player.wait(SETTLED);
        assert!(player.errors().is_empty() && player.reads("Tap again for cave"));
        player.tap(cell.row, cell.col);
    }
    player.wait(SETTLED);
    let next = player.find("Next").unwrap();
    for _ in 0..2 {
        player.tap_at(next);
        player.wait(200);
    }
    assert_eq!(player.session().lesson.unwrap().index, 1);
    player.press("Skip");
    assert_eq!(player.session().brush, Brush::Cycle);
}

#[test]
fn stray_keys_leave_a_lesson_as_it_was() {
    let mut player = Player::at_home();
    let first = chapters(Genre::Creek)[0].levels[0].id;
    player.act(Action::Start(Start::Lesson(first)));
    for key in ["3", "i", "t", "h", "m"] {
        player.chord(&[letter(key)]);
    }
    take_lesson(&mut player);
    assert_eq!(level(&player), "creek-1-1");
}

#[test]
fn the_map_keeps_the_next_level_in_sight_when_the_phone_turns() {
    let mut player = Player::at_home();
    let shortcut = chapters(Genre::Cave)[4].levels[9].id;
    player.act(Action::Start(Start::LevelAtOnce(shortcut)));
    player.solve();
    player.act(Action::Go(Screen::Journey(Genre::Cave)));
    for (width, height) in [(390, 844), (844, 390)] {
        player.resize(width, height);
        let mut controls = player.controls().into_iter();
        assert!(controls.any(|(name, rect, clip)| name == "cave-6-1" && clip.contains_rect(rect)));
    }
}

#[test]
fn solving_the_daily_starts_a_streak() {
    let mut player = Player::at_home();
    for control in ["Daily", "Creek", "Play today's puzzle"] {
        player.press(control);
    }
    player.solve();
    assert!(player.reads("1-day streak"));
    player.press("Done");
    assert_eq!(player.screen(), Screen::Daily);
    let streak = |genre| {
        player
            .app
            .world()
            .resource::<Overview>()
            .genre(genre)
            .streak(Local::now().date_naive())
    };
    assert_eq!(Genre::ALL.map(streak), [0, 1]);
}
