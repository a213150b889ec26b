//! Keeps the cells of one mark connected, by watching those of the other.
//!
//! On a grid, only a closed chain of barrier cells, joined at sides or corners, can cut a region
//! in two. A union-find over the barrier notices a chain closing in constant time, so the search
//! floods only when there is a pocket to find, and then only about as far as the pocket reaches.

use super::model::{Layout, Propagator};
use super::trail::{Conflict, Literal, Reason, Trail};

const NOT_BARRIER: u32 = u32::MAX;
const FIRST_FLOOD_LIMIT: usize = 12;

/// What every cell of the connected mark must be able to reach.
#[derive(Clone, Copy)]
enum Home {
    Margin,
    /// The first open cell on the trail, once there is one.
    FirstOpen(Option<Literal>),
}

enum Change {
    Added(usize),
    Merged { child: usize, root: usize },
}

enum Flood {
    Pocket,
    ReachedHome,
    TooLarge,
}

/// The cell variables of one mark.
pub struct Connectivity {
    home: Home,
    in_margin: Vec<bool>,
    /// Offsets to the eight neighbours, clockwise; the even ones are across a side.
    ring: [isize; 8],
    parents: Vec<u32>,
    sizes: Vec<u32>,
    /// Each change to the union-find, with the length of trail that it rests on.
    history: Vec<(usize, Change)>,
    head: usize,
    /// The number of the last flood to touch each cell.
    visited: Vec<u32>,
    floods: u32,
    pocket: Vec<usize>,
    rim: Vec<usize>,
}

impl Connectivity {
    /// The open cells form one group.
    pub fn of_open_cells(layout: Layout) -> Self {
        let mut this = Self::new(layout, Home::FirstOpen(None));
        for (parent, in_margin) in this.parents.iter_mut().zip(layout.margin()) {
            if in_margin {
                *parent = 0;
                this.sizes[0] += 1;
            }
        }
        this
    }

    /// Every shaded cell reaches the border through shaded cells.
    pub fn of_shaded_cells_to_border(layout: Layout) -> Self {
        Self::new(layout, Home::Margin)
    }

    fn new(layout: Layout, home: Home) -> Self {
        let (cells, row) = (layout.padded().area(), layout.padded().width as isize);
        Self {
            home,
            in_margin: layout.margin().collect(),
            ring: [-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1],
            parents: vec![NOT_BARRIER; cells],
            sizes: vec![1; cells],
            history: Vec::with_capacity(2 * cells),
            head: 0,
            visited: vec![0; cells],
            floods: 0,
            pocket: Vec::with_capacity(cells),
            rim: Vec::with_capacity(cells),
        }
    }

    fn barrier(&self, cell: usize) -> Literal {
        Literal::new(cell, matches!(self.home, Home::Margin))
    }

    fn is_barrier(&self, cell: usize) -> bool {
        self.parents[cell] != NOT_BARRIER
    }

    fn is_home(&self, cell: usize) -> bool {
        match self.home {
            Home::Margin => self.in_margin[cell],
            Home::FirstOpen(open) => open == Some(Literal::new(cell, true)),
        }
    }

    fn sides(&self, cell: usize) -> [usize; 4] {
        [0, 2, 4, 6].map(|at| cell.wrapping_add_signed(self.ring[at]))
    }

    fn root(&self, mut cell: usize) -> usize {
        while self.parents[cell] as usize != cell {
            cell = self.parents[cell] as usize;
        }
        cell
    }

    /// One cell from each separate stretch of barrier round `cell`.
    fn stretches(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let ring = self.ring.map(|offset| cell.wrapping_add_signed(offset));
        let barrier = (0..8).fold(0u8, |bits, at| {
            bits | u8::from(self.is_barrier(ring[at])) << at
        });
        // Two sides touch each other whatever is in the corner between them.
        let joined = barrier | barrier.rotate_left(1) & barrier.rotate_right(1) & 0b1010_1010;
        let mut starts = match joined {
            u8::MAX => 1,
            _ => joined & !joined.rotate_left(1),
        };
        std::iter::from_fn(move || {
            let start = ring.get(starts.trailing_zeros() as usize)?;
            starts &= starts - 1;
            Some(*start)
        })
    }

    /// Adds `cell` to the barrier, and counts the chains that it closes.
    fn add(&mut self, cell: usize) -> usize {
        self.parents[cell] = cell as u32;
        self.history.push((self.head, Change::Added(cell)));
        let mut closed = 0;
        let mut root = cell;
        for neighbour in self.stretches(cell) {
            let mut child = self.root(neighbour);
            if child == root {
                closed += 1;
                continue;
            }
            if self.sizes[child] >= self.sizes[root] {
                std::mem::swap(&mut child, &mut root);
            }
            self.parents[child] = root as u32;
            self.sizes[root] += self.sizes[child];
            self.history
                .push((self.head, Change::Merged { child, root }));
        }
        closed
    }

