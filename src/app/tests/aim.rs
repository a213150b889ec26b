//! A touch acts only on what was visible and still when it landed.

use bevy::prelude::*;

use super::player::*;
use crate::engine::{Genre, Mark};
use crate::game::{Action, Screen};
use crate::play::input::geometry::Point;
use crate::play::input::view::centre_of;
use crate::play::progress::settings::{Motion, TextSize};
use crate::play::session::Help;

fn double_tap(player: &mut Player, at: Vec2, gap: u128) {
    player.tap_at(at);
    player.wait(gap);
    player.tap_at(at);
    player.wait(STEADY);
}

fn double_press(player: &mut Player, name: &str, gap: u128) {
    let at = player.find(name).unwrap();
    double_tap(player, at, gap);
}

#[test]
fn a_double_tap_never_reaches_what_takes_its_targets_place() {
    for (gap, motion) in [
        (60, Motion::Full),
        (280, Motion::Full),
        (160, Motion::Reduced),
    ] {
        let mut player = Player::at_home();
        player.configure(|settings| settings.motion = motion);
        player.open_level(Genre::CREEK, 1, 1);
        player.solve();
        player.press_each(&["Back", "Creek"]);
        double_press(&mut player, &level(Genre::CREEK, 1, 3).id.to_string(), gap);
        assert_eq!((player.screen(), player.moves()), (Screen::Board, 0));

        for (control, in_trial) in [("Trial", true), ("Keep", false), ("Trial", true)] {
            double_press(&mut player, control, gap);
            assert_eq!(player.game().is_in_trial(), in_trial);
        }
        player.tap(0, 0);
        double_press(&mut player, "Drop", gap);
        assert!(player.count(Mark::Shaded) == 0 && !player.game().is_in_trial());
        double_press(&mut player, "Menu", gap);
        assert!(player.can_press("Restart"));
    }
}

#[test]
fn a_control_that_stays_can_be_tapped_as_fast_as_one_likes() {
    let mut player = Player::on_sketchpad(5);
    (0..3).for_each(|col| player.tap(0, col));
    double_press(&mut player, "Undo", 60);
    assert_eq!(player.moves(), 1);
}

#[test]
fn on_a_small_phone_a_closing_hint_moves_nothing_under_the_second_tap() {
    let mut player = Player::on("cave/8x8/hard/1");
    player.resize(320, 568);
    player.configure(|settings| settings.text_size = TextSize::Largest);
    let whole = player.cell(7, 0);
    while player.cell(7, 0).y > whole.y - 30.0 {
        assert!(
            !player.has_won(),
            "no hint was long enough to shrink the board"
        );
        player.ask();
    }
    let Help::Step(step, _) = player.session().help().clone() else {
        panic!("a step is showing")
    };
    let before = player.session().position().board.clone();
    let is_hinted = |cell| step.marks.iter().any(|&(marked, _)| marked == cell);
    let unhinted = before.cells(Mark::Blank).filter(|&cell| !is_hinted(cell));
    let cell = unhinted.last().unwrap();
    let at = player.cell(cell.row, cell.col);
    double_tap(&mut player, at, 240);
    player.wait(STEADY);
    assert_eq!(player.mark(cell.row, cell.col), Mark::Open);
    assert_eq!(player.count(Mark::Blank), before.count(Mark::Blank) - 1);

    player.press_each(&["Undo", "Undo", "Trial"]);
    player.ask();
    double_press(&mut player, "I see it", 160);
    assert!(player.game().is_in_trial());
}

#[test]
fn a_drag_past_the_edge_of_a_zoomed_board_marks_nothing_out_of_sight() {
    for corral in [false, true] {
        let mut player = Player::on("cave/20/20/");
        player.configure(|settings| settings.corral = corral);
        player.act(Action::DismissNotice);
        player.resize(844, 390);
        player.pinch(player.cell(10, 10), 3.0);
        let from = player.spot(Point::new(10.5, if corral { 10.0 } else { 10.5 }));
        player.drag_through(&[from, from + Vec2::X * 20.0, from.with_x(840.0)]);

        let area = player.viewport().area;
        let marks = &player.game().marks;
        let corners = marks.lines.keys().map(|edge| edge.corner);
        let marked: Vec<_> = marks.board.cells(Mark::Shaded).chain(corners).collect();
        assert!(marked.len() > 2);
        let is_in_sight = |&at| player.spot(centre_of(at)).x <= area.max.x;
        assert!(marked.iter().all(is_in_sight));
    }
}
