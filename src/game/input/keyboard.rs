//! Keys. They go by what is printed on them, or by their place where a layout has no such key.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::engine::{Direction, Mark, Pos};
use crate::game::state::route::{Dialog, Route};
use crate::game::{Action, Current, DeviceRequest, Editing, Phase, PressAreas, Start};
use crate::play::editor::{Edit, Editor};
use crate::play::input::stroke::Brush;
use crate::play::session::{Command, Session};

/// Tracked key by key: a quick chord can come and go within one frame.
#[derive(Default)]
pub struct Modifiers {
    pub command: bool,
    pub shift: bool,
}

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardFocusLost(_) => *self = Self::default(),
            WindowEvent::KeyboardInput(input) => match input.logical_key {
                Key::Control | Key::Super => self.command = input.state.is_pressed(),
                Key::Shift => self.shift = input.state.is_pressed(),
                _ => {}
            },
            _ => {}
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_keys.in_set(Phase::Input));
}

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    areas: Res<PressAreas>,
    route: Res<State<Route>>,
    (current, editing): (Option<Res<Current>>, Option<Res<Editing>>),
    mut held: Local<Modifiers>,
    mut actions: MessageWriter<Action>,
) {
    for event in events.read() {
        held.follow(event);
        let WindowEvent::KeyboardInput(input) = event else {
            continue;
        };
        let presses_control = matches!(input.logical_key, Key::Space | Key::Enter);
        if input.state.is_pressed() && !(presses_control && areas.control_has_focus) {
            let on_board = || match (areas.board?, &editing) {
                (_, Some(editing)) => editor_key(input, &held, editing),
                (_, None) => board_key(input, &held, current.as_deref()?),
            };
            actions.write_batch(global_key(input, &held, &route).or_else(on_board));
        }
    }
}

fn letter(input: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &input.logical_key else {
        return None;
    };
    let printed = text.chars().next()?.to_ascii_lowercase();
    if printed.is_ascii_alphanumeric() || "+=-?".contains(printed) {
        return Some(printed);
    }
    Some(match input.key_code {
        // French keyboards have punctuation here, and digits only with Shift.
        KeyCode::Digit0 => '0',
        KeyCode::Digit1 => '1',
        KeyCode::Digit2 => '2',
        KeyCode::Digit3 => '3',
        KeyCode::Digit4 => '4',
        KeyCode::Digit5 => '5',
        KeyCode::Digit6 => '6',
        KeyCode::Digit7 => '7',
        KeyCode::Digit8 => '8',
        KeyCode::Digit9 => '9',
        // A Latin layout that has put punctuation on a letter's key has the letter elsewhere.
        _ if printed.is_ascii() => return None,
        KeyCode::KeyC => 'c',
        KeyCode::KeyD => 'd',
        KeyCode::KeyH => 'h',
        KeyCode::KeyI => 'i',
        KeyCode::KeyK => 'k',
        KeyCode::KeyM => 'm',
        KeyCode::KeyO => 'o',
        KeyCode::KeyP => 'p',
        KeyCode::KeyT => 't',
        KeyCode::KeyV => 'v',
        KeyCode::KeyX => 'x',
        KeyCode::KeyY => 'y',
        KeyCode::KeyZ => 'z',
        _ => return None,
    })
}

fn global_key(input: &KeyboardInput, held: &Modifiers, route: &Route) -> Option<Action> {
    match (&input.logical_key, letter(input)) {
        _ if input.repeat => None,
        (Key::Escape | Key::BrowserBack | Key::GoBack, _) => Some(Action::Back),
        (_, Some('v')) if held.command => Some(Action::Device(DeviceRequest::Paste)),
        (_, Some('p')) if route.dialog == Some(Dialog::Pause) => Some(Action::CloseDialog),
        _ => None,
    }
}

