//! The one rule for every press: it acts only on what has been in sight, under that spot, for long
//! enough to have been aimed at. So the second half of a double tap never reaches whatever took the
//! place of the first half's target, while a target that stays can be tapped as fast as one likes.

use std::collections::VecDeque;
use std::time::Duration;

use super::geometry::{Area, Point};
use super::view::Placement;

/// About the quickest that anyone sees a thing and taps it, and the slowest double tap.
pub const REACTION_TIME: Duration = Duration::from_millis(300);

/// Something on screen that takes a press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub id: u64,
    pub area: Area,
    /// For a board, each of whose cells is a target of its own.
    pub cells: Option<Placement>,
}

/// What the screen has shown lately.
#[derive(Debug, Default)]
pub struct RecentTargets {
    /// Each arrangement with the time it came up, oldest first. In each, later targets lie on top.
    shown: VecDeque<(Duration, Vec<Target>)>,
    last_frame: Duration,
}

impl RecentTargets {
    /// Whether `targets` have stood long enough that any press on them counts.
    pub fn have_stood(&self, targets: &[Target]) -> bool {
        self.shown.len() == 1 && self.shown[0].1 == targets
    }

    /// Notes that `targets` are on screen as a frame begins. The presses that this frame reads may
    /// be as old as the last one, so a slow frame does not count as time to react.
    pub fn note(&mut self, targets: &[Target], now: Duration) {
        if self.shown.back().is_none_or(|(_, last)| last != targets) {
            self.shown.push_back((now, targets.to_vec()));
        }
        let last_frame = std::mem::replace(&mut self.last_frame, now);
        let has_stood = |&(since, _): &(Duration, _)| since + REACTION_TIME <= last_frame;
        while self.shown.get(1).is_some_and(has_stood) {
            self.shown.pop_front();
        }
    }

    /// Whether the same thing has lain under `at` throughout.
    pub fn is_steady(&self, at: Point) -> bool {
        let mut seen = self.shown.iter().map(|(_, targets)| {
            let target = topmost(targets, at)?;
            let spot = target.cells.map(|placement| placement.to_cells(at));
            Some((target.id, spot.map(|spot| (spot.x.floor(), spot.y.floor()))))
        });
        let first = seen.next();
        seen.all(|later| Some(later) == first)
    }
}

pub fn topmost(targets: &[Target], at: Point) -> Option<&Target> {
    targets.iter().rfind(|target| target.area.contains(at))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_waits_only_where_something_has_changed() {
        let button = |id, left| Target {
            id,
            area: Area::new(Point::new(left, 0.0), Point::new(left + 44.0, 44.0)),
            cells: None,
        };
        let mut recent = RecentTargets::default();
        recent.note(&[button(1, 0.0), button(2, 50.0)], Duration::ZERO);
        let steady = [0, 1, 9, 10].map(|halves| {
            let now = Duration::from_secs(5) + REACTION_TIME / 2 * halves;
            recent.note(&[button(1, 3.0), button(3, 50.0)], now);
            [20.0, 70.0].map(|x| recent.is_steady(Point::new(x, 20.0)))
        });
        let waiting = [[true, false]; 3];
        assert_eq!(steady[..3], waiting, "not even after a slow frame");
        assert_eq!(steady[3], [true, true]);
    }
}
