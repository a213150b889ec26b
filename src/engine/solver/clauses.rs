//! Clauses, given and learnt, each watched at two of its literals.

use super::trail::{Conflict, Literal, Reason, Span, Trail};

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it holds, the clause need not be read.
    blocker: Literal,
    clause: Span,
}

struct Entry {
    span: Span,
    /// How many levels a learnt clause drew on: the fewer, the more use it is. 0 is never dropped.
    glue: usize,
}

#[derive(Default)]
pub struct Clauses {
    literals: Vec<Literal>,
    entries: Vec<Entry>,
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been propagated.
    head: usize,
}

impl Clauses {
    pub fn add_variable(&mut self) {
        self.watches.extend([Vec::new(), Vec::new()]);
    }

    /// The literals of every clause, end to end.
    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn get(&self, span: Span) -> &[Literal] {
        &self.literals[span.range()]
    }

    /// Watches the first two literals, which must be the last to have become false, if they are.
    pub fn add(&mut self, clause: &[Literal], glue: usize) -> Reason {
        let [first, second, ..] = *clause else {
            return Reason::None;
        };
        let span = Span::append(&mut self.literals, clause.iter().copied());
        self.entries.push(Entry { span, glue });
        for (watched, blocker) in [(first, second), (second, first)] {
            let clause = span;
            self.watches[watched.index()].push(Watch { blocker, clause });
        }
        Reason::Clause(span)
    }

    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        while let Some(&literal) = trail.literals().get(self.head) {
            self.head += 1;
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            trail.work += 8 + watches.len() as u64;
            let outcome = self.visit(!literal, &mut watches, trail);
            self.watches[(!literal).index()] = watches;
            outcome?;
        }
        Ok(())
    }

    /// Moves each watch off a literal that has become false, or else applies its clause.
    fn visit(
        &mut self,
        falsified: Literal,
        watches: &mut Vec<Watch>,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let mut next = 0;
        while let Some(watch) = watches.get_mut(next) {
            next += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            if watch.clause.range().len() == 2 {
                trail.imply(watch.blocker, Reason::Literal(falsified))?;
                continue;
            }
            let clause = &mut self.literals[watch.clause.range()];
            trail.work += 4 + clause.len() as u64 / 8;
            if clause[0] == falsified {
                clause.swap(0, 1);
            }
            watch.blocker = clause[0];
            if trail.holds(clause[0]) {
                continue;
            }
            match (2..clause.len()).find(|&at| !trail.holds(!clause[at])) {
                Some(at) => {
                    clause.swap(1, at);
                    next -= 1;
                    self.watches[clause[1].index()].push(watches.swap_remove(next));
                }
                None => trail.imply(clause[0], Reason::Clause(watch.clause))?,
            }
        }
        Ok(())
    }

    pub fn backtrack(&mut self, trail: &Trail) {
        self.head = self.head.min(trail.literals().len());
    }

    /// Drops the less useful half of the learnt clauses, and all that the facts have settled.
    /// The trail must be fully propagated, and hold no assumption.
    pub fn forget(&mut self, trail: &mut Trail) {
        let literals = std::mem::take(&mut self.literals);
        let mut entries = std::mem::take(&mut self.entries);
        trail.work += 2 * literals.len() as u64;
        entries.reverse();
        entries.sort_by_key(|entry| entry.glue);
        let kept = entries.partition_point(|entry| entry.glue <= 2);
        entries.truncate(kept.midpoint(entries.len()));
        self.watches.fill(Vec::new());
        let mut clause = Vec::new();
        for Entry { span, glue } in entries.into_iter().rev() {
            let old = &literals[span.range()];
            if !old.iter().any(|&literal| trail.holds(literal)) {
                clause.clear();
                clause.extend(old.iter().filter(|&&literal| trail.is_free(literal)));
                self.add(&clause, glue);
            }
        }
    }
}
