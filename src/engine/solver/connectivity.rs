//! Keeps the cells of one mark connected, by watching the barrier that the other mark forms.
//!
//! It floods only when a chain has closed or is about to, and then only about as far as the pocket
//! reaches, so the cost of a move does not grow with the board.

use std::hint::select_unpredictable;

use super::barrier::Barrier;
use super::flood::Flood;
use super::model::{Layout, Propagator};
use super::trail::{Conflict, Literal, Reason, Trail};

/// How many cells a flood covers before the next side gets its turn, and by what factor that grows.
const FIRST_LIMIT: usize = 8;
const LIMIT_GROWTH: usize = 4;
/// The last exit of a pocket larger than this is left for a conflict to find.
const EXIT_LIMIT: usize = 256;

/// Where the connected mark is known to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Home {
    Margin,
    /// The place on the trail of its first open cell, once there is one.
    FirstOpen(Option<usize>),
}

/// A region that the last flood filled, and that is cut off from `witness` or else from the margin.
#[derive(Clone, Copy)]
struct Pocket {
    witness: Option<Literal>,
}

pub struct Connectivity {
    home: Home,
    in_margin: Vec<bool>,
    barrier: Barrier,
    flood: Flood,
    /// How much of the trail has been added to the barrier, and how much searched for last exits.
    head: usize,
    exits_head: usize,
    /// Counts calls of `propagate`, so that each tries a cell as an exit only once.
    round: u32,
    tried_in_round: Vec<u32>,
}

impl Connectivity {
    /// The open cells form one group.
    pub fn of_open_cells(layout: Layout) -> Self {
        let barrier = Barrier::round_the_board(layout);
        Self::new(layout, Home::FirstOpen(None), barrier)
    }

    /// Every shaded cell reaches the border through shaded cells.
    pub fn of_shaded_cells_to_border(layout: Layout) -> Self {
        Self::new(layout, Home::Margin, Barrier::empty(layout))
    }

    fn new(layout: Layout, home: Home, barrier: Barrier) -> Self {
        Self {
            home,
            in_margin: layout.margin().collect(),
            barrier,
            flood: Flood::new(layout.padded().area()),
            head: 0,
            exits_head: 0,
            round: 0,
            tried_in_round: vec![0; layout.padded().area()],
        }
    }

    /// The literal that puts a cell in the barrier.
    fn blocked(&self, cell: usize) -> Literal {
        Literal::new(cell, self.home == Home::Margin)
    }

    fn is_cell(&self, literal: Literal) -> bool {
        self.in_margin.get(literal.variable()) == Some(&false)
    }

    fn is_open_cell(&self, literal: Literal) -> bool {
        literal.is_positive() && self.is_cell(literal)
    }

    /// Floods from each side of `exit` in turn, further and further, until one runs dry.
    fn find_pocket(&mut self, exit: usize, largest: usize, trail: &mut Trail) -> Option<Pocket> {
        let mut limit = FIRST_LIMIT;
        while limit <= largest {
            for start in self.barrier.gaps(exit) {
                let drain = |cell: usize| self.in_margin[cell];
                let ran_dry = self.flood.run(&self.barrier, [start, exit], limit, drain);
                trail.work += 2 * self.flood.inside().len() as u64;
                if ran_dry && let Some(pocket) = self.as_pocket(trail) {
                    return Some(pocket);
                }
            }
            limit *= LIMIT_GROWTH;
        }
        None
    }

    /// A flooded region is no pocket if it holds all the open cells that there are.
    fn as_pocket(&self, trail: &Trail) -> Option<Pocket> {
        let Home::FirstOpen(first) = self.home else {
            return Some(Pocket { witness: None });
        };
        let mut literals = trail.literals()[first?..].iter().copied();
        let witness =
            literals.find(|&open| self.is_open_cell(open) && !self.flood.touched(open.variable()));
        witness.is_some().then_some(Pocket { witness })
    }

