//! A puzzle as variables, clauses and propagators. Each genre states its rules here.

use super::clauses::Clauses;
use super::trail::{Conflict, Literal, Reason, Trail};
use crate::engine::grid::{Board, Mark, Pos, Size};

/// A rule that would take too many clauses to write down.
pub trait Propagator: Send + Sync {
    /// Draws conclusions from what is new on the trail. It may stop after the first. When it adds
    /// nothing to a full trail, the rule holds.
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict>;

    /// Forgets whatever is no longer on the trail.
    fn backtrack(&mut self, trail: &Trail);
}

/// The first variables say which cells are open, in reading order. They include a margin of
/// shaded cells, so that every real cell has eight neighbours at fixed offsets.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
}

impl Layout {
    pub fn padded(self) -> Size {
        Size::new(self.size.width + 2, self.size.height + 2)
    }

    pub fn open(self, cell: Pos) -> Literal {
        let padded = Pos::new(cell.row + 1, cell.col + 1);
        Literal::new(self.padded().index(padded), true)
    }

    /// True when `cell` has `mark`, which is not blank.
    pub fn marked(self, cell: Pos, mark: Mark) -> Literal {
        Literal::new(self.open(cell).variable(), mark == Mark::Open)
    }

    /// Whether each cell variable lies in the margin.
    pub fn margin(self) -> impl Iterator<Item = bool> {
        let padded = self.padded();
        padded.positions().map(move |at| padded.on_border(at))
    }

    pub fn read(self, trail: &Trail) -> Board {
        Board::from_fn(self.size, |cell| {
            if trail.holds(self.open(cell)) {
                Mark::Open
            } else {
                Mark::Shaded
            }
        })
    }
}

pub struct Model {
    pub layout: Layout,
    /// Until its first restart, the search assumes every variable true, whatever it last was.
    pub hopeful: bool,
    pub(super) trail: Trail,
    pub(super) clauses: Clauses,
    /// Cheapest first.
    pub(super) propagators: Vec<Box<dyn Propagator>>,
    pub(super) impossible: bool,
    scratch: Vec<Literal>,
}

impl Model {
    /// One variable for each cell, held to the marks on `board`.
    pub(super) fn new(board: &Board) -> Self {
        let layout = Layout { size: board.size() };
        let mut model = Self {
            layout,
            hopeful: false,
            trail: Trail::default(),
            clauses: Clauses::default(),
            propagators: Vec::new(),
            impossible: false,
            scratch: Vec::new(),
        };
        for in_margin in layout.margin() {
            let open = model.add_variable();
            if in_margin {
                model.require([!open]);
            }
        }
        for (cell, mark) in board.iter() {
            match mark {
                Mark::Open => model.require([layout.open(cell)]),
                Mark::Shaded => model.require([!layout.open(cell)]),
                Mark::Blank => {}
            }
        }
        model
    }

    pub fn add_variable(&mut self) -> Literal {
        self.clauses.add_variable();
        self.trail.add_variable()
    }

    pub fn add_propagator(&mut self, propagator: impl Propagator + 'static) {
        self.propagators.push(Box::new(propagator));
    }

    /// Whether a literal is already known to be true.
    pub fn holds(&self, literal: Literal) -> bool {
        self.trail.holds(literal)
    }

    /// Demands that at least one of these literals, all of different variables, be true.
    pub fn require(&mut self, clause: impl IntoIterator<Item = Literal>) {
        self.scratch.clear();
        for literal in clause {
            if self.trail.holds(literal) {
                return;
            }
            if self.trail.is_free(literal) {
                self.scratch.push(literal);
            }
        }
        match self.scratch[..] {
            [] => self.impossible = true,
            [fact] => self.trail.settle(fact, Reason::None),
            _ => _ = self.clauses.add(&self.scratch, 0),
        }
    }
}
