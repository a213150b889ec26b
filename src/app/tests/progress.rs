//! Saving, the clock, the battery, and puzzles from outside.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, RequestRedraw, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use super::player::*;
use crate::engine::formats::link;
use crate::engine::{Genre, Mark};
use crate::game::{Action, Current, DeviceRequest, Screen};
use crate::platform::device::{DeviceEvent, Request};

const CAVE: &str = "cave/4/4/g5l3m";
const CREEK: &str = "creek/5/5/ayd";

#[test]
fn every_puzzle_keeps_its_own_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), Some(CAVE));
    player.tap(3, 3);
    let cave = player.board();
    player.paste(CREEK);
    player.drag_through(&[player.cell(2, 0), player.cell(2, 2)]);
    let creek = player.board();
    player.chord(&[Key::BrowserBack]);
    drop(player);

    let mut player = Player::saving_in(folder.path(), None);
    assert_eq!(player.screen(), Screen::Home);
    player.press("Continue");
    assert_eq!(player.board(), creek);
    player.paste(CAVE);
    assert_eq!(player.board(), cave);
    player.press("Undo");
    assert_eq!(player.count(Mark::Shaded), 0);
}

#[test]
fn a_trial_outlasts_the_process_and_can_still_be_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), Some(CREEK));
    player.tap(4, 4);
    let before = player.board();
    player.press("Trial");
    (0..10).for_each(|index| player.tap(1 + index / 5, index % 5));
    drop(player);

    let mut player = Player::saving_in(folder.path(), None);
    assert_eq!(player.screen(), Screen::Board);
    assert_eq!(player.count(Mark::Shaded), 11);
    player.press("Drop");
    assert_eq!(player.board(), before);
}

#[test]
fn a_damaged_store_is_told_of_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), Some(CAVE));
    player.tap(3, 3);
    let board = player.board();
    drop(player);
    let store = folder.path().join("bevy_pkv.redb");
    std::fs::write(&store, &std::fs::read(&store).unwrap()[..100]).unwrap();

    let player = Player::saving_in(folder.path(), Some(CAVE));
    assert!(player.notice().contains("damaged"), "{}", player.notice());
    assert_eq!(player.board(), board);
}

#[test]
fn a_second_window_says_that_it_cannot_save_until_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let unique = Some("creek/5/5/gci85636ch606ch77b");
    let [mut first, mut second] = [(); 2].map(|()| Player::saving_in(folder.path(), unique));
    assert!(second.notice().contains("already running"));
    first.decline_rules();
    second.decline_rules();
    second.frame_after(Duration::from_secs(60));
    assert_eq!(second.notice(), "");
    assert!(second.reads("not being saved") && !first.reads("not being saved"));

    first.tap(3, 3);
    let board = first.board();
    drop(first);
    second.frame_after(Duration::from_secs(1));
    assert!(second.notice().contains("caught up"), "{}", second.notice());
    assert!(second.board() == board && !second.reads("not being saved"));
}

#[test]
fn the_brush_is_as_it_was_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), Some(CREEK));
    player.press("Water");
    drop(player);

    let mut player = Player::saving_in(folder.path(), Some(CREEK));
    player.tap(2, 2);
    assert_eq!(player.mark(2, 2), Mark::Open);
}

#[test]
fn restart_and_new_can_be_taken_back_and_held_undo_stops_at_the_start() {
    let mut player = Player::on("creek/5x5/easy/1");
    let first = player.game().puzzle.clone();
    (0..3).for_each(|col| player.tap(0, col));
    let board = player.board();
    player.press_each(&["Menu", "Restart"]);
    assert_eq!(player.count(Mark::Shaded), 0);
    player.press_each(&["Undo", "Menu", "New puzzle"]);
    player.until(|world| world.resource::<Current>().game().puzzle != first);
    player.wait(STEADY);

    let second = player.game().puzzle.clone();
    player.key_event(Key::Control, ButtonState::Pressed, false);
    (0..30).for_each(|_| player.key_event(letter("z"), ButtonState::Pressed, true));
    player.frame();
    assert_eq!(player.game().puzzle, second);
    player.press_each(&["Back", "Free play"]);
    player.resize(390, 1400);
    player.press(&link::key(&first));
    assert_eq!(player.board(), board);
}

