//! The `connect` rung: cells that a mark cannot reach, and cells that it cannot do without.

use super::maze::{Fences, Maze};
use super::{BitBoard, Bits, Findings, MarkBits, Reason, Rung, Technique, TechniqueSet};
use crate::engine::grid::{Mark, Pos};
use crate::engine::puzzle::Genre;

fn rung(genre: Genre) -> TechniqueSet {
    match genre {
        Genre::CAVE => const { TechniqueSet::rung(Genre::CAVE, Rung::Connect) },
        Genre::CREEK => const { TechniqueSet::rung(Genre::CREEK, Rung::Connect) },
    }
}

/// Applies the rung for one mark to whatever the `changed` cells can have affected.
#[inline]
pub fn connect<const N: usize>(
    genre: Genre,
    mark: Mark,
    position: &mut BitBoard<N>,
    changed: Bits<N>,
    out: &mut Findings<N>,
) {
    let (marks, cells) = (position.marks, position.cells());
    let (barriers, dead_ends) = (marks.of(mark.opposite()), position.dead_ends.of(mark));
    // A new barrier can make gates only along itself. A new mark matters only in a dead end.
    let afresh = dead_ends.meets(marks.of(mark))
        || changed.meets(position.blank)
        || changed == cells
        || !out.wants_all(rung(genre));
    let (near, known) = match afresh {
        true => (cells, Bits::EMPTY),
        false if changed.meets(barriers) => (changed & barriers, dead_ends),
        false => return,
    };
    let (network, dead_ends) = match mark {
        Mark::Open => (
            Network::open(genre, marks, cells),
            &mut position.dead_ends.open,
        ),
        _ => (
            Network::shaded(genre, marks, cells),
            &mut position.dead_ends.shaded,
        ),
    };
    *dead_ends = network.connect(near.corners(), known, barriers, out);
}

/// One mark's need to hang together.
pub struct Network<const N: usize> {
    genre: Genre,
    mark: Mark,
    /// The cells that bear the mark.
    marked: Bits<N>,
    pub maze: Maze<N>,
    /// What every marked cell has to reach.
    pub root: Bits<N>,
}

impl<const N: usize> Network<N> {
    /// Open cells form one group.
    #[inline]
    pub fn open(genre: Genre, marks: MarkBits<N>, cells: Bits<N>) -> Self {
        let room = cells - marks.shaded;
        Self::open_in(
            genre,
            marks.open,
            Maze::new(room, Fences::enclosing(room, cells)),
        )
    }

    #[inline]
    pub fn open_in(genre: Genre, marked: Bits<N>, maze: Maze<N>) -> Self {
        Self {
            genre,
            mark: Mark::Open,
            marked,
            root: maze.flood(marked.first().into_iter().collect(), marked),
            maze,
        }
    }

    /// Shaded cells reach the border.
    pub fn shaded(genre: Genre, marks: MarkBits<N>, cells: Bits<N>) -> Self {
        Self {
            genre,
            mark: Mark::Shaded,
            marked: marks.shaded,
            maze: Maze::new(cells - marks.open, Fences::round(marks.open)),
            root: cells - (cells.up() & cells.down() & cells.left() & cells.right()),
        }
    }

    /// The marked cells to point at when `lost` is cut off from the root: the fewer, if either
    /// side would do.
    pub fn stranded(&self, lost: Bits<N>) -> Bits<N> {
        let (lost, kept) = (self.marked & lost, self.marked - lost);
        if self.mark == Mark::Open && kept.len() < lost.len() {
            kept
        } else {
            lost
        }
    }

    /// The marked cells to point at, if the `new` barriers keep some from the root.
    pub fn cut_off_by(self, new: Bits<N>, out: &mut Findings<N>) -> Option<Bits<N>> {
        let safe = !new.meets(self.root) && self.maze.can_lose(new);
        let lost = if safe {
            Bits::EMPTY
        } else {
            self.maze.cut_off(self.root, Bits::EMPTY)
        };
        out.effort += 40 + self.maze.effort();
        lost.meets(self.marked).then(|| self.stranded(lost))
    }

