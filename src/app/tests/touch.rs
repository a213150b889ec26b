//! What goes wrong under fingers in other puzzle games.

use std::time::Duration;

use bevy::prelude::*;

use super::player::*;
use crate::engine::{Genre, Mark, Pos};
use crate::game::Action;
use crate::platform::device::{Haptic, Request};
use crate::play::input::geometry::Point;
use crate::play::input::stroke::Brush;

/// The spot of the board, in cells, that is in the middle of its part of the screen.
fn spot_in_view(player: &Player) -> Point {
    let viewport = player.viewport();
    let placement = player.session().camera().place(&viewport);
    placement.to_cells(viewport.area.centre())
}

#[test]
fn a_pinch_leaves_no_marks() {
    let mut player = Player::on_sketchpad(15);
    let (before, end, second) = (player.cell_size(), player.cell(7, 6), player.cell(7, 9));
    player.land_and_move(&[player.cell(7, 4), end]);
    assert_eq!(player.count(Mark::Shaded), 3);
    player.wait(120);
    player.touch(1, Started, second);
    player.touch(1, Moved, second + Vec2::X * 80.0);
    player.touch(1, Ended, second + Vec2::X * 80.0);
    player.touch(0, Moved, end + Vec2::Y * 60.0);
    player.touch(0, Ended, end + Vec2::Y * 60.0);
    player.frame();
    assert!(player.cell_size() > 1.9 * before);
    assert_eq!((player.count(Mark::Shaded), player.moves()), (0, 0));
}

#[test]
fn a_long_press_is_optional_adjustable_and_felt() {
    let mut player = Player::on_sketchpad(5);
    let hold = |player: &mut Player, milliseconds| {
        player.hold_at(player.cell(1, 1), milliseconds);
        let buzzed = player.has_asked(Request::Buzz(Haptic::Press));
        (player.mark(1, 1), buzzed)
    };
    assert_eq!(hold(&mut player, 200), (Mark::Shaded, false));
    assert_eq!(hold(&mut player, 420), (Mark::Blank, true));
    player.configure(|settings| settings.long_press_ms = 150);
    player.tap(1, 1);
    assert_eq!(hold(&mut player, 200), (Mark::Blank, true));
}

#[test]
fn a_tap_after_the_loop_has_slept_is_not_a_long_press() {
    let mut player = Player::on_sketchpad(5);
    player.finger(Started, 0, 0);
    player.frame_after(Duration::from_secs(1));
    player.finger(Ended, 0, 0);
    player.frame();
    assert_eq!(player.mark(0, 0), Mark::Shaded);
}

#[test]
fn a_brush_places_twenty_open_marks_in_twenty_taps() {
    let mut player = Player::on_sketchpad(6);
    player.press("Water");
    (0..20).for_each(|index| player.tap(index / 5, index % 5));
    assert_eq!(player.count(Mark::Open), 20);
    assert_eq!(player.count(Mark::Shaded), 0);
}

#[test]
fn the_lit_brush_is_the_one_that_the_next_tap_uses() {
    let mut player = Player::on_sketchpad(5);
    for (col, name, brush, mark) in [
        (0, "Water", Brush::Open, Mark::Open),
        (1, "Bank", Brush::Shade, Mark::Shaded),
    ] {
        player.press(name);
        let lit = player.find(name).unwrap();
        let accent = crate::ui::Palette::LIGHT.terrain(Genre::CREEK).accent;
        assert!(player.is_painted(lit, accent));
        let unlit = player.find("Cycle").unwrap();
        assert!(!player.is_painted(unlit, accent));
        player.tap(0, col);
        assert_eq!(player.session().tools().brush, brush);
        assert_eq!(player.mark(0, col), mark);
    }
}

#[test]
fn a_wobble_over_a_grid_line_changes_one_cell_once() {
    let mut player = Player::on_sketchpad(5);
    let near_line = player.spot(Point::new(2.0, 1.5)) - Vec2::X * 2.0;
    player.drag_through(&[0.0, 6.0, 0.0, 5.0].map(|by| near_line + Vec2::X * by));
    assert_eq!(player.mark(1, 1), Mark::Shaded);
    assert_eq!((player.count(Mark::Shaded), player.moves()), (1, 1));
}

#[test]
fn a_fast_stroke_skips_nothing_and_is_one_undo() {
    let mut player = Player::on_sketchpad(10);
    player.drag_through(&[player.cell(3, 0), player.cell(3, 8)]);
    assert_eq!(player.count(Mark::Shaded), 9);
    player.press("Undo");
    assert_eq!(player.count(Mark::Shaded), 0);
    player.press("Redo");
    assert_eq!(player.count(Mark::Shaded), 9);
}

