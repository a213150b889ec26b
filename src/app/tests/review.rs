//! Playing a solve back.

use bevy::input::keyboard::Key;
use bevy::prelude::Vec2;

use super::player::*;
use crate::engine::{Mark, Pos};
use crate::game::{Action, Current, Screen, Start};
use crate::play::progress::profile::REPLAYS;
use crate::play::progress::replay::Replay;
use crate::play::progress::review::Moment;
use crate::play::session::{Command, Playback};

impl Player {
    fn playback(&self) -> &Playback {
        self.session().playback().unwrap()
    }

    pub fn await_way_on(&mut self) {
        self.until(|world| !world.resource::<Current>().wants_hint());
        self.wait(STEADY);
    }
}

/// Two right moves, a slip that is undone, a long pause, and the rest.
fn solved_unevenly(player: &mut Player) -> Pos {
    let answer = player.answer();
    let walls = Vec::from_iter(answer.cells(Mark::Shaded));
    let is_free = |&cell: &Pos| !player.game().puzzle.is_given(cell);
    let slip = answer.cells(Mark::Open).find(is_free).unwrap();
    player.tap_each([walls[0], walls[1], slip]);
    player.think(3);
    player.act(Action::Play(Command::Undo));
    player.think(65);
    player.tap_each(walls[2..].iter().copied());
    player.wait(SETTLED + STEADY);
    slip
}

#[test]
fn a_review_survives_a_restart_and_marks_the_pause_and_the_slip() {
    let (folder, link) = (tempfile::tempdir().unwrap(), "creek/5/5/gci85636ch606ch77b");
    let mut player = Player::saving_in(folder.path(), Some(link));
    player.decline_rules();
    player.await_board();
    let slip = solved_unevenly(&mut player);
    assert!(player.reads("Longest pause 1:05"));
    drop(player);

    let mut player = Player::saving_in(folder.path(), Some(link));
    player.await_board();
    let won = player.game().clone();
    player.press("Review your solve");
    player.await_way_on();
    assert!(player.reads("A long pause") && player.reads("The easiest way on from here was"));
    assert_eq!(player.count(Mark::Shaded), 2);
    let before = player.board();
    player.press("Show why");
    while !player.can_press("Back to the review") {
        player.chord(&[Key::Enter]);
    }
    assert_ne!(player.board(), before);
    player.act(Action::Back);
    assert_eq!(player.board(), before);

    player.press("Earlier moment");
    assert_eq!(player.playback().turn().unwrap().slips, [slip]);
    player.chord(&[Key::ArrowRight]);
    player.await_way_on();
    assert!(player.reads("was not in the answer") && !player.can_press("Practise it"));
    player.press_each(&["Later moment", "Later moment"]);
    assert!(player.reads("with 1 slip"));
    player.tap(0, 0);
    player.press("Done");
    let game = player.game();
    assert_eq!(
        (&game.marks, &game.replay, game.elapsed),
        (&won.marks, &won.replay, won.elapsed)
    );
}

#[test]
fn a_finger_scrubs_the_plot_and_practice_comes_back_to_the_same_move() {
    let mut player = Player::on("cave/6x6/easy/1");
    solved_unevenly(&mut player);
    player.press("Review your solve");
    assert_eq!(
        player.playback().turn().unwrap().moment(),
        Some(Moment::LongPause)
    );
    let [earlier, later] = ["Earlier moment", "Later moment"].map(|it| player.find(it).unwrap());
    let middle = earlier.midpoint(later);
    player.drag_through(&[middle, middle + Vec2::X * 60.0, middle + Vec2::X * 400.0]);
    player.wait(STEADY);
    assert_eq!(player.playback().turn(), None);
    player.drag_through(&[middle, middle - Vec2::X * 60.0, middle - Vec2::X * 400.0]);
    player.await_way_on();
    assert_eq!(player.playback().index, 0);
    player.press("Practise it");
    player.await_drills();
    player.press("Back");
    assert_eq!(player.playback().index, 0);
}

#[test]
fn only_the_latest_wins_keep_their_replays_and_the_others_offer_no_review() {
    let mut player = Player::on("creek/4x4/easy/0");
    let first = player.game().puzzle.clone();
    for _ in 0..=REPLAYS {
        player.solve();
        assert!(player.can_press("Review your solve"));
        player.press("Next puzzle");
        player.await_board();
    }
    let games = || player.library().games().filter(|game| game.solved);
    let kept = games()
        .filter(|game| game.replay != Replay::default())
        .count();
    assert_eq!((games().count(), kept), (REPLAYS + 1, REPLAYS));
    player.act(Action::Start(Start::Resume(first)));
    assert!(player.has_won() && !player.can_press("Review your solve"));
    player.act(Action::Review);
    assert!(player.screen() == Screen::Board && player.session().playback().is_none());
}
