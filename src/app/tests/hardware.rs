//! Trackpads, keyboard layouts and palms.

use bevy::input::ButtonState;
use bevy::input::gestures::PinchGesture;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;

use super::player::*;
use crate::engine::Mark;
use crate::play::input::stroke::Brush;

fn type_key(player: &mut Player, key_code: KeyCode, printed: &str) {
    let window = player.window;
    player.send(KeyboardInput {
        key_code,
        logical_key: letter(printed),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    });
    player.frame();
}

#[test]
fn scrolling_and_a_middle_drag_pan_and_a_pinch_or_ctrl_zooms() {
    let mut player = Player::on_sketchpad(20);
    let (whole, middle) = (player.cell_size(), player.cell(10, 10));
    let panned = |player: &Player| player.cell(10, 10) - middle;
    player.point_at(middle);
    player.key_event(Key::Control, ButtonState::Pressed, false);
    player.scroll(MouseScrollUnit::Line, 0.0, 4.0);
    player.key_event(Key::Control, ButtonState::Released, false);
    player.send(PinchGesture(0.4));
    player.frame();
    let zoomed = player.cell_size();
    assert!(zoomed > 3.0 * whole);

    player.scroll(MouseScrollUnit::Pixel, 12.0, -25.0);
    player.frame();
    assert!(panned(&player).distance(Vec2::new(12.0, -25.0)) < 0.1);
    player.button(MouseButton::Middle, ButtonState::Pressed);
    player.point_at(middle + Vec2::new(30.0, 0.0));
    player.button(MouseButton::Middle, ButtonState::Released);
    player.frame();
    assert!(panned(&player).distance(Vec2::new(42.0, -25.0)) < 0.1);
    assert!((player.cell_size() - zoomed).abs() < 0.01 && player.moves() == 0);
}

#[test]
fn keys_work_on_russian_french_and_dvorak_keyboards() {
    let mut player = Player::on_sketchpad(5);
    for (key_code, printed, mark) in [
        (KeyCode::KeyX, "ч", Mark::Shaded),
        (KeyCode::KeyJ, "о", Mark::Shaded),
        (KeyCode::KeyO, "щ", Mark::Open),
        (KeyCode::KeyX, "q", Mark::Open),
        (KeyCode::KeyB, "x", Mark::Shaded),
    ] {
        type_key(&mut player, key_code, printed);
        assert_eq!(player.mark(0, 0), mark, "{printed}");
    }
    type_key(&mut player, KeyCode::Digit3, "\"");
    assert_eq!(player.session().tools().brush, Brush::Open);
    player.key_event(Key::Control, ButtonState::Pressed, false);
    type_key(&mut player, KeyCode::KeyZ, ";");
    type_key(&mut player, KeyCode::KeyZ, "я");
    assert_eq!(player.mark(0, 0), Mark::Open);
}

#[test]
fn a_resting_palm_blocks_neither_the_board_nor_its_controls() {
    let below_the_board = Vec2::new(380.0, 640.0);
    for palm in [Vec2::new(388.0, 840.0), below_the_board] {
        let mut player = Player::on_sketchpad(5);
        player.touch(9, Started, palm);
        player.wait(STEADY);
        player.tap(0, 0);
        player.touch(9, Moved, palm - 3.0);
        player.drag_through(&[player.cell(2, 0), player.cell(2, 2)]);
        assert_eq!(player.count(Mark::Shaded), 4);
        player.press("Undo");
        assert_eq!(player.count(Mark::Shaded), 1);
    }
}

#[test]
fn by_a_setting_the_right_button_marks_open_cells_and_clears_them() {
    use bevy::input::ButtonState::{Pressed, Released};
    use bevy::prelude::MouseButton::{Left, Right};

    let mut player = Player::on_sketchpad(4);
    player.configure(|settings| settings.right_button_opens = true);
    player.point_at(player.cell(0, 0));
    player.button(Right, Pressed);
    player.point_at(player.cell(0, 2));
    player.button(Right, Released);
    player.frame();
    for (button, row, col) in [(Right, 0, 1), (Left, 1, 0), (Left, 1, 1), (Right, 1, 1)] {
        player.click(button, row, col);
    }
    assert_eq!(player.board(), ".?.?/#.??/????/????");
}
