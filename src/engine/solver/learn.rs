//! From a conflict to a clause that keeps the search from meeting it again.

use super::clauses::Clauses;
use super::order::Order;
use super::trail::{Conflict, Literal, Reason, Trail};

/// How many reasons deep to look for proof that a literal adds nothing to a clause.
const REDUNDANCY_DEPTH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Unseen,
    /// In the clause, or following from literals that are.
    Covered,
    Needed,
}

pub struct Learner {
    /// All false. The first literal is the only one of its level, and the second has the next
    /// highest.
    pub clause: Vec<Literal>,
    status: Vec<Status>,
    seen: Vec<usize>,
    levels: Vec<usize>,
}

fn literals_of<'a>(reason: &'a Reason, trail: &'a Trail, clauses: &'a Clauses) -> &'a [Literal] {
    match reason {
        Reason::None => &[],
        Reason::Literal(literal) => std::slice::from_ref(literal),
        Reason::Clause(span) => &clauses.get(*span)[1..],
        Reason::Note(span) => trail.note(*span),
    }
}

impl Learner {
    pub fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            status: vec![Status::Unseen; variables],
            seen: Vec::new(),
            levels: Vec::new(),
        }
    }

    /// Replaces literals of the current level by their reasons, newest first, until one is left.
    /// Returns the number of levels in the clause.
    pub fn learn(
        &mut self,
        Conflict(failed, reason): Conflict,
        trail: &mut Trail,
        clauses: &Clauses,
        order: &mut Order,
    ) -> usize {
        self.clause.clear();
        self.clause.push(failed);
        let mut unresolved = self.cover(&[failed], trail, order)
            + self.cover(literals_of(&reason, trail, clauses), trail, order);
        for &literal in trail.literals().iter().rev() {
            if self.status[literal.variable()] != Status::Covered {
                continue;
            }
            if unresolved == 1 {
                self.clause[0] = !literal;
                break;
            }
            let reason = trail.reason(literal);
            unresolved += self.cover(literals_of(&reason, trail, clauses), trail, order);
            unresolved -= 1;
        }
        self.shorten(trail, clauses);
        trail.work += 24 * self.seen.len() as u64;
        for variable in self.seen.drain(..) {
            self.status[variable] = Status::Unseen;
        }
        if let Some(at) = (1..self.clause.len()).max_by_key(|&at| trail.level_of(self.clause[at])) {
            self.clause.swap(1, at);
        }
        self.levels.len() + 1
    }

    /// Adds the literals of earlier levels to the clause, and counts the new ones of this level.
    fn cover(&mut self, literals: &[Literal], trail: &Trail, order: &mut Order) -> usize {
        let mut current = 0;
        for &literal in literals {
            let level = trail.level_of(literal);
            if level > 0 && self.status[literal.variable()] == Status::Unseen {
                self.set_status(literal, Status::Covered);
                order.bump(literal.variable());
                if level == trail.level() {
                    current += 1;
                } else {
                    self.clause.push(literal);
                }
            }
        }
        current
    }

    fn set_status(&mut self, literal: Literal, status: Status) {
        self.status[literal.variable()] = status;
        self.seen.push(literal.variable());
    }

    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) {
        self.levels.clear();
        let levels = self.clause[1..].iter().map(|&at| trail.level_of(at));
        self.levels.extend(levels);
        self.levels.sort_unstable();
        self.levels.dedup();
        for at in (1..self.clause.len()).rev() {
            if self.is_redundant(self.clause[at], REDUNDANCY_DEPTH, trail, clauses) {
                self.clause.swap_remove(at);
            }
        }
    }

    /// Whether all that made `literal` false is covered by the clause.
    fn is_redundant(
        &mut self,
        literal: Literal,
        depth: usize,
        trail: &Trail,
        clauses: &Clauses,
    ) -> bool {
        let reason = trail.reason(literal);
        if depth == 0 || matches!(reason, Reason::None) {
            return false;
        }
        literals_of(&reason, trail, clauses).iter().all(|&cause| {
            let level = trail.level_of(cause);
            if level > 0 && self.status[cause.variable()] == Status::Unseen {
                let follows = self.levels.binary_search(&level).is_ok()
                    && self.is_redundant(cause, depth - 1, trail, clauses);
                let status = if follows {
                    Status::Covered
                } else {
                    Status::Needed
                };
                self.set_status(cause, status);
            }
            level == 0 || self.status[cause.variable()] == Status::Covered
        })
    }
}
