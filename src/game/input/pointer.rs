//! Feeds touches and the mouse to the gesture machine.

use std::time::Duration;

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keyboard::Modifiers;
use crate::game::redraw::ask_for_frame;
use crate::game::state::presence::Presence;
use crate::game::{Action, Library, Phase, PressAreas};
use crate::play::input::geometry::Point;
use crate::play::input::gesture::{Gesture, GestureMachine, Landing, Pointer};
use crate::play::input::targets::RecentTargets;
use crate::play::session::Command;

/// Some systems follow a touch with a mouse click of their own making.
const MOUSE_ECHO: Duration = Duration::from_millis(300);
const ZOOM_PER_NOTCH: f32 = 1.2;
const PIXELS_PER_NOTCH: f32 = 60.0;
const BUTTONS: [(MouseButton, Pointer); 3] = [
    (MouseButton::Left, Pointer::LeftButton),
    (MouseButton::Right, Pointer::RightButton),
    (MouseButton::Middle, Pointer::MiddleButton),
];

#[derive(Resource, Default)]
pub struct Pointers {
    pub machine: GestureMachine,
    /// Whether the last press came down on something that the player cannot have aimed at.
    pub missed: bool,
    recent: RecentTargets,
    mouse: Point,
    echo_until: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let read = (read_pointers, fire_long_press, let_go).chain();
    app.init_resource::<Pointers>()
        .add_systems(PreUpdate, read.in_set(Phase::Input))
        .add_systems(Last, ask_for_frame.run_if(is_timing));
}

/// A press becomes a long one, and a new control comes to take presses, with no input.
fn is_timing(pointers: Res<Pointers>, areas: Res<PressAreas>) -> bool {
    pointers.machine.awaits_hold() || !pointers.recent.have_stood(&areas.targets)
}

/// Reads `WindowEvent`s, since only they keep moves and presses in the order they happened.
fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut pointers: ResMut<Pointers>,
    areas: Res<PressAreas>,
    time: Res<Time<Real>>,
    mut held: Local<Modifiers>,
    mut actions: MessageWriter<Action>,
) {
    let now = time.elapsed();
    pointers.recent.note(&areas.targets, now);
    for event in events.read() {
        held.follow(event);
        let echo = now < pointers.echo_until;
        let gesture = match event {
            WindowEvent::TouchInput(touch) => pointers.touch(touch, &areas, now),
            WindowEvent::WindowResized(_) => pointers.machine.reset(),
            WindowEvent::CursorMoved(cursor) => {
                let at = areas.point(cursor.position);
                pointers.mouse = at;
                if !echo {
                    let hover = areas.is_board(at).then_some(at);
                    actions.write(Action::Play(Command::Hover(hover)));
                }
                let mut buttons = BUTTONS.into_iter();
                buttons.find_map(|(_, button)| pointers.machine.moved(button, at))
            }
            WindowEvent::CursorLeft(_) if !echo => {
                actions.write(Action::Play(Command::Hover(None)));
                None
            }
            WindowEvent::MouseButtonInput(click) if !echo || !click.state.is_pressed() => {
                pointers.click(click, &areas, now)
            }
            WindowEvent::MouseWheel(wheel) => pointers.scroll(wheel, &held, &areas),
            WindowEvent::PinchGesture(pinch) => {
                pointers.move_view(Vec2::ZERO, pinch.0.exp(), &areas)
            }
            _ => None,
        };
        actions.write_batch(gesture.map(play));
    }
}

fn fire_long_press(
    mut pointers: ResMut<Pointers>,
    time: Res<Time<Real>>,
    library: Res<Library>,
    mut actions: MessageWriter<Action>,
) {
    let long_press = library.settings().long_press();
    actions.write_batch(pointers.machine.tick(time.elapsed(), long_press).map(play));
}

/// A pointer that is down when the player or the board goes away may never be seen to lift.
fn let_go(
    mut pointers: ResMut<Pointers>,
    presence: Res<Presence>,
    areas: Res<PressAreas>,
    mut actions: MessageWriter<Action>,
) {
    if presence.has_just_left() || areas.board.is_none() {
        actions.write_batch(pointers.machine.reset().map(play));
    }
}

fn play(gesture: Gesture) -> Action {
    Action::Play(Command::Gesture(gesture))
}

impl Pointers {
    fn down(
        &mut self,
        pointer: Pointer,
        at: Point,
        areas: &PressAreas,
        now: Duration,
    ) -> Option<Gesture> {
        self.missed = !self.recent.is_steady(at);
        let landing = match (areas.is_board(at), self.missed) {
            (false, _) => Landing::Away,
            (true, true) => Landing::Unsteady,
            (true, false) if areas.is_on_cells(at) => Landing::Cell,
            (true, false) => Landing::Beside,
        };
        self.machine.down(pointer, at, landing, now)
    }

    fn touch(&mut self, touch: &TouchInput, areas: &PressAreas, now: Duration) -> Option<Gesture> {
        self.echo_until = now + MOUSE_ECHO;
        let (finger, at) = (Pointer::Finger(touch.id), areas.point(touch.position));
        match touch.phase {
            TouchPhase::Started => self.down(finger, at, areas, now),
            TouchPhase::Moved => self.machine.moved(finger, at),
            TouchPhase::Ended => self.machine.up(finger),
            TouchPhase::Canceled => self.machine.cancel(finger),
        }
    }

    fn click(
        &mut self,
        click: &MouseButtonInput,
        areas: &PressAreas,
        now: Duration,
    ) -> Option<Gesture> {
        let (_, button) = BUTTONS.into_iter().find(|&(it, _)| it == click.button)?;
        if click.state.is_pressed() {
            self.down(button, self.mouse, areas, now)
        } else {
            self.machine.up(button)
        }
    }

    /// No system says for sure whether a wheel or a trackpad scrolled, so both do the same.
    fn scroll(&self, wheel: &MouseWheel, held: &Modifiers, areas: &PressAreas) -> Option<Gesture> {
        let by = Vec2::new(wheel.x, wheel.y)
            * match wheel.unit {
                MouseScrollUnit::Line => PIXELS_PER_NOTCH,
                MouseScrollUnit::Pixel => 1.0 / areas.density,
            };
        if held.command {
            let notches = (by.y / PIXELS_PER_NOTCH).clamp(-4.0, 4.0);
            self.move_view(Vec2::ZERO, ZOOM_PER_NOTCH.powf(notches), areas)
        } else if held.shift && by.x == 0.0 {
            self.move_view(by.yx(), 1.0, areas)
        } else {
            self.move_view(by, 1.0, areas)
        }
    }

    fn move_view(&self, by: Vec2, scale: f32, areas: &PressAreas) -> Option<Gesture> {
        let (from, to) = (self.mouse, self.mouse + areas.point(by));
        (scale.is_normal() && areas.is_board(from) && self.machine.is_idle())
            .then_some(Gesture::MoveView { from, to, scale })
    }
}
