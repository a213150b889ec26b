//! Where a technique reports what it forces. Its reason is a closure, called only for a
//! finding that a person may read.

use super::{Bits, MarkBits, Reason, Step, Technique, TechniqueSet};
use crate::engine::grid::Pos;

/// Keeps the easiest finding, and of those the nearest, with its reason.
#[derive(Default)]
pub struct BestFinding {
    near: Option<Pos>,
    rank: Option<(Technique, usize)>,
    pub step: Option<Step>,
    pub contradiction: Option<Reason>,
}

impl BestFinding {
    pub fn new(near: Option<Pos>) -> Self {
        Self {
            near,
            ..Self::default()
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
            let step = Step::new(technique, marks.list().collect(), why());
            let evidence = &mut self.step.insert(step).evidence;
            evidence.clues.sort();
            evidence.clues.dedup();
            evidence.cells.retain(|&cell| !marks.cells().contains(cell));
        }
    }
}

/// Everything that one pass over a board finds.
pub struct Findings<'a, const N: usize> {
    wanted: TechniqueSet,
    allowed: MarkBits<N>,
    best: Option<&'a mut BestFinding>,
    pub forced: MarkBits<N>,
    pub broken: bool,
    /// Work done, roughly in operations on a whole bit set.
    pub effort: usize,
}

impl<'a, const N: usize> Findings<'a, N> {
    pub fn new(
        wanted: TechniqueSet,
        allowed: MarkBits<N>,
        best: Option<&'a mut BestFinding>,
    ) -> Self {
        Self {
            wanted,
            allowed,
            best,
            forced: MarkBits::NONE,
            broken: false,
            effort: 0,
        }
    }

    /// The blank cells that may be marked.
    pub fn allowed(&self) -> Bits<N> {
        self.allowed.cells()
    }

    pub fn wants(&self, technique: Technique) -> bool {
        self.wanted.contains(technique)
    }

    pub fn wants_any(&self, techniques: TechniqueSet) -> bool {
        self.wanted.meets(techniques)
    }

    pub fn wants_all(&self, techniques: TechniqueSet) -> bool {
        self.wanted.includes(techniques)
    }

    /// Whether it is enough to report what `techniques` force together, under any of their names.
    pub fn takes_in_bulk(&self, techniques: TechniqueSet) -> bool {
        self.best.is_none() && self.wants_all(techniques)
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
            if let Some(best) = &mut self.best {
                best.offer(technique, marks, why);
            }
        }
    }

    pub fn refute(&mut self, why: impl FnOnce() -> Reason) {
        self.broken = true;
        if let Some(best) = &mut self.best {
            best.contradiction.get_or_insert_with(why);
        }
    }
}