/// The keys that every board has. They repeat when held.
fn common_key(input: &KeyboardInput, held: &Modifiers) -> Option<Command> {
    Some(match (&input.logical_key, letter(input)) {
        (Key::ArrowUp, _) => Command::MoveCursor(Direction::Up),
        (Key::ArrowRight, _) => Command::MoveCursor(Direction::Right),
        (Key::ArrowDown, _) => Command::MoveCursor(Direction::Down),
        (Key::ArrowLeft, _) => Command::MoveCursor(Direction::Left),
        (_, Some('z')) if held.command && !held.shift => Command::Undo,
        (_, Some('y' | 'z')) if held.command => Command::Redo,
        (_, Some('+' | '=')) => Command::Zoom(1.25),
        (_, Some('-')) => Command::Zoom(0.8),
        _ => return None,
    })
}

fn editor_key(input: &KeyboardInput, held: &Modifiers, editor: &Editor) -> Option<Action> {
    let edit = match (&input.logical_key, letter(input)) {
        _ if let Some(command) = common_key(input, held) => Edit::Board(command),
        _ if held.command || input.repeat => return None,
        (Key::Home, _) => Edit::Board(Command::PutCursor(Pos::default())),
        (Key::Space, _) => Edit::Board(Command::CycleAtCursor),
        (Key::Backspace | Key::Delete, _) => Edit::Erase,
        (Key::Enter, _) => return Some(Action::Start(Start::Draft(editor.draft().id))),
        (_, Some('?')) => Edit::Unknown,
        (_, Some('d')) => Edit::ToggleDrawing,
        (_, key) => Edit::Digit(key?.to_digit(10)? as u8),
    };
    Some(Action::Edit(edit))
}

fn board_key(input: &KeyboardInput, held: &Modifiers, session: &Session) -> Option<Action> {
    let draws_lines = held.shift && (session.tools().corral || session.tools().note.is_some());
    let finished = session.is_finished();
    let command = match (&input.logical_key, letter(input)) {
        _ if let Some(command) = common_key(input, held) => match command {
            Command::MoveCursor(side) if draws_lines => Command::LineAtCursor(side),
            command => command,
        },
        _ if input.repeat => return None,
        (_, Some('c')) if held.command => return Some(Action::Device(DeviceRequest::CopyLink)),
        _ if held.command => return None,
        (Key::Home, _) => Command::PutCursor(Pos::default()),
        (Key::Space, _) if session.game().solved => return Some(Action::ToggleScene),
        (Key::Space, _) => Command::CycleAtCursor,
        (Key::Backspace | Key::Delete, _) => Command::MarkAtCursor(Mark::Blank),
        (Key::Enter, _) if session.round().is_some() && finished => Command::NextDrill,
        (Key::Enter, _) if session.round().is_some() => Command::Check,
        (Key::Enter, _) if session.playback().is_some() => Command::Hint,
        (Key::Enter, _) if finished => return Some(Action::Next),
        (Key::Enter, _) if session.help().is_showing() => Command::Hint,
        (_, Some('x')) => Command::MarkAtCursor(Mark::Shaded),
        (_, Some('o')) => Command::MarkAtCursor(Mark::Open),
        (_, Some('0')) => Command::Fit,
        (_, Some('1')) => Command::Brush(Brush::Cycle),
        (_, Some('2')) => Command::Brush(Brush::Shade),
        (_, Some('3')) => Command::Brush(Brush::Open),
        (_, Some('4')) => Command::Notes(None),
        (_, Some('h')) => Command::Hint,
        (_, Some('c')) => Command::Check,
        (_, Some('i')) => Command::ToggleInspect,
        (_, Some('t')) => Command::BeginTrial,
        (_, Some('k')) => Command::KeepTrial,
        (_, Some('d')) => Command::DropTrial,
        (_, Some('m')) => return Some(Action::Open(Dialog::Menu)),
        (_, Some('p')) if !finished => return Some(Action::Open(Dialog::Pause)),
        _ => return None,
    };
    Some(Action::Play(command))
}
