//! The `connect` rung: cells that a mark cannot reach, and cells that it cannot do without.

use super::{BitBoard, Bits, Fences, Findings, MarkBits, Maze, Technique, TechniqueSet, why};
use crate::engine::grid::{Mark, Pos};

/// The finder for open cells that form one group.
#[inline]
pub fn open<C, const N: usize>(
    _: &C,
    board: &mut BitBoard<N>,
    changed: Bits<N>,
    out: &mut Findings<N>,
) {
    connect(Mark::Open, board, changed, out);
}

/// The finder for shaded cells that reach the border.
#[inline]
pub fn shaded<C, const N: usize>(
    _: &C,
    board: &mut BitBoard<N>,
    changed: Bits<N>,
    out: &mut Findings<N>,
) {
    connect(Mark::Shaded, board, changed, out);
}

fn techniques(mark: Mark) -> TechniqueSet {
    use Technique as T;
    match mark {
        Mark::Open => const { TechniqueSet::of(&[T::ONLY_EXIT, T::SEALED_POCKET, T::NECK]) },
        _ => const { TechniqueSet::of(&[T::WALL_ESCAPE, T::HOLLOW, T::WALL_NECK]) },
    }
}

/// Applies the rung for one mark to whatever the `changed` cells can have affected.
#[inline]
fn connect<const N: usize>(
    mark: Mark,
    board: &mut BitBoard<N>,
    changed: Bits<N>,
    out: &mut Findings<N>,
) {
    let (marks, cells) = (board.marks, board.cells());
    let (barriers, dead_ends) = (marks.of(mark.opposite()), board.dead_ends.of(mark));
    // A new barrier can make gates only along itself. A new mark matters only in a dead end.
    let afresh = dead_ends.meets(marks.of(mark))
        || changed.meets(board.blank)
        || changed == cells
        || !out.wants_all(techniques(mark));
    let (near, known) = match afresh {
        true => (cells, Bits::EMPTY),
        false if changed.meets(barriers) => (changed & barriers, dead_ends),
        false => return,
    };
    let (network, dead_ends) = match mark {
        Mark::Open => (Network::open(marks, cells), &mut board.dead_ends.open),
        _ => (Network::shaded(marks, cells), &mut board.dead_ends.shaded),
    };
    *dead_ends = network.connect(near.corners(), known, barriers, out);
}

/// One mark's need to hang together.
pub struct Network<const N: usize> {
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
    pub fn open(marks: MarkBits<N>, cells: Bits<N>) -> Self {
        let room = cells - marks.shaded;
        Self::open_in(marks.open, Maze::new(room, Fences::enclosing(room, cells)))
    }

    #[inline]
    pub fn open_in(marked: Bits<N>, maze: Maze<N>) -> Self {
        Self {
            mark: Mark::Open,
            marked,
            root: maze.flood(marked.first().into_iter().collect(), marked),
            maze,
        }
    }

    /// Shaded cells reach the border.
    pub fn shaded(marks: MarkBits<N>, cells: Bits<N>) -> Self {
        Self {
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
                out.refute(why::nothing_open);
            }
            return self.maze.room;
        }
        let lost = self.maze.cut_off(self.root, Bits::EMPTY);
        if lost.meets(self.marked) {
            out.refute(|| match self.mark {
                Mark::Open => why::open_cut_off().tint(self.stranded(lost)),
                _ => why::wall_cut_off().tint(self.stranded(lost)),
            });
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

    fn unreachable(&self, mut lost: Bits<N>, barriers: Bits<N>, out: &mut Findings<N>) {
        let (technique, why): (_, fn() -> _) = match self.mark {
            Mark::Open => (Technique::SEALED_POCKET, why::sealed_pocket),
            _ => (Technique::HOLLOW, why::hollow),
        };
        while let Some(cell) = lost.first() {
            let pocket = self.maze.flood(Bits::single(cell), lost);
            lost -= pocket;
            let forced = MarkBits::all(self.mark.opposite(), pocket);
            out.force(technique, forced, || {
                why().tint(pocket.neighbours() & barriers)
            });
        }
    }

    /// `gate` is the only link between the marks `behind` it and the root.
    fn needed(&self, gate: Pos, behind: Bits<N>, out: &mut Findings<N>) {
        let gate = Bits::single(gate);
        let forced = MarkBits::all(self.mark, gate);
        if out.takes_in_bulk(techniques(self.mark)) {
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
        let (technique, why): (_, fn() -> _) = match (cornered, open) {
            (Some(_), true) => (Technique::ONLY_EXIT, why::only_exit),
            (Some(_), false) => (Technique::WALL_ESCAPE, why::wall_escape),
            (None, true) => (Technique::NECK, why::neck),
            (None, false) => (Technique::WALL_NECK, why::wall_neck),
        };
        out.force(technique, forced, || {
            why().tint(cornered.unwrap_or_else(|| self.stranded(behind)))
        });
    }
}
