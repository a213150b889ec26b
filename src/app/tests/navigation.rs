//! The browser's history, and the calendar.

use bevy::prelude::State;
use chrono::Local;

use super::player::*;
use crate::engine::Genre;
use crate::engine::formats::link;
use crate::game::{Action, Route, Screen};
use crate::platform::device::{DeviceEvent, Request};
use crate::play::content::daily::FIRST_DAY;

/// The places and the puzzle that the browser was last given.
fn history(player: &Player) -> (Vec<String>, Option<String>) {
    let shown = |request| match request {
        Request::ShowHistory { places, puzzle } => Some((places, puzzle)),
        _ => None,
    };
    player.requests.try_iter().filter_map(shown).last().unwrap()
}

#[test]
fn each_screen_and_dialog_is_an_entry_that_leads_back_to_it() {
    let mut player = Player::at_home();
    assert_eq!(history(&player), (vec![], None));
    let second = level(Genre::CREEK, 1, 2).id.to_string();
    player.press_each(&["Creek", &second, "Skip"]);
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
        assert_eq!(player.resource::<State<Route>>().dialog, None);
    }
    assert_eq!(player.board(), board);
    assert!(player.library().games().all(|game| !game.sources.opened));
}

#[test]
fn a_refused_link_or_a_history_that_makes_no_sense_leads_home() {
    let mut player = Player::launching("nurikabe/3/3/2m3");
    assert_eq!(history(&player), (vec![], None));
    let lesson = "Lesson((genre:Cave,chapter:99,page:0,then:None))";
    for entry in ["", "Screen(Board)", "Puzzle(\"cave/0/0/\")", lesson] {
        player.deliver(DeviceEvent::History(vec![entry.into()]));
        assert_eq!(player.screen(), Screen::Home);
        assert_eq!(history(&player), (vec![], None));
    }
}

#[test]
fn the_calendar_stops_at_the_first_daily_and_leads_back_to_today() {
    let mut player = Player::at_home();
    player.resize(390, 1000);
    player.act(Action::Go(Screen::Daily));
    while player.can_press("Earlier") {
        player.press("Earlier");
    }
    let days = [FIRST_DAY.pred_opt().unwrap(), FIRST_DAY];
    let offered = days.map(|day| player.can_press(&day.to_string()));
    assert_eq!(offered, [false, true]);
    if player.can_press("Later") {
        player.press("Back to today");
    }
    assert!(player.can_press(&Local::now().date_naive().to_string()));
}
