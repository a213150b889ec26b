//! Runs one genre's techniques on boards of one width of bit set, cheapest first.

use super::connect::connect;
use super::findings::Narrator;
use super::{BitBoard, Bits, Findings, MarkBits, Outcome, Technique, TechniqueSet, Tier};
use crate::engine::grid::{Clue, Mark, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// A genre's clues and techniques. Each technique reads a position and reports to `out`; where it
/// is given the `changed` cells, it may skip whatever they cannot affect.
pub trait Logic<const N: usize>: Clone + Send + Sync + 'static {
    const GENRE: Genre;
    /// Whether shaded cells have to reach the border.
    const ANCHORED: bool;

    fn new(size: Size) -> Self;

    fn clue(&self, at: Pos) -> Option<Clue>;

    fn set_clue(&mut self, at: Pos, clue: Option<Clue>);

    /// The cells that are open from the start.
    fn givens(&self) -> Bits<N>;

    /// The cells whose marks in `answer` fix the clue at `at`.
    fn support(&self, at: Pos, answer: MarkBits<N>) -> Bits<N>;

    /// All that one clue implies.
    fn count(&self, position: &BitBoard<N>, changed: Bits<N>, out: &mut Findings<N>);

    /// The genre's other rungs below `connect`.
    fn local(&self, position: &BitBoard<N>, changed: Bits<N>, out: &mut Findings<N>);

    /// The expert tier. The stages before it have nothing left to mark.
    fn patterns(&self, position: &BitBoard<N>, out: &mut Findings<N>);
}

/// Techniques that are tried in one pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TechniqueGroup {
    Count,
    Local,
    Connect,
    Patterns,
}

impl TechniqueGroup {
    pub const ALL: [Self; 4] = [Self::Count, Self::Local, Self::Connect, Self::Patterns];
}

/// What a run may use.
#[derive(Clone, Copy)]
pub struct Scope<const N: usize> {
    pub set: TechniqueSet,
    /// The marks that it may make.
    pub allowed: MarkBits<N>,
    /// It counts as finished once these are all marked.
    pub goal: Bits<N>,
    /// Marks that are not worth supposing, since an answer has them.
    pub answer: MarkBits<N>,
    /// It stalls once the reasoner's effort passes this, and can be resumed.
    pub limit: u64,
}

/// How far what-ifs have got on their way round the board.
#[derive(Clone, Copy)]
pub struct Sweep<const N: usize> {
    untried: Bits<N>,
    /// Marks that lead to no contradiction from the present position.
    harmless: MarkBits<N>,
}

impl<const N: usize> Sweep<N> {
    pub fn new() -> Self {
        Self {
            untried: Bits::EMPTY,
            harmless: MarkBits::NONE,
        }
    }
}

