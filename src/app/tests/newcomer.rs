//! The rules, for someone who arrives by a daily or a link.

use chrono::Local;

use super::player::*;
use crate::engine::formats::link;
use crate::engine::{Genre, Pos};
use crate::game::{Action, LessonAction, Start};
use crate::play::progress::teaching::RULES;

const CREEK: &str = "creek/5/5/gci85636ch606ch77b";
const OFFER: &str = "Learn the rules";

fn arriving() -> Player {
    let mut player = Player::launching(CREEK);
    player.await_board();
    player
}

fn is_on_the_puzzle(player: &Player) -> bool {
    player.session().lesson().is_none() && link::key(&player.game().puzzle) == CREEK
}

fn finish_lesson(player: &mut Player) {
    while player
        .session()
        .lesson()
        .unwrap()
        .place
        .next_page()
        .is_some()
    {
        player.pass_page();
        player.press("Next");
    }
    player.pass_page();
    player.press("Back to the puzzle");
}

#[test]
fn the_rules_lead_back_to_the_puzzle_and_are_offered_again_only_after_back() {
    type WayOut = fn(&mut Player);
    let ways_out: [(WayOut, bool); 3] = [
        (finish_lesson, false),
        (|player| player.press("Skip"), false),
        (|player| player.press("Back"), true),
    ];
    for (leave, is_offered_again) in ways_out {
        let mut player = arriving();
        player.press(OFFER);
        assert!(player.session().lesson().unwrap().teaches_rules());
        leave(&mut player);
        assert!(is_on_the_puzzle(&player));
        assert_eq!(player.can_press(OFFER), is_offered_again);
    }
}

#[test]
fn a_restart_half_way_through_the_rules_loses_neither_the_page_nor_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::saving_in(folder.path(), Some(&format!("{CREEK}&beat=60")));
    player.await_board();
    player.press(OFFER);
    player.pass_page();
    player.press("Next");
    player.think(2);
    drop(player);

    let mut player = Player::saving_in(folder.path(), None);
    player.wait(STEADY);
    assert_eq!(player.session().lesson().unwrap().place.page, 1);
    finish_lesson(&mut player);
    assert!(is_on_the_puzzle(&player) && player.reads("Time to beat: 1:00"));
}

#[test]
fn a_refusal_or_a_win_ends_the_offers_for_that_genre_alone() {
    let today = Local::now().date_naive();
    for show_knowledge in [
        |player: &mut Player| player.press("I know them"),
        Player::solve,
    ] {
        let mut player = arriving();
        show_knowledge(&mut player);
        for (genre, is_offered) in [(Genre::CREEK, false), (Genre::CAVE, true)] {
            player.act(Action::Start(Start::Daily(genre.into(), today)));
            assert_eq!(player.can_press(OFFER), is_offered);
        }
    }
}

#[test]
fn the_first_lesson_shows_the_sight_meter_as_the_marks_go_in() {
    let mut player = Player::at_home();
    player.act(Action::Lesson(LessonAction::Take(Genre::CAVE, RULES)));
    player.wait(STEADY);
    assert_eq!(player.session().metered(), Some(Pos::new(1, 1)));
    assert!(player.reads("This 5 sees 1, could see 5"));
    (0..2).for_each(|_| player.tap(0, 1));
    assert!(player.reads("This 5 sees 2, could see 5"));
}
