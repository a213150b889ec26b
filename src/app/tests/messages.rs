//! What the game says can be seen and read.

use std::collections::BTreeMap;

use bevy::math::Vec2;
use bevy_egui::egui::{Rect, Shape};

use super::player::*;
use crate::engine::formats::link;
use crate::engine::{Genre, Mark};
use crate::game::{Action, LessonAction, Notice, PressAreas, Screen};
use crate::play::content::notes::Note;
use crate::play::progress::settings::{Checking, TextSize};
use crate::play::session::Command;

#[test]
fn check_hides_no_warning_and_the_meter_does_not_hide_check() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::saving_in(&file.path().join("saves"), Some("cave/4/4/3h56j3k4"));
    player.decline_rules();
    player.frame();
    player.configure(|settings| settings.checking = Checking::OnRequest);
    assert!(player.reads("not being saved") && player.can_press("Check"));
    player.tap(0, 0);
    assert!(player.reads("This 3 sees") && player.can_press("Check"));
}

#[test]
fn a_long_notice_leaves_the_header_clear_and_takes_the_tap_that_dismisses_it() {
    for (width, height) in [(320, 568), (568, 320)] {
        let mut player = Player::on("creek/5x5/easy/1");
        player.resize(width, height);
        player.configure(|settings| settings.text_size = TextSize::Largest);
        player.act(Action::Tell(Notice::CorralTip));
        let notice = player.resource::<PressAreas>().targets.last().unwrap().area;
        assert!(notice.min.y >= player.find("Back").unwrap().y + 22.0);
        assert!(notice.max.y <= height as f32);
        player.tap_at(Vec2::new(notice.centre().x, notice.centre().y));
        player.frame();
        assert_eq!((&*player.notice(), player.count(Mark::Shaded)), ("", 0));
    }
}

#[test]
fn a_notice_outlasts_the_slow_frame_that_posted_it() {
    let mut player = Player::at_home();
    player.queue(Action::Tell(Notice::LevelLocked));
    player.frame();
    player.frame_after(std::time::Duration::from_secs(20));
    assert!(player.notice().starts_with("Each level"));
}

#[test]
fn a_notes_caption_stays_in_sight() {
    let mut player = Player::at_home();
    player.resize(320, 568);
    player.act(Action::Go(Screen::Note(Note::Ladder)));
    let caption = |player: &mut Player| {
        let mut texts = texts(player).into_iter();
        let is_caption =
            |words: &str| words.starts_with("Making") || words.contains("the rules decide");
        texts.find(|(words, ..)| is_caption(words)).unwrap().2.min
    };
    let before = caption(&mut player);
    player.drag_through(&[550.0, 500.0, 300.0].map(|y| Vec2::new(8.0, y)));
    player.wait(STEADY);
    assert!(caption(&mut player) == before && before.y < 400.0);
}

/// Each piece of text on screen, with its font's size and its place.
fn texts(player: &mut Player) -> Vec<(String, f32, Rect)> {
    let text = |shape| match shape {
        Shape::Text(text) => Some((
            text.galley.text().to_owned(),
            text.galley.job.sections.first()?.format.font_id.size,
            text.galley.rect.translate(text.pos.to_vec2()),
        )),
        _ => None,
    };
    player.shapes().into_iter().filter_map(text).collect()
}

#[test]
fn the_largest_text_on_the_smallest_phone_is_never_smaller_than_normal_and_never_collides() {
    let mut player = Player::on("creek/7x7/easy/1");
    player.frame_after(std::time::Duration::from_secs(2));
    player.solve();
    player.paste(&link::write(&level(Genre::CAVE, 9, 1).puzzle));
    player.configure(|settings| settings.checking = Checking::OnRequest);
    let board = [Command::BeginTrial, Command::Zoom(1.5), Command::Check].map(Action::Play);
    let lessons = Genre::ALL
        .into_iter()
        .flat_map(|genre| (1..=13).map(move |chapter| LessonAction::Take(genre, chapter)));
    let mut faults = Vec::new();
    let menus = screens().map(Action::Go).chain(lessons.map(Action::Lesson));
    for action in board.into_iter().chain(menus) {
        player.queue(action.clone());
        let [normal, largest] =
            [(TextSize::Normal, 520), (TextSize::Largest, 320)].map(|(size, width)| {
                player.set_size(width, width * 568 / 320);
                player.configure(|settings| settings.text_size = size);
                let mut texts = texts(&mut player);
                // Clues grow with their board.
                texts.retain(|(words, ..)| words.chars().count() > 2);
                texts
            });
        let mut least: BTreeMap<&str, f32> = BTreeMap::new();
        for (words, size, _) in &normal {
            let least = least.entry(words).or_insert(*size);
            *least = least.min(*size);
        }
        for (words, size, _) in &largest {
            if least.get(words.as_str()).is_some_and(|least| size < least) {
                faults.push(format!("{action:?}: {words:?} is {size}"));
            }
        }
        if matches!(action, Action::Go(Screen::Statistics)) {
            for (index, (words, _, place)) in largest.iter().enumerate() {
                let room = place.expand2([4.0, -2.0].into());
                let beside = largest[..index]
                    .iter()
                    .filter(|other| other.2.intersects(room));
                faults.extend(beside.map(|other| format!("{words:?} runs into {:?}", other.0)));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
