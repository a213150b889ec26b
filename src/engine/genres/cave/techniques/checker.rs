//! The `checker` rung: no 2x2 block is chequered.

use super::{CHECKER, CaveClues, why};
use crate::engine::deducer::{BitBoard, Bits, Findings, MarkBits, TechniqueSet};
use crate::engine::grid::{Mark, Pos};

/// For each diagonal direction, the cells where `mark` would complete a chequered block.
fn crossings<const N: usize>(marks: MarkBits<N>, mark: Mark) -> [Bits<N>; 4] {
    let (same, other) = (marks.of(mark), marks.of(mark.opposite()));
    let (above, below) = (other.down(), other.up());
    [
        above & (other & same.down()).right(),
        above & (other & same.down()).left(),
        below & (other & same.up()).right(),
        below & (other & same.up()).left(),
    ]
}

/// The cells where `mark` would complete a chequered block.
pub fn banned<const N: usize>(marks: MarkBits<N>, mark: Mark) -> Bits<N> {
    let [a, b, c, d] = crossings(marks, mark);
    a | b | c | d
}

/// A block that `mark` would make chequered at `cell`.
pub fn block<const N: usize>(marks: MarkBits<N>, mark: Mark, cell: Pos) -> Bits<N> {
    let ways = crossings(marks, mark);
    let way = ways.iter().position(|it| it.contains(cell)).unwrap_or(0);
    Bits::single(Pos::new(cell.row + way / 2, cell.col + way % 2)).cells()
}

pub fn find<const N: usize>(
    _: &CaveClues<N>,
    board: &BitBoard<N>,
    _: Bits<N>,
    out: &mut Findings<N>,
) {
    let marks = board.marks;
    let forced = MarkBits {
        open: banned(marks, Mark::Shaded),
        shaded: banned(marks, Mark::Open),
    };
    if let Some(cell) = (forced.open & marks.shaded).first() {
        return out.refute(|| why::chequered().tint(block(marks, Mark::Shaded, cell)));
    }
    if out.takes_in_bulk(const { TechniqueSet::of(&[CHECKER]) }) {
        return out.force_in_bulk(forced);
    }
    for (cell, mark) in forced.within(board.blank).list() {
        let forced = MarkBits::all(mark, Bits::single(cell));
        let why = || why::checker().tint(block(marks, mark.opposite(), cell));
        out.force(CHECKER, forced, why);
    }
}
