//! Feeds touches and the mouse to the gesture machine.

use std::time::Duration;

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::presence::Presence;
use super::{Action, Library, Phase};
use crate::play::geometry::Point;
use crate::play::gesture::{Gesture, GestureMachine, Pointer};
use crate::play::session::Command;
use crate::play::view::Viewport;

/// Some systems follow a touch with a mouse click of their own making.
const MOUSE_ECHO: Duration = Duration::from_millis(300);
const ZOOM_PER_NOTCH: f32 = 1.2;
const PIXELS_PER_NOTCH: f32 = 60.0;

/// What the last frame showed, as far as input needs to know. `ui` fills it in.
#[derive(Resource)]
pub struct Stage {
    /// Where a press reaches the board: nowhere on other screens, or under a dialog.
    pub board: Option<Viewport>,
    /// Window units per point.
    pub scale: f32,
    /// Whether Space and Enter belong to a control that was reached with Tab.
    pub control_has_focus: bool,
}

impl Stage {
    fn point(&self, position: Vec2) -> Point {
        // Keeps arithmetic finite whatever a driver reports.
        let position = position.max(Vec2::splat(-1e5)).min(Vec2::splat(1e5)) / self.scale;
        Point::new(position.x, position.y)
    }

    fn is_board(&self, at: Point) -> bool {
        self.board.is_some_and(|board| board.area.contains(at))
    }
}

#[derive(Resource, Default)]
pub struct Pointers {
    pub machine: GestureMachine,
    mouse: Point,
    last_touch: Option<Duration>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Stage {
        board: None,
        scale: 1.0,
        control_has_focus: false,
    })
    .init_resource::<Pointers>()
    .add_systems(
        PreUpdate,
        (read_pointers, fire_long_press, let_go)
            .chain()
            .in_set(Phase::Input),
    );
}

/// Reads `WindowEvent`s, since only they keep moves and presses in the order they happened.
fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut pointers: ResMut<Pointers>,
    stage: Res<Stage>,
    time: Res<Time<Real>>,
    mut actions: MessageWriter<Action>,
) {
    let now = time.elapsed();
    for event in events.read() {
        let echo = pointers
            .last_touch
            .is_some_and(|touched| now < touched + MOUSE_ECHO);
        let gesture = match event {
            WindowEvent::TouchInput(touch) => pointers.touch(touch, &stage, now),
            WindowEvent::WindowResized(_) => pointers.machine.reset(),
            WindowEvent::CursorMoved(cursor) => {
                let at = stage.point(cursor.position);
                pointers.mouse = at;
                if !echo {
                    actions.write(Action::Play(Command::Hover(
                        stage.is_board(at).then_some(at),
                    )));
                }
                let buttons = [
                    Pointer::LeftButton,
                    Pointer::RightButton,
                    Pointer::MiddleButton,
                ];
                buttons
                    .into_iter()
                    .find_map(|button| pointers.machine.moved(button, at))
            }
            WindowEvent::CursorLeft(_) if !echo => {
                actions.write(Action::Play(Command::Hover(None)));
                None
            }
            WindowEvent::MouseButtonInput(click) if !echo || !click.state.is_pressed() => {
                pointers.click(click.button, click.state.is_pressed(), &stage, now)
            }
            WindowEvent::MouseWheel(wheel) => {
                let notches = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / PIXELS_PER_NOTCH,
                };
                pointers.zoom(ZOOM_PER_NOTCH.powf(notches.clamp(-4.0, 4.0)), &stage)
            }
            WindowEvent::PinchGesture(pinch) => pointers.zoom(pinch.0.exp(), &stage),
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
    actions.write_batch(
        pointers
            .machine
            .tick(time.elapsed(), library.settings().long_press())
            .map(play),
    );
}

/// A pointer that is down when the player or the board goes away may never be seen to lift.
fn let_go(
    mut pointers: ResMut<Pointers>,
    presence: Res<Presence>,
    stage: Res<Stage>,
    mut actions: MessageWriter<Action>,
) {
    if presence.has_just_left() || stage.board.is_none() {
        actions.write_batch(pointers.machine.reset().map(play));
    }
}

fn play(gesture: Gesture) -> Action {
    Action::Play(Command::Gesture(gesture))
}

impl Pointers {
    fn touch(&mut self, touch: &TouchInput, stage: &Stage, now: Duration) -> Option<Gesture> {
        self.last_touch = Some(now);
        let (finger, at) = (Pointer::Finger(touch.id), stage.point(touch.position));
        match touch.phase {
            TouchPhase::Started => self.machine.down(finger, at, stage.is_board(at), now),
            TouchPhase::Moved => self.machine.moved(finger, at),
            TouchPhase::Ended => self.machine.up(finger),
            TouchPhase::Canceled => self.machine.cancel(finger),
        }
    }

    fn click(
        &mut self,
        button: MouseButton,
        pressed: bool,
        stage: &Stage,
        now: Duration,
    ) -> Option<Gesture> {
        let button = match button {
            MouseButton::Left => Pointer::LeftButton,
            MouseButton::Right => Pointer::RightButton,
            MouseButton::Middle => Pointer::MiddleButton,
            _ => return None,
        };
        if pressed {
            self.machine
                .down(button, self.mouse, stage.is_board(self.mouse), now)
        } else {
            self.machine.up(button)
        }
    }

    fn zoom(&self, scale: f32, stage: &Stage) -> Option<Gesture> {
        let at = self.mouse;
        (scale.is_normal() && stage.is_board(at) && self.machine.is_idle()).then_some(
            Gesture::MoveView {
                from: at,
                to: at,
                scale,
            },
        )
    }
}
