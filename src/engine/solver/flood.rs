//! A flood fill that can be cut short, and that allocates nothing.

use super::barrier::Barrier;

/// A list that takes or leaves an item without a branch: which way a flood turns is more than a
/// processor can predict.
struct CellList {
    cells: Vec<u16>,
    len: usize,
}

impl CellList {
    fn with_room_for(cells: usize) -> Self {
        let cells = vec![0; cells];
        Self { cells, len: 0 }
    }

    fn push_if(&mut self, wanted: bool, cell: usize) {
        self.cells[self.len] = cell as u16;
        self.len += usize::from(wanted);
    }

    fn iter(&self) -> impl ExactSizeIterator<Item = usize> {
        self.cells[..self.len].iter().map(|&cell| cell.into())
    }
}

pub struct Flood {
    /// The number of the last run to touch each cell.
    touched: Vec<u32>,
    runs: u32,
    inside: CellList,
    rim: CellList,
}

impl Flood {
    pub fn new(cells: usize) -> Self {
        Self {
            touched: vec![0; cells],
            runs: 0,
            inside: CellList::with_room_for(cells),
            rim: CellList::with_room_for(cells),
        }
    }

    /// Spreads from `start`, but not through `exit`. Returns whether it ran dry within `limit`
    /// cells, and without meeting a `drain`.
    pub fn run(
        &mut self,
        barrier: &Barrier,
        [start, exit]: [usize; 2],
        limit: usize,
        drain: impl Fn(usize) -> bool,
    ) -> bool {
        self.runs += 1;
        let (run, touched) = (self.runs, &mut self.touched[..]);
        touched[start] = run;
        touched[exit] = run;
        (self.inside.len, self.rim.len) = (0, 0);
        self.inside.push_if(true, start);
        let mut done = 0;
        while done < self.inside.len {
            let cell = self.inside.cells[done].into();
            if done == limit || drain(cell) {
                return false;
            }
            for side in barrier.sides(cell) {
                let is_new = std::mem::replace(&mut touched[side], run) != run;
                let is_barrier = barrier.contains(side);
                self.inside.push_if(is_new & !is_barrier, side);
                self.rim.push_if(is_new & is_barrier, side);
            }
            done += 1;
        }
        true
    }

    pub fn inside(&self) -> impl ExactSizeIterator<Item = usize> {
        self.inside.iter()
    }

    /// The barrier cells that stopped the flood, apart from its exit.
    pub fn rim(&self) -> impl Iterator<Item = usize> {
        self.rim.iter()
    }

    /// Whether `cell` is inside, on the rim, or the exit.
    pub fn touched(&self, cell: usize) -> bool {
        self.touched[cell] == self.runs
    }
}
