//! Where a technique reports what it forces. Its reason is a closure, called only for the one
//! finding that a person will read.

use super::words::{one, several};
use super::{Bits, Evidence, MarkBits, Step, Technique, TechniqueSet};
use crate::engine::grid::{Edge, Mark, Pos};
use crate::engine::puzzle::Genre;

/// Why something is forced, or why a position is impossible.
#[derive(Clone, Debug, Default)]
pub struct Reason {
    /// For a move, a sentence that ", so …" can finish. For a contradiction, a clause with "would".
    pub text: String,
    /// What follows ", so" if the move has both marks.
    pub mixed_move: String,
    pub evidence: Evidence,
}

impl Reason {
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub fn clues(mut self, clues: impl IntoIterator<Item = Pos>) -> Self {
        self.evidence.clues.extend(clues);
        self
    }

    pub fn tint(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.evidence.cells.extend(cells);
        self
    }

    pub fn fences(mut self, fences: impl IntoIterator<Item = Edge>) -> Self {
        self.evidence.fences.extend(fences);
        self
    }

    pub fn mixed_move(mut self, text: impl Into<String>) -> Self {
        self.mixed_move = text.into();
        self
    }

    fn into_step(self, genre: Genre, technique: Technique, marks: Vec<(Pos, Mark)>) -> Step {
        let mark = marks[0].1;
        let conclusion = if marks.iter().any(|&(_, other)| other != mark) {
            self.mixed_move
        } else if marks.len() == 1 {
            format!("the outlined cell must be {}", one(genre, mark))
        } else {
            format!("the outlined cells must be {}", several(genre, mark))
        };
        let mut evidence = self.evidence;
        evidence.clues.sort();
        evidence.clues.dedup();
        evidence
            .cells
            .retain(|&cell| marks.iter().all(|&(outlined, _)| outlined != cell));
        Step {
            technique,
            marks,
            evidence,
            text: format!("{}, so {conclusion}.", self.text),
            what_if: Vec::new(),
        }
    }
}

/// Keeps the easiest finding, and of those the nearest, in words.
pub struct Narrator {
    genre: Genre,
    near: Option<Pos>,
    rank: Option<(Technique, usize)>,
    pub step: Option<Step>,
    pub contradiction: Option<Reason>,
}

impl Narrator {
    pub fn new(genre: Genre, near: Option<Pos>) -> Self {
        Self {
            genre,
            near,
            rank: None,
            step: None,
            contradiction: None,
        }
    }

    #[cold]
    fn offer<const N: usize>(
        &mut self,
        technique: Technique,
        marks: MarkBits<N>,
        why: impl FnOnce() -> Reason,
    ) {
        let distance = |cell| self.near.map_or(0, |near| near.distance(cell));
        let Some(distance) = marks.cells().into_iter().map(distance).min() else {
            return;
        };
        if self.rank.is_none_or(|best| (technique, distance) < best) {
            self.rank = Some((technique, distance));
            self.step = Some(why().into_step(self.genre, technique, marks.list().collect()));
        }
    }
}

/// Everything that one pass over a position finds.
pub struct Findings<'a, const N: usize> {
    wanted: TechniqueSet,
    allowed: MarkBits<N>,
    narrator: Option<&'a mut Narrator>,
    pub forced: MarkBits<N>,
    pub broken: bool,
    /// Work done, roughly in operations on a whole bit set.
    pub effort: usize,
    /// A long pass may break off once `effort` is past this...
    pub budget: usize,
    /// ...and leave its place here, for the next pass over the same position.
    pub bookmark: usize,
}

impl<'a, const N: usize> Findings<'a, N> {
    pub fn new(
        wanted: TechniqueSet,
        allowed: MarkBits<N>,
        narrator: Option<&'a mut Narrator>,
    ) -> Self {
        Self {
            wanted,
            allowed,
            narrator,
            forced: MarkBits::NONE,
            broken: false,
            effort: 0,
            budget: usize::MAX,
            bookmark: 0,
        }
    }

    /// The blank cells that may be marked.
    pub fn allowed(&self) -> Bits<N> {
        self.allowed.cells()
    }

    pub fn wants(&self, technique: Technique) -> bool {
        self.wanted.contains(technique)
    }

    pub fn wants_all(&self, techniques: TechniqueSet) -> bool {
        self.wanted.includes(techniques)
    }

    /// Whether it is enough to report what `techniques` force together, under any of their names.
    pub fn takes_in_bulk(&self, techniques: TechniqueSet) -> bool {
        self.narrator.is_none() && self.wants_all(techniques)
    }

    /// Reports what some techniques force together. See [`Self::takes_in_bulk`].
    pub fn force_in_bulk(&mut self, marks: MarkBits<N>) {
        self.forced.add(marks.shared(self.allowed));
    }

    /// Cells that are already marked are ignored.
    #[inline]
    pub fn force(
        &mut self,
        technique: Technique,
        marks: MarkBits<N>,
        why: impl FnOnce() -> Reason,
    ) {
        if self.wants(technique) {
            let marks = marks.shared(self.allowed);
            self.forced.add(marks);
            if let Some(narrator) = &mut self.narrator {
                narrator.offer(technique, marks, why);
            }
        }
    }

    pub fn refute(&mut self, why: impl FnOnce() -> Reason) {
        self.broken = true;
        if let Some(narrator) = &mut self.narrator {
            narrator.contradiction.get_or_insert_with(why);
        }
    }
}
