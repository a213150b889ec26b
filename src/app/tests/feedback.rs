//! Errors, wins, meters and trials.

use super::player::*;
use crate::engine::puzzle::rules::Rule;
use crate::engine::{Genre, Mark, Pos};
use crate::game::motion::Tween;
use crate::platform::device::Request;
use crate::play::input::geometry::Point;
use crate::play::progress::settings::{Checking, Motion};
use crate::play::session::position::Fault;

fn broken_rules(player: &Player) -> Vec<Rule> {
    let rule = |fault| match fault {
        Fault::Broken(violation) => Some(violation.rule),
        Fault::Clash(_) => None,
    };
    player.errors().into_iter().filter_map(rule).collect()
}

/// The top left cell must be water.
fn creek_with_a_zero() -> Player {
    Player::on(&link_of(Genre::CREEK, "0---/----/--3-/----"))
}

#[test]
fn the_newest_error_is_told_in_the_boards_own_figures() {
    let mut player = Player::on(&link_of(Genre::CAVE, "7---/----/----/---2"));
    player.tap(0, 2);
    player.wait(SETTLED);
    assert!(player.reads("Now the 7 can see only 5 cells"));
    player.drag_through(&[player.cell(3, 3), player.cell(3, 1)]);
    for _ in 0..2 {
        player.wait(3000);
        assert!(player.reads("Now the 2 sees 3 cells"));
    }
}

#[test]
fn split_water_or_a_sealed_wall_is_no_win() {
    let mut creek = Player::on(&link_of(Genre::CREEK, "011-/----/011-"));
    creek.drag_through(&[creek.cell(0, 1), creek.cell(1, 1)]);
    for (row, col) in [(0, 0), (1, 0), (0, 2), (1, 2)] {
        creek.tap(row, col);
        creek.tap(row, col);
    }
    creek.wait(SETTLED);
    assert!(!creek.has_won());
    assert_eq!(broken_rules(&creek), [Rule::Stranded]);

    let mut cave = Player::on(&link_of(Genre::CAVE, "535/3-3/535"));
    cave.tap(1, 1);
    cave.wait(SETTLED);
    assert!(!cave.has_won());
    assert_eq!(broken_rules(&cave), [Rule::SealedWall]);
}

#[test]
fn cycling_through_a_wrong_mark_flashes_nothing() {
    let mut player = creek_with_a_zero();
    player.tap(0, 0);
    for _ in 0..15 {
        player.frame();
        assert_eq!(player.errors(), []);
    }
    player.tap(0, 0);
    player.wait(SETTLED);
    assert_eq!((player.mark(0, 0), player.errors()), (Mark::Open, vec![]));
}

#[test]
fn checking_is_live_on_request_or_off() {
    let mut player = creek_with_a_zero();
    player.tap(0, 0);
    player.wait(SETTLED);
    assert_eq!(broken_rules(&player), [Rule::TooMany]);

    player.configure(|settings| settings.checking = Checking::OnRequest);
    assert_eq!(player.errors(), []);
    player.press("Check");
    assert_eq!(broken_rules(&player), [Rule::TooMany]);

    player.configure(|settings| settings.checking = Checking::Off);
    player.tap(0, 1);
    player.wait(SETTLED);
    assert_eq!((player.errors(), player.find("Check")), (vec![], None));
}

#[test]
fn a_full_board_that_is_wrong_says_so_even_with_checking_off() {
    let mut player = creek_with_a_zero();
    player.configure(|settings| settings.checking = Checking::Off);
    (0..3).for_each(|row| player.drag_through(&[player.cell(row, 0), player.cell(row, 2)]));
    player.wait(SETTLED + STEADY);
    player.press("Full, but not right. Show why");
    assert!(broken_rules(&player).contains(&Rule::TooMany));
}

#[test]
fn a_cave_number_dims_only_when_met_and_closed() {
    let mut player = Player::on(&link_of(Genre::CAVE, "2---/----/---6"));
    let is_dim = |player: &Player| player.session().position().finished[Pos::new(0, 0)];
    player.drag_through(&[player.cell(0, 0), player.cell(0, 1)]);
    player.tap(0, 2);
    assert!(!is_dim(&player), "it sees 2, but one arm is still open");
    player.tap(1, 0);
    assert!(is_dim(&player));
}