#[test]
fn a_drag_from_the_edge_paints_and_a_cancelled_one_leaves_nothing() {
    let mut player = Player::on(&link_of(Genre::CAVE, "-----/-----/-----/-----/----3"));
    player.land_and_move(&[player.cell(1, 0), player.cell(1, 2)]);
    assert_eq!(player.count(Mark::Shaded), 3);
    player.finger(Canceled, 1, 2);
    player.frame();
    assert_eq!((player.count(Mark::Shaded), player.moves()), (0, 0));
}

#[test]
fn a_cancelled_long_press_gives_its_mark_back() {
    let mut player = Player::on_sketchpad(5);
    player.tap(2, 2);
    player.land_and_move(&[player.cell(2, 2)]);
    player.wait(420);
    assert_eq!(player.mark(2, 2), Mark::Blank);
    player.finger(Canceled, 2, 2);
    player.frame();
    assert_eq!((player.mark(2, 2), player.moves()), (Mark::Shaded, 1));
}

#[test]
fn zoomed_in_one_finger_paints_and_two_move_the_view() {
    let mut player = Player::on_sketchpad(15);
    let middle = player.cell(7, 7);
    player.pinch(middle, 2.5);
    let before = player.cell(7, 7);
    player.drag_through(&[player.cell(7, 6), player.cell(7, 8)]);
    assert_eq!((player.count(Mark::Shaded), player.cell(7, 7)), (3, before));

    for (phase, shift) in [(Started, 0.0), (Moved, 10.0), (Moved, 20.0), (Ended, 20.0)] {
        player.touch(1, phase, middle + Vec2::new(shift, -60.0));
        player.touch(2, phase, middle + Vec2::new(shift, 60.0));
        player.frame();
    }
    assert!(player.cell(7, 7).distance(before + Vec2::X * 20.0) < 1.0);
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_rotation_drops_the_stroke_and_keeps_the_view() {
    let mut player = Player::on_sketchpad(20);
    player.pinch(player.cell(11, 12), 3.0);
    let (spot, size) = (spot_in_view(&player), player.cell_size());
    player.land_and_move(&[player.cell(11, 11), player.cell(11, 12)]);
    player.resize(844, 390);
    player.touch(0, Moved, Vec2::new(200.0, 200.0));
    player.touch(0, Ended, Vec2::new(200.0, 200.0));
    player.frame();
    assert_eq!((player.count(Mark::Shaded), player.moves()), (0, 0));
    assert!(spot_in_view(&player).distance(spot) < 0.01);
    assert!((player.cell_size() - size).abs() < 0.01);
}

#[test]
fn a_touch_on_a_control_or_a_dialog_never_reaches_the_board() {
    let mut player = Player::on_sketchpad(5);
    let (control, cell) = (player.find("Trial").unwrap(), player.cell(0, 2));
    player.drag_through(&[control, cell]);
    player.press("Menu");
    player.tap_at(cell);
    player.wait(STEADY);
    assert_eq!(player.moves(), 0);
    player.tap_at(cell);
    assert_eq!(player.moves(), 1, "the tap outside the menu closed it");
}

#[test]
fn a_fifty_by_forty_zooms_to_thumb_size() {
    let mut player = Player::launching("creek/50/40/");
    player.pinch(player.cell(20, 25), 7.0);
    assert!(player.cell_size() >= 44.0);
    player.land_and_move(&[player.cell(21, 24)]);
    let lit = player.session().touched_cell();
    assert_eq!(lit, Some(Pos::new(21, 24)), "its row and column light up");
}

#[test]
fn a_hold_with_nothing_to_erase_is_a_slow_tap_or_the_start_of_a_drag() {
    let mut player = Player::on_sketchpad(5);
    player.hold_at(player.cell(1, 1), 600);
    assert_eq!(player.mark(1, 1), Mark::Shaded);
    player.land_and_move(&[player.cell(1, 0)]);
    player.wait(600);
    player.finger(Moved, 1, 2);
    player.finger(Ended, 1, 2);
    player.frame();
    assert_eq!(player.count(Mark::Shaded), 3);
}

#[test]
fn a_pinch_from_a_number_leaves_no_meter_and_fit_undoes_it() {
    let mut player = Player::on(&link_of(Genre::CAVE, &["99999999"; 8].join("/")));
    let whole = player.cell_size();
    assert_eq!(player.find("Fit"), None);
    player.pinch(player.cell(3, 3), 2.0);
    assert_eq!(player.inspected(), None);
    player.press("Fit");
    assert_eq!((player.cell_size(), player.find("Fit")), (whole, None));
    player.pinch(player.cell(3, 3), 2.0);
    player.ask();
    player.act(Action::DismissNotice);
    player.press("Fit");
    let is_zoomed = player.session().camera().is_zoomed();
    assert!(!is_zoomed, "it is there beside a hint too");
}
