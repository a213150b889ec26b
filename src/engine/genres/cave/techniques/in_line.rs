//! Two numbers in one row or column: either they share a run, or a wall lies between them.

use super::only_way;
use super::sight::{Run, Sightlines, ones, span};
use crate::engine::deducer::words::{choices, tell_apart};
use crate::engine::deducer::{Bits, Findings, MarkBits, Reason, Technique};

/// What `other` means for `view`, with no wall between them on `axis` yet.
pub struct InLine {
    pub view: Sightlines,
    pub other: Sightlines,
    pub axis: usize,
}

/// The number of cells that a run could cover.
fn sizes(run: Run) -> String {
    choices(ones(run.lengths()).map(|length| length + 1))
}

impl InLine {
    pub fn deduce<const N: usize>(&self, out: &mut Findings<N>) {
        let gap = self.view.runs[self.axis].blank & self.between();
        match (self.joined(), self.apart()) {
            (Some(joined), _) if gap == 0 => self.shared_arm(&joined, out),
            (None, Some(_)) if gap.count_ones() == 1 => self.blocked_sight(gap, out),
            (None, Some(apart)) => self.short_arm(&apart, out),
            (Some(joined), Some(apart)) => self.either_way(&joined, &apart, out),
            // The number's own count opens the gap, or the position is broken.
            (_, None) => {}
        }
    }

    fn between(&self) -> u64 {
        let (from, to) = (self.view.place(self.axis), self.other.place(self.axis));
        span(from.min(to), from.max(to))
    }

    /// The run that would hold both numbers, before either has its say.
    fn through(&self) -> Run {
        let [ours, theirs] = [self.view, self.other].map(|view| view.runs[self.axis]);
        Run {
            starts: ours.starts & theirs.starts,
            ends: ours.ends & theirs.ends,
            ..ours
        }
    }

    /// The view if the numbers see each other.
    fn joined(&self) -> Option<Sightlines> {
        let run = self.through().with_length(self.other.wanted(self.axis))?;
        self.view.with_run(self.axis, run).fitted()
    }

    /// The view if it stops short of the other number.
    fn apart(&self) -> Option<Sightlines> {
        let (run, through) = (self.view.runs[self.axis], self.through());
        let run = if self.view.at < self.other.at {
            run.keeping(u64::MAX, !through.ends)
        } else {
            run.keeping(!through.starts, u64::MAX)
        };
        self.view.with_run(self.axis, run?).fitted()
    }

    fn names(&self) -> [String; 2] {
        tell_apart([self.view, self.other].map(|view| (view.at, view.number)))
    }

    fn reason<const N: usize>(&self, text: String, tinted: Bits<N>) -> Reason {
        Reason::new(text)
            .clues([self.view.at, self.other.at])
            .tint(tinted)
    }

    fn shared_arm<const N: usize>(&self, joined: &Sightlines, out: &mut Findings<N>) {
        for axis in 0..2 {
            for marks in joined.agreed_along(axis).each() {
                out.force(Technique::SharedArm, marks, || {
                    let [name, other] = self.names();
                    let run = sizes(joined.runs[self.axis]);
                    let mut text = format!(
                        "The {name} and the {other} share a run of cave, and only a length \
                         of {run} suits both"
                    );
                    if axis != self.axis {
                        let across = choices(ones(joined.runs[axis].lengths()));
                        text += &format!(". Across it, the {name} sees {across} more");
                    }
                    let room = |view: Sightlines| view.cells::<N>(Run::room);
                    self.reason(text, room(self.view) | room(self.other))
                });
            }
        }
    }

    /// Why the numbers cannot see each other.
    fn why_blocked(&self) -> String {
        let [name, other] = self.names();
        let overshoots =
            |view: Sightlines| view.with_run(self.axis, self.through()).sees() > view.number;
        let trouble = match (overshoots(self.other), overshoots(self.view)) {
            (true, _) => format!("the {other} would see too much"),
            (_, true) => "it would see too much".to_owned(),
            _ => "their run could not suit both".to_owned(),
        };
        format!("If the {name} reached the {other}, {trouble}")
    }

    fn blocked_sight<const N: usize>(&self, gap: u64, out: &mut Findings<N>) {
        let wall = MarkBits::shaded(self.view.cells_along(self.axis, gap));
        out.force(Technique::BlockedSight, wall, || {
            let text = format!("{}. Only one blank can keep them apart", self.why_blocked());
            let room = |view: Sightlines| view.cells::<N>(Run::room);
            self.reason(text, room(self.view) | room(self.other))
        });
    }

    fn short_arm<const N: usize>(&self, apart: &Sightlines, out: &mut Findings<N>) {
        for marks in apart.agreed().each() {
            out.force(Technique::ShortArm, marks, || {
                let [name, _] = self.names();
                let text = format!("{}. {}", self.why_blocked(), only_way(&name, marks));
                self.reason(text, apart.cells::<N>(Run::room))
            });
        }
    }

    fn either_way<const N: usize>(
        &self,
        joined: &Sightlines,
        apart: &Sightlines,
        out: &mut Findings<N>,
    ) {
        for marks in joined.agreed().shared(apart.agreed()).each() {
            out.force(Technique::EitherWay, marks, || {
                let [name, other] = self.names();
                let run = sizes(joined.runs[self.axis]);
                let outcome = if marks.open.is_empty() {
                    "stops"
                } else {
                    "passes through"
                };
                let text = format!(
                    "The {name} either falls short of the {other}, or joins it in a run of \
                     {run} cells. Either way its view {outcome} here"
                );
                self.reason(text, joined.cells::<N>(Run::room) | apart.cells(Run::room))
            });
        }
    }
}