#[test]
fn trial_marks_look_different_and_go_or_stay_together() {
    let mut player = Player::on_sketchpad(5);
    player.tap(0, 0);
    for (ending, left) in [("Drop", 1), ("Keep", 3)] {
        player.press("Trial");
        player.tap(1, 1);
        player.tap(2, 2);
        player.wait(SETTLED);
        let bank = crate::ui::Palette::LIGHT.terrain(Genre::CREEK).shaded;
        let rims = [0.08, 1.08].map(|at| player.spot(Point::splat(at)));
        assert_eq!(rims.map(|rim| player.is_painted(rim, bank)), [true, false]);
        player.press(ending);
        assert_eq!(player.count(Mark::Shaded), left);
        assert!(!player.session().position().is_trial_cell(Pos::new(1, 1)));
    }
}

#[test]
fn passing_through_the_answer_mid_cycle_or_in_a_trial_is_no_win() {
    let mut player = Player::on("creek/4x4/easy/5");
    let banks: Vec<Pos> = player.answer().cells(Mark::Shaded).collect();
    player.tap_each(banks.clone());
    player.wait(200);
    player.tap(banks[0].row, banks[0].col);
    player.wait(SETTLED);
    assert!(!player.has_won());

    player.press("Trial");
    (0..2).for_each(|_| player.tap(banks[0].row, banks[0].col));
    player.wait(SETTLED);
    assert!(!player.has_won() && player.reads("Keep to win"));
    player.press("Keep");
    player.wait(SETTLED);
    assert!(player.has_won());
}

#[test]
fn undo_redo_and_restart_leave_guesses_as_guesses() {
    let mut player = Player::on_sketchpad(5);
    player.tap(0, 0);
    player.press("Trial");
    player.tap(1, 1);
    player.press_each(&[
        "Undo", "Undo", "Undo", "Redo", "Redo", "Redo", "Menu", "Restart", "Undo",
    ]);
    assert!(player.session().position().is_trial_cell(Pos::new(1, 1)));
    player.press("Drop");
    assert_eq!(player.mark(0, 0), Mark::Shaded);
    assert_eq!(player.count(Mark::Shaded), 1);
}

#[test]
fn touching_a_cave_number_shows_its_meter_and_changes_nothing() {
    let mut player = Player::on(&link_of(Genre::CAVE, "---/-4-/2--"));
    player.tap(1, 1);
    assert_eq!(player.inspected(), Some(Pos::new(1, 1)));
    assert_eq!(player.moves(), 0);
    assert!(player.reads("This 4 sees 1, could see 5"));
}

#[test]
fn a_creek_number_is_asked_about_by_hover_or_with_inspect_but_not_by_a_plain_tap() {
    let mut player = creek_with_a_zero();
    let near_three = player.spot(Point::splat(1.9));
    player.point_at(near_three);
    player.frame();
    assert!(player.reads("This 3 touches no banks and 4 blanks"));

    player.tap_at(near_three);
    assert_eq!((player.inspected(), player.moves()), (None, 1));
    player.press("Inspect");
    player.tap_at(near_three);
    assert!(player.reads("This 3 touches 1 bank and 3 blanks"));
    assert_eq!(player.moves(), 1);
}

#[test]
fn mute_and_reduced_motion_do_what_they_say() {
    let mut player = Player::on_sketchpad(5);
    let heard_and_moving = |player: &mut Player| {
        player.tap(0, 0);
        let is_sound = |request| matches!(request, Request::Play(_));
        let moving = !player.all().into_iter().all(Tween::is_done);
        (player.requests.try_iter().any(is_sound), moving)
    };
    assert_eq!(heard_and_moving(&mut player), (true, true));
    player.configure(|settings| (settings.sound, settings.motion) = (false, Motion::Reduced));
    assert_eq!(heard_and_moving(&mut player), (false, false));
}