#[test]
fn the_clock_stops_in_the_background_and_starts_again() {
    let mut player = Player::on_sketchpad(5);
    let before = player.game().elapsed;
    player.think(10);
    player.send(AppLifecycle::Suspended);
    player.frame_after(Duration::ZERO);
    let saved = player.library().games().next().unwrap().elapsed;
    assert_eq!(
        saved - before,
        Duration::from_secs(10),
        "saved in the one frame that suspension allows"
    );

    player.send(AppLifecycle::Running);
    player.frame_after(Duration::from_secs(3600));
    player.think(10);
    player.act(Action::Go(Screen::Settings));
    player.think(10);
    assert_eq!((player.game().elapsed - before).as_secs(), 20);
}

#[test]
fn the_loop_sleeps_while_the_player_thinks() {
    let mut player = Player::on_sketchpad(8);
    let asks_for_frames = |player: &mut Player, time| {
        let world = player.app.world_mut();
        world.resource_mut::<Messages<RequestRedraw>>().clear();
        player.frame_after(time);
        !player.resource::<Messages<RequestRedraw>>().is_empty()
    };
    let wait = |player: &Player| match player.resource::<WinitSettings>().focused_mode {
        UpdateMode::Reactive { wait, .. } => wait.as_secs(),
        UpdateMode::Continuous => 0,
    };
    let last_request = |player: &Player| {
        let requests = player.requests.try_iter();
        requests
            .filter(|it| matches!(it, Request::KeepAwake(_)))
            .last()
    };

    player.tap(7, 6);
    assert!(asks_for_frames(&mut player, Duration::ZERO));
    player.wait(5000);
    assert!(!player.errors().is_empty(), "even an error holds still");
    let wakeful: Vec<u32> = (0..290)
        .filter(|_| asks_for_frames(&mut player, Duration::from_secs(1)))
        .collect();
    assert_eq!(wakeful, [0; 0]);
    assert_eq!(wait(&player), 1);
    assert_eq!(last_request(&player), Some(Request::KeepAwake(true)));
    assert!((0..10).all(|_| !asks_for_frames(&mut player, Duration::from_secs(1))));
    assert_eq!(last_request(&player), Some(Request::KeepAwake(false)));

    let window = player.window;
    player.send(WindowOccluded {
        window,
        occluded: true,
    });
    player.frame();
    assert!(wait(&player) > 3600);
}

#[test]
fn back_on_the_home_screen_leaves_the_game_running() {
    let mut player = Player::at_home();
    player.chord(&[Key::BrowserBack]);
    assert!(player.has_asked(Request::Leave));
    assert_eq!(player.app.should_exit(), None);
}

#[test]
fn a_bad_paste_is_explained_and_costs_nothing() {
    let mut player = Player::on("cave/5x5/easy/1");
    let wall = player.answer().cells(Mark::Shaded).next().unwrap();
    player.tap(wall.row, wall.col);
    let board = player.board();
    player.paste("https://puzz.link/p?nurikabe/3/3/2m3");
    assert!(player.notice().contains("nurikabe"), "{}", player.notice());
    assert_eq!(player.board(), board);
}

#[test]
fn an_opened_puzzle_is_graded_listed_and_shared() {
    let puzzle = Player::on("creek/6x6/hard/3").game().puzzle.clone();
    let mut player = Player::at_home();
    player.press_each(&["My puzzles", "Paste a puzzle"]);
    assert!(player.has_asked(Request::Paste));
    player.paste(&format!("try this one ({})!", link::write(&puzzle)));
    player.await_board();
    player.press_each(&["Menu", "Copy puzz.link link", "Back"]);
    assert!(player.has_asked(Request::CopyLink(link::write(&puzzle))));
    assert!(player.can_press(&link::key(&puzzle)) && player.reads("Hard"));
}

#[test]
fn a_puzzle_with_no_answer_or_several_says_so_and_can_be_played() {
    for (clues, words) in [
        ("1-/--/-4", "no answer"),
        ("---/-3-/---", "more than one answer"),
    ] {
        let mut player = Player::on(&link_of(Genre::CAVE, clues));
        assert!(player.notice().contains(words), "{}", player.notice());
        player.tap(0, 1);
        assert_eq!(player.moves(), 1);
    }
}

#[test]
fn progress_moves_to_another_device() {
    let mut old = Player::at_home();
    old.open_level(Genre::CAVE, 1, 1);
    old.solve();
    old.act(Action::Device(DeviceRequest::ExportProgress));
    let file = old.requests.try_iter().find_map(|request| match request {
        Request::Export { text, .. } => Some(text),
        _ => None,
    });
    let mut new = Player::at_home();
    new.deliver(DeviceEvent::Progress(file.unwrap().into_bytes()));
    assert!(new.reads("1 of 120"));
}
