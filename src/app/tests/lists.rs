//! One puzzle can be a level, a daily, opened and generated at once.

use chrono::Local;

use super::player::*;
use crate::engine::formats::link;
use crate::engine::{Genre, Mark};
use crate::game::{Action, Current, Overview, Screen};
use crate::play::content::daily::daily;
use crate::play::progress::sources::List;

#[test]
fn a_daily_solved_from_a_link_earns_its_day() {
    let folder = tempfile::tempdir().unwrap();
    let today = Local::now().date_naive();
    let puzzle = daily(Genre::CREEK, today).unwrap().puzzle;
    let mut player = Player::saving_in(folder.path(), Some(&link::write(&puzzle)));
    player.solve();
    assert!(player.reads("1-day streak"));
    player.paste("cave/4/4/3h56j3k4");
    player.press("Back");
    drop(player);

    let mut player = Player::saving_in(folder.path(), None);
    player.press_each(&["Daily", "daily-creek"]);
    assert!(player.has_won() && player.game().puzzle == puzzle);
    player.press_each(&["Back", "Back", "My puzzles"]);
    assert!(player.can_press(&link::key(&puzzle)));
}

#[test]
fn a_levels_link_is_that_level_but_takes_nobodys_lesson_away() {
    let first = level(Genre::CAVE, 1, 1);
    let mut player = Player::launching(&link::write(&first.puzzle));
    player.await_board();
    assert!(player.reads("Cave · 1–1"));
    player.tap(0, 0);
    player.press_each(&["Back", "Continue"]);
    assert!(player.session().lesson().is_some());
    player.press_each(&["Back", "Cave"]);
    let cave = player.resource::<Overview>().genre(Genre::CAVE);
    assert!(cave.levels_under_way.contains(&first.id));
    player.press("cave-1-1");
    assert!(player.session().lesson().is_some());
    player.press("Skip");
    assert_eq!(player.mark(0, 0), Mark::Shaded);
}

#[test]
fn a_generated_puzzle_waits_in_free_play_once_begun_and_when_solved_can_still_be_opened() {
    let mut player = Player::on("creek/5x5/easy/1");
    player.resize(390, 1400);
    let puzzle = player.game().puzzle.clone();
    let is_waiting = |player: &Player| player.game().is_in(List::FreePlay);
    assert!(!is_waiting(&player));
    player.tap(0, 0);
    player.press("Undo");
    assert!(is_waiting(&player));
    player.press_each(&["Menu", "New puzzle"]);
    player.until(|world| world.resource::<Current>().game().puzzle != puzzle);
    player.wait(STEADY);
    player.press_each(&["Back", "Free play", &link::key(&puzzle)]);
    player.solve();
    player.paste(&link::write(&puzzle));
    player.act(Action::Go(Screen::MyPuzzles));
    assert!(player.can_press(&link::key(&puzzle)));
}

#[test]
fn a_puzzle_is_removed_only_once_that_is_confirmed_and_one_with_no_answer_is_never_offered() {
    let mut player = Player::on(&link_of(Genre::CAVE, "1-/--/-4"));
    let more = format!("More {}", link::key(&player.game().puzzle));
    player.tap(0, 1);
    player.press("Back");
    assert_eq!(player.find("Continue"), None);
    player.press_each(&["My puzzles", &more, "Remove", "Keep it"]);
    player.press_each(&[&more, "Remove", "Remove"]);
    assert_eq!(player.library().games().count(), 0);
    assert!(!player.can_press(&more));
}

#[test]
fn home_offers_what_was_played_and_not_what_was_only_looked_at() {
    let mut player = Player::at_home();
    for (genre, number, solves) in [
        (Genre::CAVE, 1, true),
        (Genre::CAVE, 3, false),
        (Genre::CREEK, 1, true),
    ] {
        player.open_level(genre, 1, number);
        // Games are dated by the real clock, to the millisecond.
        std::thread::sleep(std::time::Duration::from_millis(2));
        if solves {
            player.solve();
        }
    }
    player.press("Back");
    assert!(player.can_press("Next level") && player.reads("Creek · 1–2"));
}
