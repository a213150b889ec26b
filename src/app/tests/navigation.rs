//! The browser's history, and the calendar.

use chrono::Local;

use super::player::*;
use crate::engine::Genre;
use crate::engine::formats::link;
use crate::game::{Action, Route, Screen};
use crate::platform::device::{DeviceEvent, Request};
use crate::play::content::daily::FIRST_DAY;

/// The places and the puzzle that the browser was last given.
fn history(player: &Player) -> (Vec<String>, Option<String>) {
    let shown = player
        .requests
        .try_iter()
        .filter_map(|request| match request {
            Request::ShowHistory { places, puzzle } => Some((places, puzzle)),
            _ => None,
        });
    shown.last().unwrap()
}

#[test]
fn each_screen_and_dialog_is_an_entry_that_leads_back_to_it() {
    let mut player = Player::at_home();
    assert_eq!(history(&player), (vec![], None));
    player.press_each(&["Creek", "creek-1-2", "Skip"]);
    player.tap(1, 1);
    let (board, key) = (player.board(), link::key(&level(Genre::CREEK, 1, 2).puzzle));
    player.press("Menu");
    let (entries, address) = history(&player);
    assert_eq!((entries.len(), address), (3, Some(key)));

    let journey = Screen::Journey(Genre::CREEK);
    for (depth, screen) in [
        (2, Screen::Board),
        (1, journey),
        (0, Screen::Home),
        (3, Screen::Board),
    ] {
        player.deliver(DeviceEvent::History(entries[..depth].to_vec()));
        assert_eq!(player.screen(), screen);
        assert_eq!(history(&player).0, entries[..depth.min(2)]);
        assert_eq!(
            player.resource::<bevy::prelude::State<Route>>().dialog,
            None
        );
    }
    assert_eq!(player.board(), board);
    assert!(player.library().games().all(|game| !game.sources.opened));
}

#[test]
fn a_refused_link_or_a_history_that_makes_no_sense_leads_home() {
    let mut player = Player::with(
        crate::platform::saves::Saves::in_memory(),
        Some("nurikabe/3/3/2m3"),
    );
    assert_eq!(history(&player), (vec![], None));
    let lesson = "Lesson((genre:Cave,chapter:99,page:0,then:None))";
    for entry in ["", "Screen(Board)", "Puzzle(\"cave/0/0/\")", lesson] {
        player.deliver(DeviceEvent::History(vec![entry.into()]));
        assert_eq!(
            (player.screen(), history(&player)),
            (Screen::Home, (vec![], None))
        );
    }
}

#[test]
fn the_calendar_stops_at_the_first_daily_and_leads_back_to_today() {
    let mut player = Player::at_home();
    player.resize(390, 1000);
    player.act(Action::Go(Screen::Daily));
    while player.find("Earlier").is_some() {
        player.press("Earlier");
    }
    let days = [FIRST_DAY.pred_opt().unwrap(), FIRST_DAY];
    assert_eq!(
        days.map(|day| player.find(&day.to_string()).is_some()),
        [false, true]
    );
    if player.find("Later").is_some() {
        player.press("Back to today");
    }
    assert!(
        player
            .find(&Local::now().date_naive().to_string())
            .is_some()
    );
}
