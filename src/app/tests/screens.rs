//! Every screen at every size: controls large enough, on screen, and clear of the system's.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::player::*;
use crate::game::{Action, PressAreas, Screen, Start};
use crate::platform::device::{DeviceEvent, Insets, Surroundings};
use crate::platform::persistence::{Browser, Install, Persistence};
use crate::play::input::geometry::Point;
use crate::play::progress::settings::TextSize;
use crate::play::session::Command;

pub const SIZES: [(u32, u32); 6] = [
    (320, 568),
    (568, 320),
    (390, 844),
    (844, 390),
    (820, 1180),
    (2560, 1440),
];

fn assert_controls_fit(player: &mut Player, safe: Rect, scene: &str) {
    let controls = player.controls();
    assert!(!controls.is_empty(), "{scene}");
    let scrolls = !matches!(player.screen(), Screen::Board | Screen::Editor(_));
    for (index, (name, rect, clip)) in controls.iter().enumerate() {
        assert!(rect.size().min_elem() > 43.9, "{scene}: {name} {rect:?}");
        let shown = if scrolls {
            Rect::from_x_y_ranges(rect.x_range(), safe.y_range())
        } else {
            *rect
        };
        let is_safe = safe.expand(0.1).contains_rect(shown);
        assert!(is_safe, "{scene}: {name} is at {rect:?}");
        let seen = rect.intersect(*clip).shrink(0.1);
        for (other, other_rect, other_clip) in &controls[..index] {
            let overlap = seen.intersect(other_rect.intersect(*other_clip));
            let is_apart = other == name || !overlap.is_positive();
            assert!(is_apart, "{scene}: {name} overlaps {other}");
        }
    }
}

pub fn assert_fits_the_window(player: &mut Player, scene: &str) {
    let window = player.egui().viewport_rect();
    assert_controls_fit(player, window, scene);
}

#[test]
fn controls_are_thumb_sized_and_apart_on_every_screen() {
    let mut player = Player::on("creek/7x7/easy/1");
    player.configure(|settings| (settings.text_size, settings.notes) = (TextSize::Largest, true));
    player.tap(0, 0);
    player.press("Trial");
    let puzzle = player.game().puzzle.clone();
    for (width, height) in SIZES {
        player.resize(width, height);
        let board = [
            Action::Start(Start::Resume(puzzle.clone())),
            Action::Play(Command::Notes(None)),
            Action::Play(Command::Hint),
        ];
        for action in screens().map(Action::Go).chain(board) {
            let scene = format!("{width}x{height} after {action:?}");
            player.act(action);
            assert_fits_the_window(&mut player, &scene[..scene.len().min(60)]);
        }
    }
}

#[test]
fn the_storage_warning_and_its_advice_fit_at_every_size() {
    let mut player = Player::on("creek/5x5/easy/1");
    player.configure(|settings| settings.text_size = TextSize::Largest);
    player.solve();
    for (browser, install) in [
        (Browser::AndroidFirefox, Install::ByMenu),
        (Browser::Other, Install::Offered),
    ] {
        player.deliver(DeviceEvent::Persistence(Persistence {
            granted: false,
            browser,
            install,
        }));
        for (width, height) in SIZES {
            player.resize(width, height);
            let size = vec2(width as f32, height as f32) / player.resource::<PressAreas>().scale;
            for screen in [Screen::Settings, Screen::Safekeeping, Screen::Board] {
                player.act(Action::Go(screen));
                let scene = format!("{screen:?} at {width}x{height}");
                assert_controls_fit(
                    &mut player,
                    Rect::ZERO.with_max_x(size.x).with_max_y(size.y),
                    &scene,
                );
            }
            assert!(player.can_press("Keep your progress"));
        }
    }
}

#[test]
fn controls_and_border_clues_stay_clear_of_system_bars_and_notches() {
    let upright = Insets {
        top: 48.0,
        bottom: 48.0,
        ..Insets::default()
    };
    let sideways = Insets {
        left: 48.0,
        top: 24.0,
        right: 48.0,
        bottom: 0.0,
    };
    for (width, height, insets) in [(390, 844, upright), (844, 390, sideways)] {
        let mut player = Player::on("creek/7x7/easy/1");
        player.surround(Surroundings {
            insets,
            ..Surroundings::default()
        });
        player.resize(width, height);
        let safe = Rect::from_min_max(
            pos2(insets.left, insets.top),
            pos2(width as f32 - insets.right, height as f32 - insets.bottom),
        );
        assert_controls_fit(&mut player, safe, "the board");
        for rim in [Point::splat(-0.3), Point::splat(7.3)].map(|at| player.spot(at)) {
            assert!(safe.contains(pos2(rim.x, rim.y)));
        }
    }
}

#[test]
fn the_theme_follows_the_system_unless_the_player_chooses() {
    let mut player = Player::at_home();
    let is_dark = |player: &mut Player| {
        player.is_painted(bevy::math::Vec2::splat(2.0), crate::ui::Palette::DARK.page)
    };
    assert!(!is_dark(&mut player));
    player.surround(Surroundings {
        dark: Some(true),
        ..Surroundings::default()
    });
    assert!(is_dark(&mut player));
    player.press_each(&["Settings", "Light"]);
    assert!(!is_dark(&mut player));
}

#[test]
fn the_left_hand_setting_mirrors_the_tools_the_brushes_and_a_hints_buttons() {
    let mut player = Player::on("creek/5x5/easy/1");
    player.ask();
    let reversed = |player: &mut Player| {
        [
            ["Trial", "Hint"],
            ["Cycle", "Water"],
            ["I see it", "Tell me why"],
        ]
        .map(|[first, last]| player.find(last).unwrap().x < player.find(first).unwrap().x)
    };
    assert_eq!(reversed(&mut player), [false; 3]);
    player.configure(|settings| settings.left_hand = true);
    assert_eq!(reversed(&mut player), [true; 3]);
}
