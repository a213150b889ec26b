//! One number against the shape of the cave: a mark on the number's line that would make it
//! chequer a block, shut in the cave or cut off a wall.

use super::sight::{Run, Sightlines, ones};
use super::{CaveClues, DEAD_END, DIAGONAL_TWO, GAP_WALL, LONG_REACH, TRAPPED_WALL, checker, why};
use crate::engine::deducer::{BitBoard, Bits, Findings, MarkBits, Network, Reason};
use crate::engine::grid::{Mark, Pos};

pub fn find<const N: usize>(
    clues: &CaveClues<N>,
    board: &BitBoard<N>,
    numbers: Bits<N>,
    out: &mut Findings<N>,
) {
    let views = numbers.into_iter().map(|at| clues.view(board, at));
    for view in views.filter(|view| view.fitted().is_some()) {
        ShapeCheck { view, board }.deduce(out);
        out.effort += 100;
    }
}

struct ShapeCheck<'a, const N: usize> {
    view: Sightlines,
    board: &'a BitBoard<N>,
}

impl<const N: usize> ShapeCheck<'_, N> {
    fn deduce(&self, out: &mut Findings<N>) {
        let number = self.view.number;
        for (axis, way) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let Some((next, longer)) = self.view.extended(axis, way) else {
                continue;
            };
            if longer.sees() == number {
                self.last_cell(next, longer, out);
            }
            if let Some((beyond, longer)) = longer.extended(axis, way)
                && longer.sees() > number
            {
                self.gap(next, beyond, out);
            }
        }
        if out.wants(LONG_REACH) {
            for (axis, run) in self.view.runs.into_iter().enumerate() {
                for place in ones(run.room() & run.blank) {
                    self.long_reach(axis, place, out);
                }
            }
        }
    }

    fn with(&self, open: Bits<N>, shaded: Bits<N>) -> MarkBits<N> {
        let mut marks = self.board.marks;
        marks.add(MarkBits { open, shaded });
        marks
    }

    /// A block that one of the new `walls` chequers.
    fn chequer(marks: MarkBits<N>, walls: Bits<N>) -> Option<Bits<N>> {
        let wall = (checker::banned(marks, Mark::Shaded) & walls).first()?;
        Some(checker::block(marks, Mark::Shaded, wall))
    }

    fn trapped_wall(&self, marks: MarkBits<N>, out: &mut Findings<N>) -> Option<Bits<N>> {
        let new = marks.open & self.board.blank;
        Network::shaded(marks, self.board.cells()).cut_off_by(new, out)
    }

    fn reason(&self, why: impl FnOnce(usize) -> Reason, tinted: Bits<N>) -> Reason {
        why(self.view.number).clues([self.view.at]).tint(tinted)
    }

    /// Cave on `cell` would complete the number, and so put a wall at each end of its view.
    fn last_cell(&self, cell: Pos, longer: Sightlines, out: &mut Findings<N>) {
        let Some(complete) = longer.fitted().filter(|_| out.allowed().contains(cell)) else {
            return;
        };
        let (cell, walls) = (Bits::single(cell), complete.cells(Run::caps));
        let marks = self.with(cell, walls);
        let cave = || Network::open(marks, self.board.cells());
        let forced = MarkBits::shaded(cell);
        if let Some(block) = Self::chequer(marks, walls) {
            let why = || self.reason(why::diagonal_two, block);
            out.force(DIAGONAL_TWO, forced, why);
        } else if let Some(cave) = cave().cut_off_by(walls, out) {
            out.force(DEAD_END, forced, || self.reason(why::dead_end, cave));
        } else if let Some(wall) = self.trapped_wall(marks, out) {
            let why = || self.reason(why::trapped_wall, wall);
            out.force(TRAPPED_WALL, forced, why);
        }
    }

    /// The number cannot take both `gap` and the blank `beyond` it, so cave beyond walls the gap.
    fn gap(&self, gap: Pos, beyond: Pos, out: &mut Findings<N>) {
        if !out.wants(GAP_WALL) || !out.allowed().contains(beyond) {
            return;
        }
        let (gap, beyond) = (Bits::single(gap), Bits::single(beyond));
        let (marks, forced) = (self.with(beyond, gap), MarkBits::shaded(beyond));
        if let Some(block) = Self::chequer(marks, gap) {
            out.force(GAP_WALL, forced, || self.reason(why::gap_chequers, block));
        } else if let Some(wall) = self.trapped_wall(marks, out) {
            out.force(GAP_WALL, forced, || self.reason(why::gap_trapped, wall));
        }
    }

    /// A wall at `place` would send the number so far along its other arms that it cuts off a wall.
    fn long_reach(&self, axis: usize, place: usize, out: &mut Findings<N>) {
        let cell = self.view.cell(axis, place);
        let stopped = self.view.marked(axis, place, Mark::Shaded);
        let Some(stopped) = stopped.and_then(|view| view.fitted()) else {
            return;
        };
        let reach = stopped.agreed().open;
        out.effort += 40;
        if reach.is_empty() || !out.allowed().contains(cell) {
            return;
        }
        let cell = Bits::single(cell);
        if let Some(wall) = self.trapped_wall(self.with(reach, cell), out) {
            out.force(LONG_REACH, MarkBits::open(cell), || {
                let why = |number| why::long_reach(number, wall.meets(cell));
                self.reason(why, reach | wall)
            });
        }
    }
}
