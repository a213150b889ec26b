//! One message for one mistake, and the way back from it.

use bevy_egui::egui::Shape;

use super::player::*;
use crate::engine::{Genre, Mark};
use crate::play::progress::settings::Checking;
use crate::ui::Palette;

const CUT: &str = "This wall cuts the cave in two";
const TOUCH: &str = "Now the 0 touches 1 bank";

fn diamonds(player: &mut Player) -> usize {
    let is_diamond = |it: &&Shape| matches!(it, Shape::Path(it) if it.fill == Palette::LIGHT.error);
    player.shapes().iter().filter(is_diamond).count()
}

fn between_zeros() -> Player {
    Player::on(&link_of(Genre::CREEK, "0---0/-----/--3--/-----"))
}

#[test]
fn a_wall_that_breaks_three_rules_gets_one_message_and_the_rest_on_a_tap() {
    let mut player = Player::on(&link_of(Genre::CAVE, "-4-/---/-5-"));
    for col in [0, 2, 1] {
        player.tap(1, col);
    }
    player.wait(SETTLED + STEADY);
    assert_eq!((player.errors().len(), diamonds(&mut player)), (1, 0));
    for shown in [2, 0] {
        player.press(CUT);
        assert_eq!(diamonds(&mut player), shown);
    }
    player.press("Undo");
    assert_eq!(player.board(), "?.?/#?#/?.?");
    assert!(player.errors().is_empty() && !player.reads(CUT));
}

#[test]
fn a_check_points_at_an_old_move_and_its_undo_spares_the_moves_since() {
    let mut player = between_zeros();
    player.configure(|settings| settings.checking = Checking::OnRequest);
    player.tap(0, 0);
    player.tap(2, 1);
    player.wait(SETTLED);
    assert!(!player.reads(TOUCH));
    player.press("Check");
    assert!(player.reads(TOUCH));
    player.press("Undo");
    assert_eq!(player.board(), "????/????/?#??");
}

#[test]
fn a_double_tap_on_undo_takes_back_one_of_two_mistakes() {
    let mut player = between_zeros();
    player.tap(0, 0);
    player.tap(0, 3);
    player.wait(SETTLED + STEADY);
    assert_eq!((player.errors().len(), diamonds(&mut player)), (2, 1));
    let undo = player.find("Undo").unwrap();
    for _ in 0..2 {
        player.tap_at(undo);
        player.wait(100);
    }
    assert_eq!(
        (player.mark(0, 0), player.count(Mark::Shaded)),
        (Mark::Shaded, 1)
    );
    assert!(player.reads(TOUCH));
}