    fn flood(&mut self, start: usize, limit: usize, trail: &mut Trail) -> Flood {
        self.floods += 1;
        self.visited[start] = self.floods;
        self.pocket.clear();
        self.pocket.push(start);
        self.rim.clear();
        for next in 0..limit {
            let Some(&cell) = self.pocket.get(next) else {
                return Flood::Pocket;
            };
            if self.is_home(cell) {
                return Flood::ReachedHome;
            }
            trail.work += 4;
            for side in self.sides(cell) {
                if std::mem::replace(&mut self.visited[side], self.floods) == self.floods {
                    continue;
                }
                if !self.is_barrier(side) {
                    self.pocket.push(side);
                } else if !self.in_margin[side] {
                    self.rim.push(side);
                }
            }
        }
        Flood::TooLarge
    }

    /// Floods from each side of `cell` in turn, further and further, until one flood runs dry.
    /// A chain through `cell` must have cut off a pocket.
    fn find_pocket(&mut self, cell: usize, trail: &mut Trail) {
        let mut starts = self
            .sides(cell)
            .map(|side| (!self.is_barrier(side)).then_some(side));
        let mut limit = FIRST_FLOOD_LIMIT;
        while starts != [None; 4] {
            for start in &mut starts {
                match start.map(|side| self.flood(side, limit, trail)) {
                    Some(Flood::Pocket) => return,
                    Some(Flood::ReachedHome) => *start = None,
                    Some(Flood::TooLarge) | None => {}
                }
            }
            limit *= 4;
        }
        unreachable!("a closed chain has two sides, and home is on only one");
    }

    /// Why the pocket is cut off. Rim cells that only jut into it play no part.
    fn seal(&self, trail: &mut Trail) -> Reason {
        let is_beyond = |cell: usize| {
            self.visited[cell] != self.floods && (!self.in_margin[cell] || self.is_home(cell))
        };
        let seal = self
            .rim
            .iter()
            .filter(|&&cell| self.sides(cell).into_iter().any(is_beyond))
            .map(|&cell| self.barrier(cell));
        let home = match self.home {
            Home::Margin => None,
            Home::FirstOpen(open) => open,
        };
        trail.because(seal.chain(home))
    }

    /// Turns the whole pocket into barrier, joined to `cell`.
    fn fill_pocket(&mut self, cell: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let reason = self.seal(trail);
        let trapped = self.pocket.iter().map(|&inside| self.barrier(inside));
        let trapped = trapped.filter(|&barrier| trail.holds(!barrier));
        if let Some(oldest) = trapped.min_by_key(|&barrier| trail.level_of(barrier)) {
            return Err(Conflict(oldest, reason));
        }
        for &inside in &self.pocket {
            trail.imply(self.barrier(inside), reason)?;
            self.parents[inside] = cell as u32;
            self.history.push((self.head, Change::Added(inside)));
        }
        Ok(())
    }
}

impl Propagator for Connectivity {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        let cells = self.parents.len();
        if let Home::FirstOpen(home @ None) = &mut self.home {
            let mut literals = trail.literals().iter().copied();
            *home = literals.find(|literal| literal.variable() < cells && literal.is_positive());
            if home.is_none() {
                return Ok(());
            }
        }
        while let Some(&literal) = trail.literals().get(self.head) {
            self.head += 1;
            let cell = literal.variable();
            if cell >= cells || literal != self.barrier(cell) || self.is_barrier(cell) {
                continue;
            }
            trail.work += 12;
            for _ in 0..self.add(cell) {
                self.find_pocket(cell, trail);
                self.fill_pocket(cell, trail)?;
            }
        }
        Ok(())
    }

    fn backtrack(&mut self, trail: &Trail) {
        self.head = self.head.min(trail.literals().len());
        if let Home::FirstOpen(home) = &mut self.home
            && home.take_if(|&mut open| !trail.holds(open)).is_some()
        {
            self.head = 0;
        }
        while let Some((_, change)) = self.history.pop_if(|(length, _)| *length > self.head) {
            match change {
                Change::Added(cell) => self.parents[cell] = NOT_BARRIER,
                Change::Merged { child, root } => {
                    self.parents[child] = child as u32;
                    self.sizes[root] -= self.sizes[child];
                }
            }
        }
    }
}
