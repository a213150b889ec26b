//! The `count` rung: all that one number implies.

use super::sight::{Run, Sightlines, highest, lowest, ones, remainders, span};
use super::{CAP, CaveClues, EXACT_FIT, FULL_VIEW, MUST_REACH, OVERSHOOT, new_in, why};
use crate::engine::deducer::{BitBoard, Bits, Findings, MarkBits, Reason, TechniqueSet, Tier};
use crate::engine::grid::Direction::{self, Down, Left, Right, Up};

const COUNT: TechniqueSet = new_in(Tier::Easy);

/// The arms of each axis: towards its start, then towards its end.
const WAYS: [[Direction; 2]; 2] = [[Left, Right], [Up, Down]];

pub fn find<const N: usize>(
    clues: &CaveClues<N>,
    board: &BitBoard<N>,
    changed: Bits<N>,
    out: &mut Findings<N>,
) {
    for at in clues.facing(changed, board) {
        count(&clues.view(board, at), out);
        out.effort += 40;
        if out.broken {
            return;
        }
    }
}

#[inline]
fn count<const N: usize>(view: &Sightlines, out: &mut Findings<N>) {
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

/// Lights the number, and tints the `places` of its runs.
fn showing<const N: usize>(why: Reason, view: &Sightlines, places: fn(Run) -> u64) -> Reason {
    why.clues([view.at]).tint(view.cells::<N>(places))
}

fn why_unmet<const N: usize>(view: &Sightlines) -> Reason {
    let (number, sees, could_see) = (view.number, view.sees(), view.could_see());
    if sees > number {
        showing::<N>(why::sees_too_many(number, sees), view, Run::sure)
    } else if could_see < number {
        showing::<N>(why::too_little_room(number, could_see), view, Run::room)
    } else {
        showing::<N>(why::no_exact_fit(number), view, Run::room)
    }
}

fn by_name<const N: usize>(view: &Sightlines, agreed: MarkBits<N>, out: &mut Findings<N>) {
    if view.could_see() == view.number {
        let why = || showing::<N>(why::full_view(view.number), view, Run::room);
        return out.force(FULL_VIEW, MarkBits::open(agreed.open), why);
    }
    if view.sees() == view.number {
        let why = || showing::<N>(why::cap(view.number), view, Run::sure);
        return out.force(CAP, agreed, why);
    }
    for axis in 0..2 {
        for way in 0..2 {
            overshoot(view, axis, way, out);
            must_reach(view, axis, way, out);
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
    // The run with this arm at its shortest.
    let mut rest = run;
    let (arm, gains) = if way == 0 {
        rest.starts = 1 << first;
        (span(0, place), remainders(run.starts, first))
    } else {
        rest.ends = 1 << last;
        (span(place, 63), run.ends >> last)
    };
    let forced = agreed.within(view.cells_along(axis, arm & run.at_stake()));
    for marks in forced.each() {
        out.force(EXACT_FIT, marks, || {
            let (number, way, need) = (view.number, WAYS[axis][way], view.number - view.sees());
            let others = view.with_run(axis, rest);
            let fits = |gain: &usize| {
                let number = view.sees() + gain;
                Sightlines { number, ..others }.fitted().is_some()
            };
            let gains = ones(gains).filter(|&gain| gain <= need).collect();
            let why = why::exact_fit(number, need, way, gains, (0..=need).filter(fits).collect());
            showing::<N>(why, view, Run::room)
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
        out.force(OVERSHOOT, forced, || {
            let why = why::overshoot(view.number, longer.sees());
            showing::<N>(why, &longer, Run::sure)
        });
    }
}

/// What the other three arms cannot supply, this one must.
fn must_reach<const N: usize>(view: &Sightlines, axis: usize, way: usize, out: &mut Findings<N>) {
    let (run, place) = (view.runs[axis], view.place(axis));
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
    out.force(MUST_REACH, forced, || {
        let across = view.cells_along::<N>(1 - axis, view.runs[1 - axis].room());
        why::must_reach(view.number, WAYS[axis][way], others, reach)
            .clues([view.at])
            .tint(across | view.cells_along(axis, rest))
    });
}
