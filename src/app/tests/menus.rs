//! Home, the map, the calendar and statistics.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::{Messages, Vec2};
use bevy::window::RequestRedraw;
use bevy_egui::egui::Shape;
use chrono::{Datelike, Local};

use super::player::*;
use crate::engine::Genre;
use crate::game::{Action, Screen, Start};
use crate::play::content::daily::{Series, daily};
use crate::play::content::levels::{Level, chapters};
use crate::ui::Palette;

fn is_in_view(player: &mut Player, level: &Level) -> bool {
    let (id, mut controls) = (level.id.to_string(), player.controls().into_iter());
    controls.any(|(name, rect, clip)| name == id && clip.contains_rect(rect))
}

fn scroll_down(player: &mut Player, points: f32) {
    player.point_at(Vec2::new(195.0, 400.0));
    player.scroll(MouseScrollUnit::Pixel, 0.0, -points);
    player.wait(2000);
}

/// Solves a finale from the map, and comes back to it.
fn skip_past(player: &mut Player, genre: Genre, chapter: usize) {
    player.press(&genre.to_string());
    let finale = chapters(genre)[chapter - 1].finale();
    player.act(Action::Start(Start::LevelAtOnce(finale.id)));
    player.solve();
    player.press("Back");
}

#[test]
fn the_map_opens_on_the_next_level_and_can_find_it_again() {
    let mut player = Player::at_home();
    skip_past(&mut player, Genre::CREEK, 4);
    let next = level(Genre::CREEK, 5, 1);
    assert!(is_in_view(&mut player, next));
    for way_back in [&["Show the next level"][..], &["Back", "Creek"]] {
        scroll_down(&mut player, 1500.0);
        assert!(!is_in_view(&mut player, next));
        player.press_each(way_back);
        assert!(is_in_view(&mut player, next));
    }
}

#[test]
fn a_finale_has_its_name_and_says_so_where_it_skips_ahead() {
    let mut player = Player::at_home();
    skip_past(&mut player, Genre::CAVE, 4);
    assert!(player.reads(&chapters(Genre::CAVE)[4].finale_name()));
    assert!(player.reads("skip to chapter 6") && !player.reads("skip to chapter 5"));
}

#[test]
fn a_retired_level_that_was_solved_and_its_replacement_are_both_on_the_map() {
    let chapter = chapters(Genre::CAVE)
        .iter()
        .find(|it| !it.retired.is_empty())
        .unwrap();
    let retired = &chapter.retired[0];
    let mut player = Player::at_home();
    player.resize(390, 1400);
    player.act(Action::Start(Start::LevelAtOnce(retired.id)));
    player.solve();
    for level in [retired, &chapter.levels[retired.number - 1]] {
        player.act(Action::Go(Screen::Journey(Genre::CAVE)));
        assert!(player.reads("Other versions"));
        player.press(&level.id.to_string());
        while player.session().lesson().is_some() {
            player.press("Skip");
        }
        assert_eq!(player.game().puzzle, level.puzzle);
    }
}

#[test]
fn the_keyboard_reaches_levels_that_are_out_of_view() {
    let mut player = Player::at_home();
    player.press("Cave");
    let finale = chapters(Genre::CAVE)[3].finale();
    assert!(!is_in_view(&mut player, finale));
    let levels: usize = chapters(Genre::CAVE)[..4]
        .iter()
        .map(|it| it.levels.len())
        .sum();
    // Back, the pin and four lessons are among them.
    (0..levels + 6).for_each(|_| player.chord(&[Key::Tab]));
    player.wait(2000);
    assert!(is_in_view(&mut player, finale));
    player.chord(&[Key::Enter]);
    assert_eq!(player.screen(), Screen::Board);
}

#[test]
fn the_map_paints_only_what_is_in_view() {
    let mut player = Player::at_home();
    player.press("Creek");
    let (shapes, far) = (player.shapes(), 2.0 * 844.0);
    let is_far =
        |shape: &&Shape| (far..f32::INFINITY).contains(&shape.visual_bounding_rect().top());
    // egui drops a text that is out of view without looking at it.
    assert!(
        shapes
            .iter()
            .filter(is_far)
            .all(|shape| matches!(shape, Shape::Text(_)))
    );
}

#[test]
fn the_loop_sleeps_on_every_menu() {
    let mut player = Player::at_home();
    for screen in [Screen::Daily, Screen::Statistics, Screen::Home]
        .into_iter()
        .chain(Genre::ALL.map(Screen::Journey))
    {
        player.act(Action::Go(screen));
        player.wait(3000);
        player
            .app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        player.frame_after(Duration::from_secs(1));
        assert!(
            player.resource::<Messages<RequestRedraw>>().is_empty(),
            "{screen:?}"
        );
    }
}

#[test]
fn a_level_takes_its_chapters_tint_and_other_screens_do_not() {
    let is_plain = |player: &mut Player| player.is_painted(Vec2::splat(2.0), Palette::LIGHT.page);
    let mut player = Player::on("cave/5x5/easy/1");
    assert!(is_plain(&mut player));
    player.open_level(Genre::CAVE, 7, 1);
    assert!(!is_plain(&mut player));
    player.act(Action::Go(Screen::Settings));
    assert!(is_plain(&mut player));
}

#[test]
fn home_opens_each_of_todays_boards_and_shows_how_it_stands() {
    let (mut player, today) = (Player::at_home(), Local::now().date_naive());
    for (series, card) in Series::ALL
        .into_iter()
        .zip(["daily-quick", "daily-cave", "daily-creek"])
    {
        player.press(card);
        assert_eq!(player.game().puzzle, daily(series, today).unwrap().puzzle);
        player.press("Back");
    }
    assert!(!player.reads("Solved") && !player.reads("streak"));
    player.press("daily-quick");
    player.solve();
    player.press("Back");
    assert!(player.reads("Solved") && player.reads("1-day streak"));
}

#[test]
fn a_day_of_the_calendar_shows_its_boards_until_the_player_goes_home() {
    let (mut player, today) = (Player::at_home(), Local::now().date_naive());
    let yesterday = today.pred_opt().unwrap();
    player.press("Daily");
    if yesterday.month() != today.month() {
        player.press("Earlier");
    }
    player.press_each(&[&yesterday.to_string(), "daily-creek"]);
    assert_eq!(player.game().sources.daily, Some(yesterday));
    player.press("Back");
    assert!(player.can_press("Back to today"));
    player.press_each(&["Back", "Daily", "daily-creek"]);
    assert_eq!(player.game().sources.daily, Some(today));
}
