//! The cells that a region may not cross, grouped into chains.
//!
//! On a grid, only a closed chain of cells, joined at sides or corners, can cut a region in two.
//! A union-find notices one closing without looking any further than the eight cells round it.

use super::model::Layout;

const CLEAR: u16 = u16::MAX;

#[derive(Clone, Copy)]
enum Change {
    Added(u16),
    Merged { child: u16, root: u16 },
}

/// A union-find over cell variables, with undo.
pub struct Barrier {
    /// Offsets to the eight neighbours, clockwise; the even ones are across a side.
    ring: [isize; 8],
    /// For each cell, which of its ring are barrier.
    surroundings: Vec<u8>,
    parents: Vec<u16>,
    sizes: Vec<u16>,
    /// Each change, with the time at which it was made.
    history: Vec<(u32, Change)>,
}

/// The places in a ring where a separate stretch of barrier begins.
fn stretch_starts(ring: u8) -> u8 {
    // Two sides touch each other, whatever is in the corner between them.
    let joined = ring | (ring.rotate_left(1) & ring.rotate_right(1) & 0b1010_1010);
    match joined {
        u8::MAX => 1,
        _ => joined & !joined.rotate_left(1),
    }
}

impl Barrier {
    pub fn empty(layout: Layout) -> Self {
        let (cells, row) = (layout.padded().area(), layout.padded().width as isize);
        Self {
            ring: [-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1],
            surroundings: vec![0; cells],
            parents: vec![CLEAR; cells],
            sizes: vec![1; cells],
            history: Vec::with_capacity(2 * cells),
        }
    }

    /// The margin, as one chain.
    pub fn round_the_board(layout: Layout) -> Self {
        let mut barrier = Self::empty(layout);
        for (cell, _) in layout.margin().enumerate().filter(|&(_, margin)| margin) {
            barrier.set_parent(cell, 0);
            barrier.sizes[0] += 1;
        }
        barrier
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.parents[cell] != CLEAR
    }

    pub fn ring(&self, cell: usize) -> [usize; 8] {
        self.ring.map(|offset| cell.wrapping_add_signed(offset))
    }

    pub fn sides(&self, cell: usize) -> [usize; 4] {
        [0, 2, 4, 6].map(|at| cell.wrapping_add_signed(self.ring[at]))
    }

    /// One side neighbour from each gap in the barrier round `cell`.
    pub fn gaps(&self, cell: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let ring = self.surroundings[cell];
        let starts = !ring & (ring.rotate_left(1) | ring.rotate_left(2)) & 0b0101_0101;
        self.pick(cell, starts)
    }

    /// Whether `cell` lies between separate stretches of barrier.
    pub fn is_pinched(&self, cell: usize) -> bool {
        let starts = stretch_starts(self.surroundings[cell]);
        starts & starts.wrapping_sub(1) != 0
    }

    pub fn would_close_chain(&self, cell: usize) -> bool {
        let starts = stretch_starts(self.surroundings[cell]);
        let mut roots = [usize::MAX; 4];
        self.pick(cell, starts).enumerate().any(|(at, neighbour)| {
            roots[at] = self.root(neighbour);
            roots[..at].contains(&roots[at])
        })
    }

    /// Adds `cell`, and counts the chains that it closes.
    pub fn add(&mut self, cell: usize, time: usize) -> usize {
        self.attach(cell, cell, time);
        let mut closed = 0;
        let mut root = cell;
        for neighbour in self.pick(cell, stretch_starts(self.surroundings[cell])) {
            let mut child = self.root(neighbour);
            if child == root {
                closed += 1;
                continue;
            }
            if self.sizes[child] >= self.sizes[root] {
                std::mem::swap(&mut child, &mut root);
            }
            self.sizes[root] += self.sizes[child];
            let (child, root) = (child as u16, root as u16);
            self.parents[usize::from(child)] = root;
            self.history
                .push((time as u32, Change::Merged { child, root }));
        }
        closed
    }

    /// Adds `cell` to the chain of `other`, without regard to its ring.
    pub fn attach(&mut self, cell: usize, other: usize, time: usize) {
        self.set_parent(cell, other as u16);
        self.history.push((time as u32, Change::Added(cell as u16)));
    }

    pub fn undo_after(&mut self, time: usize) {
        while let Some((_, change)) = self.history.pop_if(|(made, _)| *made as usize > time) {
            match change {
                Change::Added(cell) => self.set_parent(cell.into(), CLEAR),
                Change::Merged { child, root } => {
                    self.parents[usize::from(child)] = child;
                    self.sizes[usize::from(root)] -= self.sizes[usize::from(child)];
                }
            }
        }
    }

    /// Moves `cell` into the barrier or out of it.
    fn set_parent(&mut self, cell: usize, parent: u16) {
        self.parents[cell] = parent;
        for (at, neighbour) in self.ring(cell).into_iter().enumerate() {
            if let Some(ring) = self.surroundings.get_mut(neighbour) {
                *ring ^= 1 << ((at + 4) % 8);
            }
        }
    }

    fn root(&self, mut cell: usize) -> usize {
        while usize::from(self.parents[cell]) != cell {
            cell = self.parents[cell].into();
        }
        cell
    }

    fn pick(&self, cell: usize, mut places: u8) -> impl Iterator<Item = usize> + Clone + use<> {
        let ring = self.ring;
        std::iter::from_fn(move || {
            let offset = *ring.get(places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some(cell.wrapping_add_signed(offset))
        })
    }
}