    /// The oldest proof that the pocket holds a cell of the connected mark.
    fn trapped(&self, trail: &Trail) -> Option<Literal> {
        let cells = self.flood.inside().map(|inside| !self.blocked(inside));
        let age = |&literal: &Literal| {
            select_unpredictable(trail.holds(literal), trail.level_of(literal), usize::MAX)
        };
        cells.min_by_key(age).filter(|&oldest| trail.holds(oldest))
    }

    /// Why the pocket is cut off, with one more cause. Cells that only jut into it play no part.
    fn seal(&self, pocket: Pocket, cause: Literal, trail: &mut Trail) -> Reason {
        let margin_is_home = self.home == Home::Margin;
        let is_beyond =
            |cell: usize| !self.flood.touched(cell) & (margin_is_home | !self.in_margin[cell]);
        let seal = self.flood.rim().filter(|&cell| {
            let [a, b, c, d] = self.barrier.sides(cell);
            !self.in_margin[cell] && is_beyond(a) | is_beyond(b) | is_beyond(c) | is_beyond(d)
        });
        let seal = seal.map(|cell| self.blocked(cell));
        trail.work += 6 * self.flood.inside().len() as u64;
        trail.because(seal.chain([cause]).chain(pocket.witness))
    }

    /// Adds `cell` to the barrier, and with it every pocket that it cuts off.
    fn block(&mut self, cell: usize, trail: &mut Trail) -> Result<(), Conflict> {
        trail.work += 12;
        for _ in 0..self.barrier.add(cell, self.head) {
            let pocket = self.find_pocket(cell, usize::MAX, trail);
            let pocket = pocket.expect("a closed chain has two sides, and home is on only one");
            let reason = self.seal(pocket, self.blocked(cell), trail);
            if let Some(trapped) = self.trapped(trail) {
                return Err(Conflict(!trapped, reason));
            }
            for inside in self.flood.inside() {
                trail.imply(self.blocked(inside), reason)?;
                self.barrier.attach(inside, cell, self.head);
            }
        }
        Ok(())
    }

    /// Keeps the barrier out of a free cell that is the last way out of a pocket.
    fn keep_exit(&mut self, cell: usize, trail: &mut Trail) {
        if trail.is_free(self.blocked(cell)) & self.barrier.is_pinched(cell)
            && std::mem::replace(&mut self.tried_in_round[cell], self.round) != self.round
            && self.barrier.would_close_chain(cell)
            && let Some(pocket) = self.find_pocket(cell, EXIT_LIMIT, trail)
            && let Some(trapped) = self.trapped(trail)
        {
            let reason = self.seal(pocket, trapped, trail);
            trail.settle(!self.blocked(cell), reason);
        }
    }
}

impl Propagator for Connectivity {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        if self.home == Home::FirstOpen(None) {
            let mut literals = trail.literals().iter();
            match literals.position(|&literal| self.is_open_cell(literal)) {
                None => return Ok(()),
                first => self.home = Home::FirstOpen(first),
            }
        }
        let known = trail.literals().len();
        while let Some(&literal) = trail.literals().get(self.head) {
            self.head += 1;
            let cell = literal.variable();
            if self.is_cell(literal)
                && literal == self.blocked(cell)
                && !self.barrier.contains(cell)
            {
                self.block(cell, trail)?;
            }
        }
        self.round += 1;
        while trail.literals().len() == known && self.exits_head < known {
            let literal = trail.literals()[self.exits_head];
            self.exits_head += 1;
            if self.is_cell(literal) {
                trail.work += 8;
                for side in self.barrier.sides(literal.variable()) {
                    self.keep_exit(side, trail);
                }
            }
        }
        Ok(())
    }

    fn backtrack(&mut self, trail: &Trail) {
        let known = trail.literals().len();
        self.head = self.head.min(known);
        if let Home::FirstOpen(first) = &mut self.home
            && first.take_if(|first| *first >= known).is_some()
        {
            self.head = 0;
        }
        self.exits_head = self.exits_head.min(self.head);
        self.barrier.undo_after(self.head);
    }
}
