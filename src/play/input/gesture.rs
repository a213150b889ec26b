//! The one gesture machine behind both touch and mouse.

use std::time::Duration;

use super::geometry::Point;

/// How far a press may wander and still be a tap or a long press.
const SLOP: f32 = 10.0;
/// The fingers of a pinch land within this time of each other. A palm does not.
const TOGETHER: Duration = Duration::from_millis(300);

/// What a pointer came down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    /// A control, or the page.
    Away,
    /// The board's part of the screen, clear of its cells.
    Beside,
    Cell,
    /// A board that has just come or moved there: it can be pinched, but not marked.
    Unsteady,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Finger(u64),
    LeftButton,
    RightButton,
    MiddleButton,
}

/// A stroke is `Press`, then any `Hold` and `Drag`s, then `Release` or `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press {
        at: Point,
        right_button: bool,
    },
    /// The press has lasted long enough to erase.
    Hold,
    Drag(Point),
    Release,
    Cancel,
    /// What was under `from` goes under `to`, magnified by `scale`.
    MoveView {
        from: Point,
        to: Point,
        scale: f32,
    },
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    pointer: Pointer,
    at: Point,
    landing: Landing,
    since: Duration,
}

impl Contact {
    fn is_resting(&self, now: Duration) -> bool {
        matches!(self.landing, Landing::Away | Landing::Beside) && now > self.since + TOGETHER
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Phase {
    /// No stroke, and none until every pointer has lifted.
    #[default]
    Passive,
    /// Within the slop. `since` is gone once a long press can no longer fire.
    Pressing {
        origin: Point,
        since: Option<Duration>,
    },
    Dragging,
}

#[derive(Debug, Default)]
pub struct GestureMachine {
    contacts: Vec<Contact>,
    phase: Phase,
}

impl GestureMachine {
    /// Who owns a pointer is decided here, once: one that lands off the board never marks it,
    /// and one that rests there is forgotten.
    pub fn down(
        &mut self,
        pointer: Pointer,
        at: Point,
        landing: Landing,
        now: Duration,
    ) -> Option<Gesture> {
        let restarted = self.cancel(pointer);
        self.contacts.retain(|contact| !contact.is_resting(now));
        let is_late = |first: &Contact| now > first.since + TOGETHER;
        if landing == Landing::Away && self.contacts.first().is_some_and(is_late) {
            return restarted;
        }
        self.contacts.push(Contact {
            pointer,
            at,
            landing,
            since: now,
        });
        let marks = matches!(landing, Landing::Cell | Landing::Beside)
            && pointer != Pointer::MiddleButton
            && self.contacts.len() == 1;
        if restarted.is_some() || !marks {
            return restarted.or(self.end_stroke(Gesture::Cancel));
        }
        let right_button = pointer == Pointer::RightButton;
        self.phase = Phase::Pressing {
            origin: at,
            since: (!right_button).then_some(now),
        };
        Some(Gesture::Press { at, right_button })
    }

    pub fn moved(&mut self, pointer: Pointer, to: Point) -> Option<Gesture> {
        let before = self.grip();
        self.contacts
            .iter_mut()
            .find(|contact| contact.pointer == pointer)?
            .at = to;
        match self.phase {
            Phase::Pressing { origin, .. } if origin.distance(to) <= SLOP => None,
            Phase::Pressing { .. } | Phase::Dragging => {
                self.phase = Phase::Dragging;
                Some(Gesture::Drag(to))
            }
            Phase::Passive => {
                let ((from, old_span), (to, span)) = (before?, self.grip()?);
                Some(Gesture::MoveView {
                    from,
                    to,
                    scale: span / old_span,
                })
            }
        }
    }

    pub fn up(&mut self, pointer: Pointer) -> Option<Gesture> {
        self.lift(pointer, Gesture::Release)
    }

    pub fn cancel(&mut self, pointer: Pointer) -> Option<Gesture> {
        self.lift(pointer, Gesture::Cancel)
    }

    /// Forgets every pointer, as when the window turns or goes to the background.
    pub fn reset(&mut self) -> Option<Gesture> {
        self.contacts.clear();
        self.end_stroke(Gesture::Cancel)
    }

    pub fn tick(&mut self, now: Duration, long_press: Duration) -> Option<Gesture> {
        let (origin, share) = self.hold(now, long_press)?;
        (share >= 1.0).then(|| {
            self.phase = Phase::Pressing {
                origin,
                since: None,
            };
            Gesture::Hold
        })
    }

    /// Where a long press is building, and how near it is to firing.
    pub fn hold(&self, now: Duration, long_press: Duration) -> Option<(Point, f32)> {
        let Phase::Pressing {
            origin,
            since: Some(since),
        } = self.phase
        else {
            return None;
        };
        Some((
            origin,
            now.saturating_sub(since).div_duration_f32(long_press),
        ))
    }

    /// Whether time alone could fire a long press.
    pub fn awaits_hold(&self) -> bool {
        matches!(self.phase, Phase::Pressing { since: Some(_), .. })
    }

    pub fn is_idle(&self) -> bool {
        self.contacts.is_empty()
    }

    fn lift(&mut self, pointer: Pointer, ending: Gesture) -> Option<Gesture> {
        let index = self
            .contacts
            .iter()
            .position(|contact| contact.pointer == pointer)?;
        self.contacts.remove(index);
        self.end_stroke(ending)
    }

    fn end_stroke(&mut self, ending: Gesture) -> Option<Gesture> {
        (std::mem::take(&mut self.phase) != Phase::Passive).then_some(ending)
    }

    /// The point by which the view is held, and the distance between the fingers that hold it.
    fn grip(&self) -> Option<(Point, f32)> {
        match self.contacts[..] {
            [
                Contact {
                    pointer: Pointer::MiddleButton,
                    at,
                    landing,
                    ..
                },
            ] if landing != Landing::Away => Some((at, 1.0)),
            [a, b, ..] if [a.landing, b.landing] != [Landing::Away; 2] => {
                Some((a.at.midpoint(b.at), a.at.distance(b.at).max(SLOP)))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOLD: Duration = Duration::from_millis(400);
    const FIRST: Pointer = Pointer::Finger(7);
    const SECOND: Pointer = Pointer::Finger(8);

    fn pressed() -> GestureMachine {
        let mut machine = GestureMachine::default();
        let press = machine.down(FIRST, Point::splat(100.0), Landing::Cell, Duration::ZERO);
        assert!(matches!(
            press,
            Some(Gesture::Press {
                right_button: false,
                ..
            })
        ));
        machine
    }

    #[test]
    fn a_long_press_fires_once() {
        let mut machine = pressed();
        assert_eq!(machine.tick(HOLD / 2, HOLD), None);
        assert_eq!(machine.tick(HOLD, HOLD), Some(Gesture::Hold));
        assert_eq!(machine.tick(HOLD * 2, HOLD), None);
        assert_eq!(machine.up(FIRST), Some(Gesture::Release));
    }

    #[test]
    fn moving_past_the_slop_cancels_a_long_press() {
        let mut machine = pressed();
        assert_eq!(machine.moved(FIRST, Point::new(109.0, 100.0)), None);
        let far = Point::new(111.0, 100.0);
        assert_eq!(machine.moved(FIRST, far), Some(Gesture::Drag(far)));
        assert_eq!(machine.tick(HOLD, HOLD), None);
    }

    #[test]
    fn the_finger_left_after_a_pinch_does_not_paint() {
        let mut machine = pressed();
        let second = machine.down(SECOND, Point::new(200.0, 100.0), Landing::Away, HOLD / 4);
        assert_eq!(second, Some(Gesture::Cancel));
        let spread = machine.moved(SECOND, Point::new(300.0, 100.0));
        assert!(matches!(spread, Some(Gesture::MoveView { scale: 2.0, .. })));
        assert_eq!(machine.up(SECOND), None);
        assert_eq!(machine.moved(FIRST, Point::splat(300.0)), None);
        assert_eq!(machine.up(FIRST), None);
    }

    #[test]
    fn a_pointer_that_lands_on_a_control_never_reaches_the_board() {
        let mut machine = GestureMachine::default();
        assert_eq!(
            machine.down(FIRST, Point::splat(5.0), Landing::Away, Duration::ZERO),
            None
        );
        assert_eq!(machine.moved(FIRST, Point::splat(100.0)), None);
        assert_eq!(machine.up(FIRST), None);
    }

    #[test]
    fn a_palm_off_the_board_stops_no_stroke_whenever_it_comes_down() {
        let (edge, cell) = (Point::splat(5.0), Point::splat(100.0));
        for landing in [Landing::Away, Landing::Beside] {
            let mut machine = GestureMachine::default();
            machine.down(SECOND, edge, landing, Duration::ZERO);
            let press = machine.down(FIRST, cell, Landing::Cell, HOLD);
            assert!(matches!(press, Some(Gesture::Press { .. })));
            assert_eq!(machine.moved(SECOND, edge * 9.0), None);
            assert_eq!(machine.up(FIRST), Some(Gesture::Release));
        }
        let mut machine = pressed();
        assert_eq!(machine.down(SECOND, edge, Landing::Away, HOLD), None);
        assert_eq!(machine.up(SECOND), None);
        assert_eq!(machine.up(FIRST), Some(Gesture::Release));
    }
}
