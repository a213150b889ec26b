//! Which variable to assume next: the one most involved in recent conflicts, with the value that
//! it last had.

use super::trail::{Literal, Trail};

/// A conflict adds 1 at first.
const WORTH_OF_A_MENTION: f64 = 0.05;
const DECAY: f64 = 0.9;
const RESCALE_ABOVE: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

/// A binary heap that knows where each variable is, so that one can rise in place.
pub struct Order {
    heap: Vec<u32>,
    places: Vec<u32>,
    activity: Vec<f64>,
    last_value: Vec<bool>,
    increment: f64,
}

impl Order {
    /// Until there are conflicts to go by, the variables most often `mentioned` come first.
    pub fn new(variables: usize, mentioned: &[Literal]) -> Self {
        let mut order = Self {
            heap: (0..variables as u32).collect(),
            places: (0..variables as u32).collect(),
            activity: vec![0.0; variables],
            last_value: vec![false; variables],
            increment: 1.0,
        };
        for literal in mentioned {
            order.activity[literal.variable()] += WORTH_OF_A_MENTION;
        }
        for variable in 0..variables {
            order.rise(variable as u32, variable);
        }
        order
    }

    pub fn next(&mut self, trail: &mut Trail) -> Option<Literal> {
        if trail.literals().len() == trail.variables() {
            return None;
        }
        loop {
            trail.work += 16;
            let variable = self.pop()?;
            let literal = Literal::new(variable, self.last_value[variable]);
            if trail.is_free(literal) {
                return Some(literal);
            }
        }
    }

    pub fn most_active(&self, literals: impl Iterator<Item = Literal>) -> Option<Literal> {
        let activity = |literal: &Literal| self.activity[literal.variable()];
        literals.max_by(|a, b| activity(a).total_cmp(&activity(b)))
    }

    pub fn prefer(&mut self, literal: Literal) {
        self.last_value[literal.variable()] = literal.is_positive();
    }

    /// Takes back a literal that is no longer on the trail.
    pub fn release(&mut self, literal: Literal) {
        let variable = literal.variable();
        self.last_value[variable] = literal.is_positive();
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.increment;
        if self.places[variable] != ABSENT {
            self.rise(variable as u32, self.places[variable] as usize);
        }
    }

    /// Makes every earlier bump count for less than those to come.
    pub fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > RESCALE_ABOVE {
            self.increment /= RESCALE_ABOVE;
            for activity in &mut self.activity {
                *activity /= RESCALE_ABOVE;
            }
        }
    }

    fn pop(&mut self) -> Option<usize> {
        let top = *self.heap.first()?;
        let last = self.heap.pop()?;
        if last != top {
            self.sink(last);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    fn outranks(&self, a: u32, b: u32) -> bool {
        self.activity[a as usize] > self.activity[b as usize]
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = place as u32;
    }

    fn rise(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.outranks(variable, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    fn sink(&mut self, variable: u32) {
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2);
            let go_right = right.is_some_and(|&right| self.outranks(right, left));
            let child = 2 * place + 1 + usize::from(go_right);
            if !self.outranks(self.heap[child], variable) {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }
}
