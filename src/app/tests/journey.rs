//! Lessons, levels and the daily puzzle.

use chrono::Local;

use super::player::*;
use crate::engine::Genre;
use crate::game::{Action, Overview, Screen, Start};
use crate::play::content::levels::{chapters, level_of};
use crate::play::input::stroke::Brush;

fn level_id(player: &Player) -> String {
    level_of(&player.game().puzzle).unwrap().id.to_string()
}

/// Makes each page's moves by tapping, and goes on.
fn take_lesson(player: &mut Player) {
    while let Some(lesson) = player.session().lesson() {
        assert!(!lesson.passed);
        player.pass_page();
        let onward = lesson.place.next_page().map(|_| "Next");
        player.press(onward.unwrap_or("Play the level"));
    }
}

#[test]
fn a_newcomer_is_taught_the_rules_then_climbs() {
    for genre in Genre::ALL {
        let mut player = Player::at_home();
        player.press(&genre.to_string());
        let id = |number| level(genre, 1, number).id.to_string();
        let beyond = level(genre, 2, 1).id.to_string();
        assert!(player.can_press(&id(3)) && player.find(&beyond).is_none());
        player.press(&format!("{beyond}, locked"));
        assert!(player.notice().contains("opens another"));
        player.press(&id(1));
        assert!(player.session().lesson().is_some());
        take_lesson(&mut player);
        assert_eq!(player.library().games().count(), 1, "lessons are not saved");
        assert_eq!(level_id(&player), id(1));

        player.solve();
        assert!(player.reads("No hints"));
        player.press("Next level");
        assert_eq!(level_id(&player), id(2));
        player.press("Back");
        assert_eq!(player.screen(), Screen::Journey(genre));
        assert!(player.reads("1 of 120") && player.can_press(&id(4)));
    }
}

#[test]
fn a_lesson_takes_marks_only_where_it_asks_for_them() {
    let mut player = Player::at_home();
    player.press("Start");
    while player.session().lesson().unwrap().passed {
        player.press("Next");
    }
    let page = player.session().lesson().unwrap().page;
    let is_elsewhere = |cell: &_| page.goal.iter().all(|(goal, _)| goal != cell);
    player.tap_each(page.board.size().positions().filter(is_elsewhere));
    assert_eq!(player.board(), page.board.to_string());
    player.press("Skip");
    assert_eq!(level_id(&player), "cave-1-1");
}

#[test]
fn a_newcomer_may_pause_between_two_taps_and_tap_next_twice() {
    let mut player = Player::at_home();
    player.configure(|settings| settings.brush = Brush::Open);
    player.press("Start");
    for &(cell, _) in &player.session().lesson().unwrap().page.goal {
        player.tap(cell.row, cell.col);
        player.wait(SETTLED);
        assert!(player.errors().is_empty() && player.reads("Tap again for cave"));
        player.tap(cell.row, cell.col);
    }
    player.wait(SETTLED + STEADY);
    let next = player.find("Next").unwrap();
    for _ in 0..2 {
        player.tap_at(next);
        player.wait(200);
    }
    assert_eq!(player.session().lesson().unwrap().place.page, 1);
    player.wait(STEADY);
    player.press("Skip");
    let brush = player.session().tools().brush;
    assert_eq!(brush, Brush::Open, "the player's own brush is back");
}

#[test]
fn stray_keys_leave_a_lesson_as_it_was() {
    let mut player = Player::at_home();
    let first = chapters(Genre::CREEK)[0].levels[0].id;
    player.act(Action::Start(Start::Level(first)));
    for key in ["3", "i", "t", "h", "m", "p"] {
        player.chord(&[letter(key)]);
    }
    take_lesson(&mut player);
    assert_eq!(level_id(&player), "creek-1-1");
}

#[test]
fn the_map_keeps_the_next_level_in_sight_when_the_phone_turns() {
    let mut player = Player::at_home();
    player.open_level(Genre::CAVE, 5, 10);
    player.solve();
    player.act(Action::Go(Screen::Journey(Genre::CAVE)));
    let next = level(Genre::CAVE, 6, 1).id.to_string();
    for (width, height) in [(390, 844), (844, 390)] {
        player.resize(width, height);
        let mut controls = player.controls().into_iter();
        assert!(controls.any(|(name, rect, clip)| name == next && clip.contains_rect(rect)));
    }
}

#[test]
fn solving_the_daily_starts_a_streak() {
    let mut player = Player::at_home();
    player.press_each(&["Daily", "daily-creek"]);
    player.solve();
    assert!(player.reads("1-day streak"));
    player.press("Back");
    assert_eq!(player.screen(), Screen::Daily);
    let (overview, today) = (player.resource::<Overview>(), Local::now().date_naive());
    let is_won = |genre| overview.dailies.won(genre).contains(&today);
    assert_eq!(Genre::ALL.map(is_won), [false, true]);
}

fn page(player: &Player) -> Option<(usize, usize)> {
    let place = player.session().lesson()?.place;
    Some((place.chapter, place.page))
}

#[test]
fn a_lesson_keeps_its_page_through_a_restart_and_can_turn_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), None);
    player.press("Start");
    assert_eq!(player.find("Previous page"), None);
    for _ in 0..2 {
        player.pass_page();
        player.press("Next");
    }
    drop(player);

    let mut player = Player::saving_in(folder.path(), None);
    assert_eq!(page(&player), Some((1, 2)));
    player.press_each(&["Previous page", "Back", "Start"]);
    assert_eq!(page(&player), Some((1, 1)));
}

#[test]
fn a_shortcut_offers_the_rules_first_and_a_lesson_skipped_early_comes_again() {
    let mut player = Player::at_home();
    let start =
        |chapter, number| Action::Start(Start::Level(level(Genre::CAVE, chapter, number).id));
    player.act(start(2, 3));
    assert_eq!(page(&player), Some((1, 0)));
    while page(&player).unwrap().0 == 1 {
        player.act(Action::Next);
    }
    assert_eq!(page(&player), Some((2, 0)));
    player.press("Skip");
    assert_eq!(level_id(&player), "cave-2-3-v2");

    player.act(start(1, 4));
    player.solve();
    player.press("Next chapter");
    assert_eq!(page(&player), Some((2, 0)));
    player.press("Skip");
    player.act(start(2, 2));
    assert_eq!(page(&player), None, "skipped in its turn, it stays skipped");
}

#[test]
fn a_lesson_taken_again_ends_where_it_was_asked_for() {
    let finish = |player: &mut Player, way_out| {
        let place = player.session().lesson().unwrap().place;
        for _ in place.page + 1..place.pages() {
            player.act(Action::Next);
        }
        player.pass_page();
        player.press(way_out);
    };
    let mut player = Player::on("creek/5x5/easy/1");
    player.resize(390, 1200);
    player.tap(1, 1);
    let board = player.board();
    player.press_each(&["Menu", "How to play", "Learn by playing"]);
    finish(&mut player, "Back to the puzzle");
    assert_eq!((player.screen(), player.board()), (Screen::Board, board));

    for number in 1..=4 {
        player.open_level(Genre::CAVE, 1, number);
        player.solve();
    }
    player.press_each(&["Back", "Cave", "Lesson 1"]);
    finish(&mut player, "Done");
    assert_eq!(player.screen(), Screen::Journey(Genre::CAVE));
}
