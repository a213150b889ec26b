//! One number against the shape of the cave: a mark on the number's line that would make it
//! chequer a block, shut in the cave or cut off a wall.

use super::checker;
use super::sight::{Run, Sightlines, ones};
use crate::engine::deducer::{BitBoard, Bits, Findings, MarkBits, Network, Reason, Technique};
use crate::engine::grid::{Mark, Pos};
use crate::engine::puzzle::Genre;

pub struct Traps<'a, const N: usize> {
    pub view: Sightlines,
    pub position: &'a BitBoard<N>,
}

impl<const N: usize> Traps<'_, N> {
    pub fn deduce(&self, out: &mut Findings<N>) {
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
        if out.wants(Technique::LongReach) {
            for (axis, run) in self.view.runs.into_iter().enumerate() {
                for place in ones(run.room() & run.blank) {
                    self.long_reach(axis, place, out);
                }
            }
        }
    }

    fn with(&self, open: Bits<N>, shaded: Bits<N>) -> MarkBits<N> {
        let mut marks = self.position.marks;
        marks.add(MarkBits { open, shaded });
        marks
    }

    /// A block that one of the new `walls` chequers.
    fn chequer(marks: MarkBits<N>, walls: Bits<N>) -> Option<Bits<N>> {
        let wall = (checker::banned(marks, Mark::Shaded) & walls).first()?;
        Some(checker::block(marks, Mark::Shaded, wall))
    }

    fn trapped_wall(&self, marks: MarkBits<N>, out: &mut Findings<N>) -> Option<Bits<N>> {
        let new = marks.open & self.position.blank;
        Network::shaded(Genre::CAVE, marks, self.position.cells()).cut_off_by(new, out)
    }

    fn reason(&self, text: String, tinted: Bits<N>) -> Reason {
        Reason::new(text).clues([self.view.at]).tint(tinted)
    }

    /// Cave on `cell` would complete the number, and so put a wall at each end of its view.
    fn last_cell(&self, cell: Pos, longer: Sightlines, out: &mut Findings<N>) {
        let Some(complete) = longer.fitted().filter(|_| out.allowed().contains(cell)) else {
            return;
        };
        let (cell, walls) = (Bits::single(cell), complete.cells(Run::caps));
        let marks = self.with(cell, walls);
        let cave = || Network::open(Genre::CAVE, marks, self.position.cells());
        let (technique, trouble, tinted) = if let Some(block) = Self::chequer(marks, walls) {
            (
                Technique::DiagonalTwo,
                "That would chequer the tinted block",
                block,
            )
        } else if let Some(cave) = cave().cut_off_by(walls, out) {
            (
                Technique::DeadEnd,
                "That would shut in the tinted cave",
                cave,
            )
        } else if let Some(wall) = self.trapped_wall(marks, out) {
            (
                Technique::TrappedWall,
                "A wall on the tinted spot could not reach the border",
                wall,
            )
        } else {
            return;
        };
        out.force(technique, MarkBits::shaded(cell), || {
            let number = self.view.number;
            let text = format!(
                "Cave here would complete the {number} and put a wall at each end of its \
                 view. {trouble}"
            );
            self.reason(text, tinted)
        });
    }

    /// The number cannot take both `gap` and the blank `beyond` it, so cave beyond walls the gap.
    fn gap(&self, gap: Pos, beyond: Pos, out: &mut Findings<N>) {
        if !out.wants(Technique::GapWall) || !out.allowed().contains(beyond) {
            return;
        }
        let (gap, beyond) = (Bits::single(gap), Bits::single(beyond));
        let marks = self.with(beyond, gap);
        let (trouble, tinted) = if let Some(block) = Self::chequer(marks, gap) {
            ("That would chequer the tinted block", block)
        } else if let Some(wall) = self.trapped_wall(marks, out) {
            (
                "The tinted spot would then be wall with no way to the border",
                wall,
            )
        } else {
            return;
        };
        out.force(Technique::GapWall, MarkBits::shaded(beyond), || {
            let number = self.view.number;
            let text =
                format!("Cave here would need a wall to hide it from the {number}. {trouble}");
            self.reason(text, tinted)
        });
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
            out.force(Technique::LongReach, MarkBits::open(cell), || {
                let number = self.view.number;
                let victim = if wall.meets(cell) {
                    "that very wall"
                } else {
                    "the tinted wall"
                };
                let text = format!(
                    "A wall here would force the {number} to see the tinted blanks. That \
                     would cut {victim} off from the border"
                );
                self.reason(text, reach | wall)
            });
        }
    }
}