    /// Applies the rung to the barriers through the corners `near`, and returns the `dead_ends`
    /// with any new ones.
    fn connect(
        mut self,
        near: Bits<N>,
        mut dead_ends: Bits<N>,
        barriers: Bits<N>,
        out: &mut Findings<N>,
    ) -> Bits<N> {
        if self.root.is_empty() && self.mark == Mark::Open {
            if self.maze.room.is_empty() {
                let noun = crate::text::names::mark(self.genre, self.mark);
                out.refute(|| Reason::new(format!("there would be no {noun} at all")));
            }
            return self.maze.room;
        }
        let lost = self.maze.cut_off(self.root, Bits::EMPTY);
        if lost.meets(self.marked) {
            out.refute(|| self.why_broken(lost));
            return dead_ends;
        }
        self.unreachable(lost, barriers, out);
        self.maze.room -= lost;
        dead_ends |= lost;
        for gate in self.maze.gates(out.allowed() - lost, near) {
            if dead_ends.contains(gate) {
                continue;
            }
            let behind = self.maze.cut_off(self.root, Bits::single(gate));
            if behind.meets(self.marked) {
                self.needed(gate, behind, out);
            } else {
                dead_ends |= behind;
            }
        }
        out.effort += self.maze.effort();
        dead_ends
    }

    fn why_broken(&self, lost: Bits<N>) -> Reason {
        let noun = crate::text::names::mark(self.genre, self.mark);
        let text = match self.mark {
            Mark::Shaded => format!("the tinted {noun} would have no way to the border"),
            _ => format!("the tinted {noun} would be cut off from the rest"),
        };
        Reason::new(text).tint(self.stranded(lost))
    }

    fn unreachable(&self, mut lost: Bits<N>, barriers: Bits<N>, out: &mut Findings<N>) {
        let (noun, other) = (
            crate::text::names::mark(self.genre, self.mark),
            self.mark.opposite(),
        );
        let barrier = crate::text::names::mark(self.genre, other);
        while let Some(cell) = lost.first() {
            let pocket = self.maze.flood(Bits::single(cell), lost);
            lost -= pocket;
            let seal = || pocket.neighbours() & barriers;
            if self.mark == Mark::Open {
                out.force(
                    Technique::SealedPocket,
                    MarkBits::all(other, pocket),
                    || {
                        let text = format!(
                            "The {noun} is all in one piece, and it cannot get past the tinted \
                         {barrier}s into this pocket"
                        );
                        Reason::new(text).tint(seal())
                    },
                );
            } else {
                out.force(Technique::Hollow, MarkBits::all(other, pocket), || {
                    let text = format!(
                        "Every {noun} has to reach the border, and one in here could not \
                         get past the tinted {barrier}"
                    );
                    Reason::new(text).tint(seal())
                });
            }
        }
    }

    /// `gate` is the only link between the marks `behind` it and the root.
    fn needed(&self, gate: Pos, behind: Bits<N>, out: &mut Findings<N>) {
        let (noun, gate) = (
            crate::text::names::mark(self.genre, self.mark),
            Bits::single(gate),
        );
        let forced = MarkBits::all(self.mark, gate);
        if out.takes_in_bulk(rung(self.genre)) {
            return out.force_in_bulk(forced);
        }
        let open = self.mark == Mark::Open;
        let sides = if open {
            self.marked
        } else {
            self.marked & behind
        };
        let cornered = (gate.neighbours() & sides)
            .into_iter()
            .map(|cell| self.maze.flood(Bits::single(cell), self.marked))
            .filter(|&group| (group.neighbours() & self.maze.room) - group == gate)
            .min_by_key(Bits::len);
        let (technique, text, tinted) = match (cornered, open) {
            (Some(group), true) => (
                Technique::OnlyExit,
                "has to join the rest, and it has only one way out",
                group,
            ),
            (Some(group), false) => (
                Technique::WallEscape,
                "has to reach the border, and it has only one way out",
                group,
            ),
            (None, true) => (
                Technique::Neck,
                "has to join the rest, and every route passes through the same gap",
                self.stranded(behind),
            ),
            (None, false) => (
                Technique::WallNeck,
                "has to reach the border, and every route passes through the same gap",
                self.stranded(behind),
            ),
        };
        out.force(technique, forced, || {
            Reason::new(format!("The tinted {noun} {text}")).tint(tinted)
        });
    }
}
