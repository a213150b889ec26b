//! Cave's rules for the exact solver.
//!
//! Each arm of a number has a variable for each length that it could reach. Learnt clauses can
//! then speak of "sees at least three upwards", whichever cells made it so.

use std::ops::Range;

use crate::engine::grid::{Direction, Pos};
use crate::engine::puzzle::Puzzle;
use crate::engine::solver::{Conflict, Connectivity, Literal, Model, Propagator, Trail};

pub fn constrain(model: &mut Model, puzzle: &Puzzle) {
    let layout = model.layout;
    forbid_chequers(model);
    let mut sums = Sums::default();
    for (cell, number) in puzzle.numbers() {
        sums.add(model, cell, number);
    }
    model.add_propagator(sums);
    model.add_propagator(Connectivity::of_shaded_cells_to_border(layout));
}

/// Connectivity implies this, but only once a long chain has closed.
fn forbid_chequers(model: &mut Model) {
    let layout = model.layout;
    for row in 1..layout.size.height {
        for col in 1..layout.size.width {
            let [a, b, c, d] = [(1, 1), (1, 0), (0, 1), (0, 0)]
                .map(|(up, left)| layout.open(Pos::new(row - up, col - left)));
            model.require([a, !b, !c, d]);
            model.require([!a, b, c, !d]);
        }
    }
}

/// True when an arm is at least `length` cells long.
#[derive(Clone, Copy)]
struct Reach {
    literal: Literal,
    length: usize,
}

/// The reaches at which an arm could end, shortest first. The first is certain.
type Stops = Range<usize>;

struct Number {
    arms: [Stops; 4],
    /// The sum of its arms.
    total: usize,
    waiting: bool,
}

/// Keeps the four arms of each number adding up.
#[derive(Default)]
struct Sums {
    numbers: Vec<Number>,
    reaches: Vec<Reach>,
    /// The number that each variable belongs to.
    owners: Vec<Option<u32>>,
    waiting: Vec<usize>,
    head: usize,
}

impl Sums {
    fn add(&mut self, model: &mut Model, cell: Pos, number: usize) {
        let Some(total) = number.checked_sub(1) else {
            return model.require([]);
        };
        let arms = Direction::ALL.map(|direction| self.add_arm(model, cell, direction, total));
        self.waiting.push(self.numbers.len());
        self.numbers.push(Number {
            arms,
            total,
            waiting: true,
        });
    }

    fn add_arm(&mut self, model: &mut Model, from: Pos, way: Direction, most: usize) -> Stops {
        let layout = model.layout;
        let start = self.reaches.len();
        let mut last = Reach {
            literal: layout.open(from),
            length: 0,
        };
        for cell in layout.size.ray(from, way) {
            let open = layout.open(cell);
            if last.length == most || model.holds(!open) {
                model.require([!last.literal, !open]);
                break;
            }
            // An arm cannot end just before a cell that is known to be open.
            if !model.holds(open) {
                self.reaches.push(last);
                let further = model.add_variable();
                model.require([!further, last.literal]);
                model.require([!further, open]);
                model.require([further, !last.literal, !open]);
                self.owners.resize(further.variable(), None);
                self.owners.push(Some(self.numbers.len() as u32));
                last.literal = further;
            }
            last.length += 1;
        }
        self.reaches.push(last);
        start..self.reaches.len()
    }

    /// Each arm must make up what the others cannot, and leave room for what they have.
    fn balance(&self, number: &Number, trail: &mut Trail) -> Result<(), Conflict> {
        let arms = number.arms.each_ref().map(|arm| &self.reaches[arm.clone()]);
        let bounds = arms.map(|arm| Bounds::of(arm, trail));
        let least: usize = bounds.iter().map(|bounds| bounds.least.length).sum();
        let most: usize = bounds.iter().map(|bounds| bounds.most).sum();
        trail.work += 16 + (most - least) as u64;
        for (index, (arm, own)) in arms.into_iter().zip(bounds).enumerate() {
            let others = [1, 2, 3].map(|turn| bounds[(index + turn) % 4]);
            let (others_least, others_most) = (least - own.least.length, most - own.most);
            if own.most + others_least > number.total {
                let too_long = |reach: &&Reach| reach.length + others_least > number.total;
                if let Some(reach) = arm.iter().find(too_long) {
                    let reason = trail.because(others.map(|other| other.least.literal));
                    trail.imply(!reach.literal, reason)?;
                }
            }
            if own.least.length + others_most < number.total {
                let long_enough = |reach: &&Reach| reach.length + others_most >= number.total;
                // With no length long enough, the number's own cell would have to be wall.
                let needed = arm.iter().find(long_enough);
                let needed = needed.map_or(!arm[0].literal, |reach| reach.literal);
                let reason = trail.because(others.iter().filter_map(|other| other.stop));
                trail.imply(needed, reason)?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Bounds {
    least: Reach,
    most: usize,
    /// What keeps the arm from being longer than `most`, unless the puzzle itself does.
    stop: Option<Literal>,
}

impl Bounds {
    fn of(arm: &[Reach], trail: &Trail) -> Self {
        let is_reached = |reach: &&Reach| trail.holds(reach.literal);
        let is_possible = |reach: &&Reach| !trail.holds(!reach.literal);
        let shortest = arm[1..].iter().take_while(is_reached).count();
        let longest = shortest + arm[shortest + 1..].iter().take_while(is_possible).count();
        Self {
            least: arm[shortest],
            most: arm[longest].length,
            stop: arm.get(longest + 1).map(|reach| !reach.literal),
        }
    }
}

impl Propagator for Sums {
    fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        for literal in &trail.literals()[self.head..] {
            if let Some(&Some(owner)) = self.owners.get(literal.variable())
                && !std::mem::replace(&mut self.numbers[owner as usize].waiting, true)
            {
                self.waiting.push(owner as usize);
            }
        }
        self.head = trail.literals().len();
        while trail.literals().len() == self.head
            && let Some(index) = self.waiting.pop()
        {
            self.numbers[index].waiting = false;
            self.balance(&self.numbers[index], trail)?;
        }
        Ok(())
    }

    fn backtrack(&mut self, trail: &Trail) {
        self.head = self.head.min(trail.literals().len());
        for index in self.waiting.drain(..) {
            self.numbers[index].waiting = false;
        }
    }
}
