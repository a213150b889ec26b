//! The `count` rung: all that one number implies.

use super::sight::{Run, Sightlines, highest, lowest, ones, remainders, span};
use crate::engine::deducer::words::{choices, counted};
use crate::engine::deducer::{Bits, Findings, MarkBits, Reason, Rung, Technique, TechniqueSet};
use crate::engine::puzzle::Genre;

const COUNT: TechniqueSet = TechniqueSet::rung(Genre::CAVE, Rung::Count);

/// The arms of each axis: towards its start, then towards its end.
const WAYS: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];

#[inline]
pub fn count<const N: usize>(view: &Sightlines, out: &mut Findings<N>) {
    let Some(fitted) = view.fitted() else {
        return out.refute(|| why_unmet::<N>(view));
    };
    if !fitted.agrees() {
        return;
    }
    if out.takes_in_bulk(COUNT) {
        out.force_in_bulk(fitted.agreed());
    } else {
        by_name(view, fitted.agreed(), out);
    }
}

pub fn why_unmet<const N: usize>(view: &Sightlines) -> Reason {
    let (number, sees, could_see) = (view.number, view.sees(), view.could_see());
    let (text, tinted): (_, fn(Run) -> u64) = if sees > number {
        (format!("see {sees} cells, which is too many"), Run::sure)
    } else if could_see < number {
        let most = counted(could_see, "cell");
        (format!("have room to see only {most}"), Run::room)
    } else {
        (format!("have no way to see exactly {number}"), Run::room)
    };
    Reason::new(format!("the {number} would {text}"))
        .clues([view.at])
        .tint(view.cells::<N>(tinted))
}

fn by_name<const N: usize>(view: &Sightlines, agreed: MarkBits<N>, out: &mut Findings<N>) {
    let (number, sees, could_see) = (view.number, view.sees(), view.could_see());
    let reason = |text: String, tinted: fn(Run) -> u64| {
        Reason::new(text)
            .clues([view.at])
            .tint(view.cells::<N>(tinted))
    };
    if could_see == number {
        return out.force(Technique::FullView, MarkBits::open(agreed.open), || {
            let text = format!(
                "The {number} has room to see only {number} cells, counting itself. It \
                 needs them all"
            );
            reason(text, Run::room)
        });
    }
    if sees == number {
        return out.force(Technique::Cap, agreed, || {
            let cells = counted(number, "cell");
            let text = format!(
                "The {number} already sees {cells}, counting itself. It must see no further"
            );
            reason(text, Run::sure)
        });
    }
    for (axis, run) in view.runs.into_iter().enumerate() {
        for way in 0..2 {
            overshoot(view, axis, way, out);
            must_reach(view, axis, run, way, out);
            exact_fit(view, axis, way, agreed, out);
        }
    }
}

/// Arms grow in jumps where they meet cave, and only some of the jumps add up.
fn exact_fit<const N: usize>(
    view: &Sightlines,
    axis: usize,
    way: usize,
    agreed: MarkBits<N>,
    out: &mut Findings<N>,
) {
    let (run, place) = (view.runs[axis], view.place(axis));
    let (first, last) = (highest(run.starts), lowest(run.ends));
    let (arm, gains, rest) = match way {
        0 => (
            span(0, place),
            remainders(run.starts, first),
            Run {
                starts: 1 << first,
                ..run
            },
        ),
        _ => (
            span(place, 63),
            run.ends >> last,
            Run {
                ends: 1 << last,
                ..run
            },
        ),
    };
    let forced = agreed.within(view.cells_along(axis, arm & run.at_stake()));
    for marks in forced.each() {
        out.force(Technique::ExactFit, marks, || {
            let (number, way, need) = (view.number, WAYS[axis][way], view.number - view.sees());
            let others = view.with_run(axis, rest);
            let fits = |gain: &usize| {
                let number = view.sees() + gain;
                Sightlines { number, ..others }.fitted().is_some()
            };
            let text = format!(
                "The {number} needs {}. Without going over, it can add {} by looking {way}, \
                 and {} in other directions",
                counted(need, "more cell"),
                choices(ones(gains).filter(|&gain| gain <= need)),
                choices((0..=need).filter(fits)),
            );
            Reason::new(text)
                .clues([view.at])
                .tint(view.cells::<N>(Run::room))
        });
    }
}

/// The next blank on an arm would join on more cave than the number can take.
fn overshoot<const N: usize>(view: &Sightlines, axis: usize, way: usize, out: &mut Findings<N>) {
    let Some((next, longer)) = view.extended(axis, way) else {
        return;
    };
    if longer.sees() > view.number {
        let forced = MarkBits::shaded(Bits::single(next));
        out.force(Technique::Overshoot, forced, || {
            let (number, sees) = (view.number, longer.sees());
            let text = format!(
                "One more cell would join the {number} to the cave beyond, and it would see \
                 {sees} cells. That is too many"
            );
            Reason::new(text)
                .clues([view.at])
                .tint(longer.cells::<N>(Run::sure))
        });
    }
}

/// What the other three arms cannot supply, this one must.
fn must_reach<const N: usize>(
    view: &Sightlines,
    axis: usize,
    run: Run,
    way: usize,
    out: &mut Findings<N>,
) {
    let place = view.place(axis);
    let (first, last) = (lowest(run.starts), highest(run.ends));
    let others = view.could_see() - [place - first, last - place][way];
    let Some(reach) = view.number.checked_sub(others) else {
        return;
    };
    let (needed, rest) = match way {
        0 => (span(place - reach, place), span(place, last)),
        _ => (span(place, place + reach), span(first, place)),
    };
    let forced = MarkBits::open(view.cells_along(axis, needed));
    out.force(Technique::MustReach, forced, || {
        let (number, way) = (view.number, WAYS[axis][way]);
        let (others, reach) = (counted(others, "cell"), counted(reach, "cell"));
        let text = format!(
            "Without looking {way}, the {number} can see at most {others}, counting itself. \
             It needs at least {reach} that way"
        );
        let across = view.cells_along::<N>(1 - axis, view.runs[1 - axis].room());
        Reason::new(text)
            .clues([view.at])
            .tint(across | view.cells_along(axis, rest))
    });
}
