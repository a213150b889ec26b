//! A win's scene and its card.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use chrono::Local;

use super::player::*;
use crate::app::headless::STEADY;
use crate::engine::{Genre, Mark};
use crate::game::board::animation::Celebration;
use crate::game::board::win_scene::WinScene;
use crate::game::motion::Tween;
use crate::game::{Action, Current, Screen, Start};
use crate::play::content::daily::Series;
use crate::play::content::levels::chapters;
use crate::play::progress::settings::{Motion, TextSize};
use crate::play::session::Command;

const UNFOLDING: u128 = 2200;

fn opacity(player: &mut Player) -> Option<f32> {
    let world = player.app.world_mut();
    let (scene, fade) = world.query::<(&WinScene, &Tween)>().single(world).ok()?;
    Some(scene.opacity(fade))
}

/// Whether the board's numbers are painted.
fn shows_grid(player: &mut Player) -> bool {
    let (_, number) = player.game().puzzle.numbers().next().unwrap();
    let is_number = |shape: &bevy_egui::egui::Shape| matches!(shape, bevy_egui::egui::Shape::Text(it) if it.galley.text() == number.to_string());
    player.shapes().iter().any(is_number)
}

fn is_asleep(player: &mut Player) -> bool {
    let world = player.app.world_mut();
    world.resource_mut::<Messages<RequestRedraw>>().clear();
    player.frame();
    player.resource::<Messages<RequestRedraw>>().is_empty()
}

/// Up to the frame in which the win is judged.
fn just_win(player: &mut Player) {
    player.tap_each(player.answer().cells(Mark::Shaded));
    (0..40).for_each(|_| {
        if !player.has_won() {
            player.frame()
        }
    });
    assert!(player.has_won());
}

#[test]
fn a_scene_unfolds_over_the_grid_and_then_lets_the_loop_sleep() {
    for recipe in ["cave/5x5/easy/1", "creek/5x5/easy/1"] {
        let mut player = Player::on(recipe);
        just_win(&mut player);
        assert!(shows_grid(&mut player) && !is_asleep(&mut player));
        player.wait(UNFOLDING + 100);
        assert!(!shows_grid(&mut player) && is_asleep(&mut player));

        player.press_each(&["Menu", "Play again"]);
        assert!(shows_grid(&mut player) && opacity(&mut player).is_none());
    }
}

#[test]
fn with_reduced_motion_it_fades_in_and_when_reopened_it_is_simply_there() {
    let mut player = Player::on("cave/5x5/easy/1");
    player.configure(|settings| settings.motion = Motion::Reduced);
    just_win(&mut player);
    player.wait(100);
    assert!(player.all::<Celebration>().is_empty());
    assert!((0.1..0.9).contains(&opacity(&mut player).unwrap()));

    let puzzle = player.game().puzzle.clone();
    player.configure(|settings| settings.motion = Motion::Full);
    player.act(Action::Go(Screen::Home));
    player.queue(Action::Start(Start::Resume(puzzle)));
    player.frame();
    assert_eq!(opacity(&mut player), Some(1.0));
    assert!(player.all::<Celebration>().is_empty() && player.reads("Solved in"));
}

#[test]
fn a_tap_a_button_and_a_key_each_swap_the_scene_and_the_grid() {
    let mut player = Player::on("creek/6x6/easy/1");
    just_win(&mut player);
    player.tap(2, 2);
    player.wait(UNFOLDING);
    assert!(!shows_grid(&mut player), "that tap was meant for a cell");

    let ways: [fn(&mut Player, &str); 3] = [
        |player, _| player.tap(2, 2),
        |player, name| player.press(name),
        |player, _| player.chord(&[Key::Space]),
    ];
    for swap in ways {
        for (name, has_grid) in [("Show the grid", true), ("Show the picture", false)] {
            swap(&mut player, name);
            player.wait(STEADY);
            assert_eq!(shows_grid(&mut player), has_grid);
        }
    }
}

#[test]
fn zooming_in_shows_the_grid_until_the_picture_is_asked_for() {
    let mut player = Player::on("cave/10x10/easy/1");
    player.solve();
    player.act(Action::Play(Command::Zoom(1.5)));
    player.tap(5, 5);
    player.wait(UNFOLDING);
    assert_eq!(opacity(&mut player), Some(0.0));
    player.press("Show the picture");
    assert!(!shows_grid(&mut player) && !player.session().camera().is_zoomed());
}

#[test]
fn the_card_sets_the_time_beside_a_friends() {
    for (theirs, words) in [
        (600, "You beat your friend's 10:00"),
        (5, "Your friend took 0:05"),
    ] {
        let mut player = Player::on("creek/4x4/easy/5");
        let mut game = player.game().clone();
        game.to_beat = Some(Duration::from_secs(theirs));
        player
            .app
            .world_mut()
            .resource_mut::<Current>()
            .replace_game(game);
        player.think(10);
        player.solve();
        assert!(player.reads(words) && player.can_press("Share"));
    }
}

#[test]
fn quick_wins_offer_the_finale_and_the_last_level_left_clears_the_chapter() {
    let (mut player, chapter) = (Player::at_home(), &chapters(Genre::CAVE)[0]);
    player.configure(|settings| settings.text_size = TextSize::Largest);
    player.resize(320, 568);
    for number in 1..=2 {
        player.open_level(Genre::CAVE, 1, number);
        player.solve();
    }
    player.press("Jump to the finale");
    if player.can_press("Skip") {
        player.press("Skip");
    }
    assert_eq!(player.game().puzzle, chapter.finale().puzzle);
    player.solve();
    assert!(player.reads("Chapter 1 passed") && player.can_press("Next chapter"));

    for number in 3..chapter.levels.len() {
        player.open_level(Genre::CAVE, 1, number);
        player.solve();
    }
    assert!(player.reads("Chapter 1 cleared"));
    let window = bevy_egui::egui::Rect::from_x_y_ranges(0.0..=320.0, 0.0..=568.0);
    for (name, rect, _) in player.controls() {
        assert!(
            window.contains_rect(rect) && rect.size().min_elem() >= 44.0,
            "{name}"
        );
    }
}

#[test]
fn each_daily_leads_to_the_next_until_none_is_left() {
    let mut player = Player::at_home();
    let today = Local::now().date_naive();
    player.act(Action::Start(Start::Daily(Series::Quick, today)));
    for next in ["Today's Cave", "Today's Creek", "Done"] {
        player.await_board();
        player.solve();
        assert!(player.reads("1-day streak"));
        player.press(next);
    }
    assert_ne!(player.screen(), Screen::Board);
}