#[derive(Clone)]
pub struct Reasoner<L, const N: usize> {
    pub logic: L,
    pub cells: Bits<N>,
    /// An answer, if one is known.
    pub answer: MarkBits<N>,
    /// Work done, roughly in operations on a word.
    pub effort: u64,
}

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    /// What a probe may use to reach its contradiction.
    pub const BASICS: TechniqueSet = TechniqueSet::tier(L::GENRE, Tier::Hard);
    /// The sets that never lose a deduction by knowing more. Part of a tier may: a pattern can
    /// turn into one that the set lacks.
    pub const MONOTONE: [TechniqueSet; 6] = [
        TechniqueSet::tier(L::GENRE, Tier::Easy),
        TechniqueSet::tier(L::GENRE, Tier::Medium),
        Self::BASICS,
        Self::BASICS.with(Technique::WhatIf),
        TechniqueSet::tier(L::GENRE, Tier::Expert),
        TechniqueSet::tier(L::GENRE, Tier::Master),
    ];
    const STAGES: [TechniqueSet; 4] = [
        TechniqueSet::new_in(L::GENRE, Tier::Easy),
        TechniqueSet::new_in(L::GENRE, Tier::Medium).with(Technique::Linear),
        TechniqueSet::new_in(L::GENRE, Tier::Hard),
        TechniqueSet::new_in(L::GENRE, Tier::Expert),
    ];

    pub fn new(puzzle: &Puzzle) -> Self {
        let mut logic = L::new(puzzle.size());
        for (at, clue) in puzzle.clues() {
            logic.set_clue(at, Some(clue));
        }
        Self {
            logic,
            cells: puzzle.size().positions().collect(),
            answer: MarkBits::NONE,
            effort: 0,
        }
    }

    pub fn position(&self, mut marks: MarkBits<N>) -> BitBoard<N> {
        marks.open |= self.logic.givens();
        BitBoard::new(self.cells, marks)
    }

    /// The whole board, with no limit. A what-if can find whatever the rungs inside it can, so it
    /// brings them with it.
    pub fn scope(&self, set: TechniqueSet) -> Scope<N> {
        let probing = set.contains(Technique::WhatIf);
        Scope {
            set: if probing { set | Self::BASICS } else { set },
            allowed: MarkBits::either(self.cells),
            goal: self.cells,
            answer: self.answer,
            limit: u64::MAX,
        }
    }

    /// One pass of one stage. It marks nothing.
    #[inline]
    pub fn scan<'a>(
        &mut self,
        stage: TechniqueGroup,
        position: &mut BitBoard<N>,
        scope: &Scope<N>,
        narrator: Option<&'a mut Narrator>,
    ) -> Findings<'a, N> {
        let mut out = Findings::new(scope.set, scope.allowed.within(position.blank), narrator);
        if !scope.set.meets(Self::STAGES[stage as usize]) {
            return out;
        }
        let changed = match position.unseen.get_mut(stage as usize) {
            Some(unseen) => std::mem::replace(unseen, Bits::EMPTY),
            None => self.cells,
        };
        match stage {
            TechniqueGroup::Count => self.logic.count(position, changed, &mut out),
            TechniqueGroup::Local => self.logic.local(position, changed, &mut out),
            TechniqueGroup::Connect => {
                connect(L::GENRE, Mark::Open, position, changed, &mut out);
                if L::ANCHORED && !out.broken {
                    connect(L::GENRE, Mark::Shaded, position, changed, &mut out);
                }
            }
            TechniqueGroup::Patterns => {
                let left = scope.limit.saturating_sub(self.effort) / N as u64;
                out.budget = usize::try_from(left).unwrap_or(usize::MAX);
                out.bookmark = position.bookmark;
                self.logic.patterns(position, &mut out);
                position.bookmark = out.bookmark;
            }
        }
        self.effort += ((out.effort + 100) * N) as u64;
        out
    }

    /// Marks cells until the techniques have nothing more to say, what-ifs aside.
    pub fn propagate(&mut self, position: &mut BitBoard<N>, scope: &Scope<N>) -> Outcome {
        'marked: while self.effort <= scope.limit {
            let full = position.blank.is_empty();
            if !full && !position.blank.meets(scope.goal) {
                return Outcome::Finished;
            }
            for stage in TechniqueGroup::ALL {
                if full && stage == TechniqueGroup::Patterns {
                    return Outcome::Finished;
                }
                let found = self.scan(stage, position, scope, None);
                if found.broken {
                    return Outcome::Broken;
                }
                let MarkBits { open, shaded } = found.forced;
                if !(open | shaded).is_empty() {
                    // If a cell is forced both ways, either mark goes on to break a rule.
                    position.play(MarkBits {
                        open,
                        shaded: shaded - open,
                    });
                    continue 'marked;
                }
            }
            break;
        }
        Outcome::Stalled
    }

    /// Marks cells until the techniques have nothing more to say.
    pub fn settle(
        &mut self,
        position: &mut BitBoard<N>,
        scope: &Scope<N>,
        sweep: &mut Sweep<N>,
    ) -> Outcome {
        loop {
            let outcome = self.propagate(position, scope);
            if outcome != Outcome::Stalled || !scope.set.contains(Technique::WhatIf) {
                return outcome;
            }
            let Some(forced) = self.probe(position, scope, sweep) else {
                return Outcome::Stalled;
            };
            position.play(forced);
            sweep.harmless = MarkBits::NONE;
        }
    }

    /// A mark whose opposite leads to a contradiction.
    pub fn probe(
        &mut self,
        position: &BitBoard<N>,
        scope: &Scope<N>,
        sweep: &mut Sweep<N>,
    ) -> Option<MarkBits<N>> {
        let inner = self.scope(Self::BASICS);
        let blank = position.blank & scope.allowed.cells();
        sweep.harmless.add(scope.answer);
        for lap in [blank & sweep.untried, blank - sweep.untried] {
            sweep.untried = lap;
            for cell in lap {
                for mark in [Mark::Shaded, Mark::Open] {
                    if sweep.harmless.of(mark).contains(cell)
                        || !scope.allowed.of(mark.opposite()).contains(cell)
                    {
                        continue;
                    }
                    if self.effort > scope.limit {
                        return None;
                    }
                    let mut trial = position.supposing(cell, mark);
                    if self.propagate(&mut trial, &inner) == Outcome::Broken {
                        return Some(MarkBits::all(mark.opposite(), Bits::single(cell)));
                    }
                    // What follows from a harmless mark cannot lead further than that did.
                    sweep.harmless.add(trial.marks);
                }
                sweep.untried.set(cell, false);
            }
        }
        None
    }
}
