//! Keys. Letters go by what is printed on the key, so they hold on any layout.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::pointer::Stage;
use super::{Action, Current, Errand, Phase};
use crate::engine::{Direction, Mark};
use crate::play::session::{Command, Help, Session};
use crate::play::stroke::Brush;

/// Tracked key by key: a quick chord can come and go within one frame.
#[derive(Default)]
struct Modifiers {
    command: bool,
    shift: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(Phase::Input));
}

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    stage: Res<Stage>,
    current: Option<Res<Current>>,
    mut held: Local<Modifiers>,
    mut actions: MessageWriter<Action>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *held = Modifiers::default(),
            WindowEvent::KeyboardInput(input) => match input.logical_key {
                Key::Control | Key::Super => held.command = input.state.is_pressed(),
                Key::Shift => held.shift = input.state.is_pressed(),
                Key::Space | Key::Enter if stage.control_has_focus => {}
                _ if input.state.is_pressed() => {
                    let session = current.as_deref().filter(|_| stage.board.is_some());
                    let on_board = || board_key(input, &held, session?);
                    actions.write_batch(global_key(input, &held).or_else(on_board));
                }
                _ => {}
            },
            _ => {}
        }
    }
}

fn letter(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else {
        return None;
    };
    text.chars()
        .next()
        .map(|letter| letter.to_ascii_lowercase())
}

fn global_key(input: &KeyboardInput, held: &Modifiers) -> Option<Action> {
    match input.logical_key {
        _ if input.repeat => None,
        Key::Escape | Key::BrowserBack | Key::GoBack => Some(Action::Back),
        _ => (held.command && letter(input) == Some('v')).then_some(Action::Errand(Errand::Paste)),
    }
}

fn board_key(input: &KeyboardInput, held: &Modifiers, session: &Session) -> Option<Action> {
    let arrow = |direction| {
        if held.shift && session.is_corral() {
            Command::LineAtCursor(direction)
        } else {
            Command::MoveCursor(direction)
        }
    };
    let finished = session.game.solved || session.lesson.is_some_and(|lesson| lesson.passed);
    let command = match (&input.logical_key, letter(input)) {
        (Key::ArrowUp, _) => arrow(Direction::Up),
        (Key::ArrowRight, _) => arrow(Direction::Right),
        (Key::ArrowDown, _) => arrow(Direction::Down),
        (Key::ArrowLeft, _) => arrow(Direction::Left),
        (_, Some('z')) if held.command && !held.shift => Command::Undo,
        (_, Some('y' | 'z')) if held.command => Command::Redo,
        (_, Some('+' | '=')) => Command::Zoom(1.25),
        (_, Some('-')) => Command::Zoom(0.8),
        _ if input.repeat => return None,
        (_, Some('c')) if held.command => return Some(Action::Errand(Errand::ShareLink)),
        _ if held.command => return None,
        (Key::Home, _) => Command::CursorHome,
        (Key::Space, _) => Command::CycleAtCursor,
        (Key::Backspace | Key::Delete, _) => Command::MarkAtCursor(Mark::Blank),
        (Key::Enter, _) if finished => return Some(Action::Next),
        (Key::Enter, _) if !matches!(session.help, Help::None) => Command::Hint,
        (_, Some('x')) => Command::MarkAtCursor(Mark::Shaded),
        (_, Some('o')) => Command::MarkAtCursor(Mark::Open),
        (_, Some('1')) => Command::Brush(Brush::Cycle),
        (_, Some('2')) => Command::Brush(Brush::Shade),
        (_, Some('3')) => Command::Brush(Brush::Open),
        (_, Some('h')) => Command::Hint,
        (_, Some('c')) => Command::Check,
        (_, Some('i')) => Command::ToggleInspect,
        (_, Some('t')) => Command::BeginTrial,
        (_, Some('k')) => Command::KeepTrial,
        (_, Some('d')) => Command::DropTrial,
        (_, Some('m')) if session.lesson.is_none() => return Some(Action::OpenMenu),
        _ => return None,
    };
    Some(Action::Play(command))
}
