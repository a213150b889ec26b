//! The clock, the count of hints and the statistics say what happened.

use bevy_egui::egui::Shape;

use super::player::*;
use crate::engine::{Mark, Pos};
use crate::game::{Action, Screen};
use crate::play::session::Help;

#[test]
fn copying_an_answer_improves_no_statistic() {
    let mut player = Player::on("creek/4x4/easy/5");
    player.think(45);
    player.ask();
    player.press("I see it");
    player.solve();
    assert!(player.reads("1 hint") && !player.reads("Best"));
    player.press_each(&["Menu", "Play again"]);
    player.solve();
    assert!(player.reads("Replayed in 0:01") && player.reads("First solve 0:4"));

    player.act(Action::Go(Screen::Statistics));
    assert!(player.reads("0:4") && !player.reads("0:01"));
}

#[test]
fn a_hint_that_is_seen_again_counts_once_even_after_leaving() {
    let mut player = Player::on("cave/6x6/medium/1");
    for controls in [
        &["I see it"][..],
        &["Back", "Continue"],
        &["Tell me why", "Show the move"],
    ] {
        player.ask();
        assert_eq!(player.game().hints, 1);
        player.press_each(controls);
    }
    player.ask();
    assert_eq!(player.game().hints, 2);
}

#[test]
fn mistakes_stay_shown_until_each_is_mended() {
    let mut player = Player::on("creek/6x6/easy/1");
    let wrong: Vec<Pos> = player.answer().cells(Mark::Open).take(3).collect();
    player.tap_each(wrong.clone());
    (0..2).for_each(|_| player.ask());
    for (mended, cell) in (1..).zip(&wrong) {
        player.hold_at(player.cell(cell.row, cell.col), 500);
        match player.session().help() {
            Help::Mistakes { cells, .. } => assert_eq!(*cells, wrong[mended..]),
            help => assert!(mended == 3 && matches!(help, Help::None)),
        }
    }
}

#[test]
fn a_pause_or_the_menu_stops_the_clock_and_hides_the_board() {
    let mut player = Player::on("creek/5x5/easy/1");
    let shows_clues = |player: &mut Player| {
        let is_clue =
            |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == "1");
        player.shapes().iter().any(is_clue)
    };
    for way_in in [&["Menu"][..], &["Menu", "Pause"], &["Pause the clock"]] {
        assert!(shows_clues(&mut player));
        player.press_each(way_in);
        let stopped = player.game().elapsed;
        player.think(5);
        assert!(player.game().elapsed == stopped && !shows_clues(&mut player));
        player.act(Action::Back);
        assert!(player.game().elapsed > stopped);
    }
    for shown in [false, true] {
        player.chord(&[letter("p")]);
        assert_eq!(shows_clues(&mut player), shown);
    }
}
