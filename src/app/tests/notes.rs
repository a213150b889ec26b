//! The field notes, reached from the home screen and touched.

use bevy::math::Vec2;

use super::player::*;
use crate::game::jobs::notes::OpenNote;
use crate::game::{Action, Screen};
use crate::play::content::notes::{Figure, Note};

/// The middle of the figure on a phone of 390x844 points.
const FIGURE: Vec2 = Vec2::new(195.0, 235.0);

fn on(note: Note) -> Player {
    let mut player = Player::at_home();
    player.act(Action::Go(Screen::Note(note)));
    player
}

fn await_task(player: &mut Player) {
    player.until(|world| match &world.resource::<OpenNote>().figure {
        Figure::Loops(loops) => loops.counts.is_some(),
        Figure::Ladder(ladder) => ladder.ascent.is_some(),
        _ => true,
    });
}

#[test]
fn a_note_counts_in_the_background_and_is_dropped_on_leaving() {
    let mut player = Player::at_home();
    player.press_each(&["Techniques", "Field notes"]);
    player.press("Boards are loops");
    await_task(&mut player);
    assert!(player.reads("1,222,363"));
    player.press("Clear");
    player.tap_at(FIGURE);
    player.wait(100);
    assert!(player.reads("The fence makes 2 loops"));
    player.press("Back");
    assert_eq!(player.screen(), Screen::Notes);
    assert!(!player.app.world().contains_resource::<OpenNote>());
}

#[test]
fn a_quick_stroke_skips_no_cell() {
    let mut player = on(Note::Chequer);
    let spot = |(row, col)| FIGURE + (Vec2::new(col, row) - 2.5) * 54.0;
    let round_the_wall = [(2.0, 2.0), (0.0, 2.0), (0.0, 5.0), (3.0, 5.0), (3.0, 3.0)];
    player.drag_through(&round_the_wall.map(spot));
    player.wait(100);
    assert!(player.reads("the upper wall cannot reach the border"));
}

#[test]
fn a_touch_pauses_the_stamp_and_lets_the_loop_sleep() {
    let mut player = on(Note::Stamp);
    let is_moving = |player: &Player| player.resource::<OpenNote>().needs_frames();
    assert!(is_moving(&player));
    player.tap_at(FIGURE + 10.0);
    player.wait(100);
    assert!(player.reads("Allowed") || player.reads("Refused"));
    assert!(!is_moving(&player));
}

#[test]
fn the_top_rung_finishes_the_ladders_puzzle() {
    let mut player = on(Note::Ladder);
    await_task(&mut player);
    assert!(player.reads("and then stall"));
    player.press("Probe");
    assert!(player.reads("the puzzle is finished"));
}
