//! What the search has assumed and deduced so far, and why.

use std::ops::Not;

/// A variable, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(u32);

impl Literal {
    pub const fn new(variable: usize, holds: bool) -> Self {
        Self((variable as u32) << 1 | !holds as u32)
    }

    pub const fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub const fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// A place in a table with two entries for each variable.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A stretch of a list of literals.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn append(list: &mut Vec<Literal>, literals: impl IntoIterator<Item = Literal>) -> Self {
        let start = list.len() as u32;
        list.extend(literals);
        let end = list.len() as u32;
        Self { start, end }
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Where to find the false literals that left a literal no choice.
#[derive(Clone, Copy, Debug)]
pub enum Reason {
    /// An assumption, or a fact of the puzzle.
    None,
    Literal(Literal),
    Clause(Span),
    /// Written on the trail by a propagator.
    Note(Span),
}

/// A false literal, and the reason why it should be true.
#[derive(Clone, Copy, Debug)]
pub struct Conflict(pub Literal, pub Reason);

/// The lengths of the trail's lists just before an assumption.
struct Checkpoint {
    literals: usize,
    notes: usize,
}

#[derive(Default)]
pub struct Trail {
    /// The true literals, oldest first.
    literals: Vec<Literal>,
    is_true: Vec<bool>,
    levels: Vec<u32>,
    reasons: Vec<Reason>,
    notes: Vec<Literal>,
    checkpoints: Vec<Checkpoint>,
    /// Effort so far, in units of roughly one memory access. It stands in for a clock.
    pub work: u64,
}

impl Trail {
    pub fn add_variable(&mut self) -> Literal {
        self.is_true.extend([false; 2]);
        self.levels.push(0);
        self.reasons.push(Reason::None);
        Literal::new(self.variables() - 1, true)
    }

    pub fn variables(&self) -> usize {
        self.levels.len()
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    pub fn is_free(&self, literal: Literal) -> bool {
        !(self.holds(literal) | self.holds(!literal))
    }

    /// How many assumptions stand.
    pub fn level(&self) -> usize {
        self.checkpoints.len()
    }

    /// How many assumptions stood when this literal was settled.
    pub fn level_of(&self, literal: Literal) -> usize {
        self.levels[literal.variable()] as usize
    }

    pub fn reason(&self, literal: Literal) -> Reason {
        self.reasons[literal.variable()]
    }

    pub fn assumptions(&self) -> impl DoubleEndedIterator<Item = Literal> {
        self.checkpoints.iter().map(|at| self.literals[at.literals])
    }

    pub fn assume(&mut self, literal: Literal) {
        self.checkpoints.push(Checkpoint {
            literals: self.literals.len(),
            notes: self.notes.len(),
        });
        self.settle(literal, Reason::None);
    }

    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!literal) {
            return Err(Conflict(literal, reason));
        }
        if !self.holds(literal) {
            self.settle(literal, reason);
        }
        Ok(())
    }

    /// Makes a free literal true.
    pub fn settle(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        self.levels[literal.variable()] = self.level() as u32;
        self.reasons[literal.variable()] = reason;
        self.literals.push(literal);
    }

    /// Records true literals as the reason for what they imply.
    pub fn because(&mut self, causes: impl IntoIterator<Item = Literal>) -> Reason {
        let negated = causes.into_iter().map(Not::not);
        Reason::Note(Span::append(&mut self.notes, negated))
    }

    pub fn note(&self, span: Span) -> &[Literal] {
        &self.notes[span.range()]
    }

    /// Keeps the first `level` assumptions and what follows from them.
    pub fn backtrack(&mut self, level: usize, mut freed: impl FnMut(Literal)) {
        let Some(checkpoint) = self.checkpoints.get(level) else {
            return;
        };
        for literal in self.literals.drain(checkpoint.literals..) {
            self.is_true[literal.index()] = false;
            freed(literal);
        }
        self.notes.truncate(checkpoint.notes);
        self.checkpoints.truncate(level);
    }
}
