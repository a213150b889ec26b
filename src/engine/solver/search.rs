//! Conflict-driven search: assume, propagate, and learn a clause from each dead end.

use super::learn::Learner;
use super::model::Model;
use super::order::Order;
use super::trail::{Conflict, Literal};
use crate::engine::grid::{Board, Mark, Pos};

/// Conflicts between restarts, as a multiple of the Luby sequence.
const RESTART_UNIT: u64 = 256;
/// How many literals may be learnt before the first clear-out, and how many more each time after.
const LEARNING_ROOM: usize = 40_000;
const LEARNING_ROOM_GROWTH: usize = 10_000;

pub enum Outcome {
    Answer(Board),
    NoMoreAnswers,
    Paused,
}

pub struct Search {
    model: Model,
    order: Order,
    learner: Learner,
    /// Assumed before all else, so that what is learnt holds without it.
    goal: Option<Literal>,
    restarts: u64,
    conflicts_until_restart: u64,
    learning_room: usize,
    forget_at_volume: usize,
}

impl Search {
    pub fn new(model: Model) -> Self {
        let variables = model.trail.variables();
        Self {
            order: Order::new(variables, model.clauses.literals()),
            learner: Learner::new(variables),
            goal: None,
            restarts: 0,
            conflicts_until_restart: RESTART_UNIT,
            learning_room: LEARNING_ROOM,
            forget_at_volume: model.clauses.literals().len() + LEARNING_ROOM,
            model,
        }
    }

    pub fn work(&self) -> u64 {
        self.model.trail.work
    }

    /// Until the next call, an answer has to have this mark.
    pub fn demand(&mut self, cell: Pos, mark: Mark) {
        self.drop_assumptions();
        self.goal = Some(self.model.layout.marked(cell, mark));
    }

    /// Tries these marks first, until a conflict speaks against them.
    pub fn prefer(&mut self, marks: impl Iterator<Item = (Pos, Mark)>) {
        self.drop_assumptions();
        self.model.hopeful = false;
        for (cell, mark) in marks {
            self.order.prefer(self.model.layout.marked(cell, mark));
        }
    }

    /// With none to drop, the propagators may have work waiting that going back would lose.
    fn drop_assumptions(&mut self) {
        if self.model.trail.level() > 0 {
            self.backtrack(0);
        }
    }

    /// Looks for an answer that it has not given yet, for about `work` units of effort.
    pub fn run(&mut self, work: u64) -> Outcome {
        let pause_at = self.model.trail.work + work;
        while !self.model.impossible {
            if self.model.trail.work >= pause_at {
                return Outcome::Paused;
            }
            if let Err(conflict) = self.propagate() {
                self.resolve(conflict);
            } else if self.goal.is_some_and(|goal| self.model.holds(!goal)) {
                break;
            } else if self.conflicts_until_restart == 0 {
                self.restart();
            } else if let Some(literal) = self.next_assumption() {
                self.model.trail.assume(literal);
            } else {
                let answer = self.model.layout.read(&self.model.trail);
                self.exclude_answer();
                return Outcome::Answer(answer);
            }
        }
        Outcome::NoMoreAnswers
    }

    /// Runs every rule until none adds anything, going back to the cheapest after each gain.
    fn propagate(&mut self) -> Result<(), Conflict> {
        let Model {
            trail,
            clauses,
            propagators,
            ..
        } = &mut self.model;
        'gained: loop {
            clauses.propagate(trail)?;
            let known = trail.literals().len();
            for propagator in propagators.iter_mut() {
                propagator.propagate(trail)?;
                if trail.literals().len() > known {
                    continue 'gained;
                }
            }
            return Ok(());
        }
    }

    /// Connectivity is judged from an open cell, so the first free choice makes sure of one.
    fn next_assumption(&mut self) -> Option<Literal> {
        let Model { layout, trail, .. } = &mut self.model;
        if trail.level() <= usize::from(self.goal.is_some()) {
            if let Some(goal) = self.goal.filter(|&goal| trail.is_free(goal)) {
                return Some(goal);
            }
            let cells = layout.size.positions().map(|cell| layout.open(cell));
            if !cells.clone().any(|open| trail.holds(open)) {
                trail.work += layout.size.area() as u64;
                return self
                    .order
                    .most_active(cells.filter(|&open| trail.is_free(open)));
            }
        }
        let literal = self.order.next(trail)?;
        let hopeful = self.model.hopeful && self.restarts == 0;
        Some(Literal::new(
            literal.variable(),
            hopeful || literal.is_positive(),
        ))
    }

    fn resolve(&mut self, conflict: Conflict) {
        let Model { trail, clauses, .. } = &mut self.model;
        if trail.level() == 0 {
            self.model.impossible = true;
            return;
        }
        let glue = self
            .learner
            .learn(conflict, trail, clauses, &mut self.order);
        self.order.decay();
        self.conflicts_until_restart = self.conflicts_until_restart.saturating_sub(1);
        self.apply_lesson(glue);
    }

    /// An answer follows from its assumptions, so any other answer differs in one of them.
    fn exclude_answer(&mut self) {
        let assumptions = self.model.trail.assumptions();
        self.learner.clause = assumptions.rev().map(|literal| !literal).collect();
        if self.learner.clause.is_empty() {
            self.model.impossible = true;
        } else {
            self.apply_lesson(0);
        }
    }

    /// Goes back to the earliest point at which the learner's clause forces its first literal.
    fn apply_lesson(&mut self, glue: usize) {
        let second = self.learner.clause.get(1);
        self.backtrack(second.map_or(0, |&literal| self.model.trail.level_of(literal)));
        let reason = self.model.clauses.add(&self.learner.clause, glue);
        self.model.trail.settle(self.learner.clause[0], reason);
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.conflicts_until_restart = RESTART_UNIT * luby(self.restarts + 1);
        let Model { trail, clauses, .. } = &mut self.model;
        if clauses.literals().len() > self.forget_at_volume {
            clauses.forget(trail);
            self.learning_room += LEARNING_ROOM_GROWTH;
            self.forget_at_volume = clauses.literals().len() + self.learning_room;
        }
    }

    fn backtrack(&mut self, level: usize) {
        let trail = &mut self.model.trail;
        trail.backtrack(level, |literal| self.order.release(literal));
        self.model.clauses.backtrack(trail);
        for propagator in &mut self.model.propagators {
            propagator.backtrack(trail);
        }
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ..., counting terms from 1.
fn luby(term: u64) -> u64 {
    let power = 1 << term.ilog2();
    if term + 1 == 2 * power {
        power
    } else {
        luby(term + 1 - power)
    }
}
