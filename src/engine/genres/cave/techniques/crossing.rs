//! Two numbers at opposite corners of a rectangle, whose lines cross at the other two.

use super::sight::Sightlines;
use crate::engine::deducer::words::tell_apart;
use crate::engine::deducer::{Bits, Findings, MarkBits, Reason, Technique};
use crate::engine::grid::Mark::{self, Open, Shaded};

/// The marks on the crossing in the first number's row, and on the one in its column.
const FILLINGS: [[Mark; 2]; 4] = [
    [Open, Open],
    [Shaded, Shaded],
    [Open, Shaded],
    [Shaded, Open],
];

/// `view` with marks where its row and its column meet the lines of `other`.
fn filled(view: &Sightlines, other: &Sightlines, marks: [Mark; 2]) -> Option<Sightlines> {
    view.marked(0, other.at.col, marks[0])?
        .marked(1, other.at.row, marks[1])?
        .fitted()
}

/// What `view` has to do, given the fillings of the two crossings that `other` allows.
pub fn crossing<const N: usize>(view: &Sightlines, other: &Sightlines, out: &mut Findings<N>) {
    let allowed = FILLINGS.map(|[row, column]| filled(other, view, [column, row]).is_some());
    let ban = match allowed {
        [false, false, true, true] => "needs one of each kind",
        [false, true, true, true] => "will not let both be cave",
        [true, false, true, true] => "will not let both be wall",
        [true, true, true, true] => return,
        _ => "rules out some pairings",
    };
    let shapes = (FILLINGS.into_iter().zip(allowed)).filter_map(|(marks, allowed)| {
        let mut agreed = filled(view, other, marks).filter(|_| allowed)?.agreed();
        for (axis, mark) in marks.into_iter().enumerate() {
            agreed.add(MarkBits::all(
                mark,
                Bits::single(view.cell(axis, other.place(axis))),
            ));
        }
        Some(agreed)
    });
    for marks in shapes
        .reduce(MarkBits::shared)
        .unwrap_or(MarkBits::NONE)
        .each()
    {
        out.force(Technique::Crossing, marks, || {
            let [name, other_name] = tell_apart([view, other].map(|view| (view.at, view.number)));
            let text = format!(
                "Two blanks line up with both numbers, and the {other_name} {ban}. {}",
                super::only_way(&name, marks)
            );
            let crossings = [0, 1].map(|axis| view.cell(axis, other.place(axis)));
            Reason::new(text).clues([view.at, other.at]).tint(crossings)
        });
    }
}
