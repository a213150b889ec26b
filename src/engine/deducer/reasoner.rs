//! Runs one genre's techniques on boards of one width of bit set, cheapest first.

use std::mem;

use super::findings::{BestFinding, Move};
use super::{
    Allowance, BitBoard, Bits, Findings, Logic, MarkBits, Outcome, Reason, Technique, TechniqueSet,
    Tier,
};
use crate::engine::grid::{Mark, Pos, Size};

/// The tiers that have finders. Each is tried in one pass, once those before it find nothing.
pub const PASSES: [Tier; 4] = [Tier::Easy, Tier::Medium, Tier::Hard, Tier::Expert];

/// Cells are near each other within this many rows and columns.
const NEARBY: usize = 12;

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
pub struct ProbeProgress<const N: usize> {
    untried: Bits<N>,
    /// Marks that lead to no contradiction from the present board.
    harmless: MarkBits<N>,
}

impl<const N: usize> ProbeProgress<N> {
    pub fn new() -> Self {
        Self {
            untried: Bits::EMPTY,
            harmless: MarkBits::NONE,
        }
    }
}

#[derive(Clone)]
pub struct Reasoner<L, const N: usize> {
    pub clues: L,
    pub size: Size,
    pub cells: Bits<N>,
    /// An answer, if one is known.
    pub answer: MarkBits<N>,
    pub allowance: Option<Allowance>,
    /// The cells of the what-ifs in the last whole run under the allowance. They tend to serve again.
    pub refuted: Bits<N>,
    /// Work done, roughly in operations on a word.
    pub effort: u64,
}

impl<L: Logic<N>, const N: usize> Reasoner<L, N> {
    /// What a probe may use to reach its contradiction.
    pub const BASICS: TechniqueSet = L::REPERTOIRE.up_to_tier(Tier::Hard);
    /// The sets that never lose a deduction by knowing more. Part of a tier may: a pattern can
    /// turn into one that the set lacks.
    pub const MONOTONE: [TechniqueSet; 6] = [
        L::REPERTOIRE.up_to_tier(Tier::Easy),
        L::REPERTOIRE.up_to_tier(Tier::Medium),
        Self::BASICS,
        Self::BASICS.with(Technique::WHAT_IF),
        L::REPERTOIRE.up_to_tier(Tier::Expert),
        L::REPERTOIRE.up_to_tier(Tier::Master),
    ];
    const IN_PASS: [TechniqueSet; 4] = [
        Self::in_pass(Tier::Easy),
        Self::in_pass(Tier::Medium),
        Self::in_pass(Tier::Hard),
        Self::in_pass(Tier::Expert),
    ];

    const fn in_pass(tier: Tier) -> TechniqueSet {
        TechniqueSet::between(L::REPERTOIRE.table, tier, tier)
    }

    pub fn new(size: Size) -> Self {
        Self {
            clues: L::new(size),
            cells: size.positions().collect(),
            answer: MarkBits::NONE,
            allowance: None,
            refuted: Bits::EMPTY,
            size,
            effort: 0,
        }
    }

    pub fn board(&self, mut marks: MarkBits<N>) -> BitBoard<N> {
        marks.open |= self.clues.givens();
        BitBoard::new(self.cells, marks)
    }

    /// The whole board, with no limit. A what-if can find whatever the rungs inside it can, so it
    /// brings them with it.
    pub fn scope(&self, set: TechniqueSet) -> Scope<N> {
        let probing = set.contains(Technique::WHAT_IF);
        Scope {
            set: if probing { set | Self::BASICS } else { set },
            allowed: MarkBits::either(self.cells),
            goal: self.cells,
            answer: self.answer,
            limit: u64::MAX,
        }
    }

    /// The same, limited to `budget` more effort.
    pub fn budgeted(&self, set: TechniqueSet, budget: u64) -> Scope<N> {
        let (scope, limit) = (self.scope(set), self.effort + budget);
        Scope { limit, ..scope }
    }

    pub fn nearby(&self, cell: Pos) -> Bits<N> {
        (0..NEARBY).fold(Bits::single(cell), |cells, _| {
            cells.corners().cells() & self.cells
        })
    }

    /// One tier's pass. It marks nothing.
    #[inline]
    pub fn scan<'a>(
        &mut self,
        tier: Tier,
        board: &mut BitBoard<N>,
        scope: &Scope<N>,
        best: Option<&'a mut BestFinding>,
    ) -> Findings<'a, N> {
        let mut out = Findings::new(scope.set, scope.allowed.within(board.blank), best);
        self.pass(tier, board, scope, &mut out);
        out
    }

    fn pass(
        &mut self,
        tier: Tier,
        board: &mut BitBoard<N>,
        scope: &Scope<N>,
        out: &mut Findings<N>,
    ) {
        if !scope.set.meets(Self::IN_PASS[tier as usize]) {
            return;
        }
        match board.unseen.get_mut(tier as usize) {
            Some(unseen) => {
                let changed = mem::replace(unseen, Bits::EMPTY);
                self.clues.find(tier, board, changed, out);
            }
            None => self.expert_pass(board, scope.limit, out),
        }
        self.effort += ((out.effort + 100) * N) as u64;
    }

    /// Goes on from the board's bookmark, and leaves a new one if its effort passes `limit`.
    fn expert_pass(&self, board: &mut BitBoard<N>, limit: u64, out: &mut Findings<N>) {
        let Some(sites) = self.clues.pattern_sites(board, out.allowed()) else {
            return self.clues.find(Tier::Expert, board, self.cells, out);
        };
        let budget = limit.saturating_sub(self.effort) / N as u64;
        let done = mem::take(&mut board.bookmark);
        for (index, site) in sites.into_iter().enumerate().skip(done) {
            if out.effort as u64 > budget {
                board.bookmark = index;
                return;
            }
            self.clues
                .find(Tier::Expert, board, Bits::single(site), out);
        }
    }

    /// Every move on offer, or the lowest tier that sees a contradiction.
    pub fn moves(
        &mut self,
        mut board: BitBoard<N>,
        scope: &Scope<N>,
    ) -> Result<Vec<Move<N>>, Tier> {
        let (allowed, mut moves) = (scope.allowed.within(board.blank), Vec::new());
        for tier in PASSES {
            let mut out = Findings::new(scope.set, allowed, None).listed_in(&mut moves);
            self.pass(tier, &mut board, scope, &mut out);
            if out.broken {
                return Err(tier);
            }
        }
        Ok(moves)
    }

    /// A rule that `board` breaks as it stands, as far as `set` can see.
    pub fn contradiction(&mut self, board: &BitBoard<N>, set: TechniqueSet) -> Option<Reason> {
        let scope = Scope {
            allowed: MarkBits::NONE,
            ..self.scope(set)
        };
        let (mut board, mut best) = (*board, BestFinding::default());
        PASSES.into_iter().find_map(|tier| {
            self.scan(tier, &mut board, &scope, Some(&mut best));
            best.contradiction.take()
        })
    }

    /// Marks cells until the techniques have nothing more to say, what-ifs aside.
    pub fn propagate(&mut self, board: &mut BitBoard<N>, scope: &Scope<N>) -> Outcome {
        'marked: while self.effort <= scope.limit {
            let full = board.blank.is_empty();
            if !full && !board.blank.meets(scope.goal) {
                return Outcome::Finished;
            }
            for tier in PASSES {
                if full && tier == Tier::Expert {
                    return Outcome::Finished;
                }
                let found = self.scan(tier, board, scope, None);
                if found.broken {
                    return Outcome::Broken;
                }
                let MarkBits { open, shaded } = found.forced;
                if !(open | shaded).is_empty() {
                    // If a cell is forced both ways, either mark goes on to break a rule.
                    let shaded = shaded - open;
                    board.play(MarkBits { open, shaded });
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
        board: &mut BitBoard<N>,
        scope: &Scope<N>,
        progress: &mut ProbeProgress<N>,
    ) -> Outcome {
        loop {
            let outcome = self.propagate(board, scope);
            if outcome != Outcome::Stalled || !scope.set.contains(Technique::WHAT_IF) {
                return outcome;
            }
            let Some(forced) = self.probe(board, scope, progress) else {
                return Outcome::Stalled;
            };
            board.play(forced);
            progress.harmless = MarkBits::NONE;
        }
    }

    /// A mark whose opposite leads to a contradiction.
    pub fn probe(
        &mut self,
        board: &BitBoard<N>,
        scope: &Scope<N>,
        progress: &mut ProbeProgress<N>,
    ) -> Option<MarkBits<N>> {
        let inner = self.scope(Self::BASICS);
        let blank = board.blank & scope.allowed.cells();
        progress.harmless.add(scope.answer);
        for lap in [blank & progress.untried, blank - progress.untried] {
            progress.untried = lap;
            for cell in lap {
                for mark in [Mark::Shaded, Mark::Open] {
                    if progress.harmless.of(mark).contains(cell)
                        || !scope.allowed.of(mark.opposite()).contains(cell)
                    {
                        continue;
                    }
                    if self.effort > scope.limit {
                        return None;
                    }
                    let mut trial = board.supposing(cell, mark);
                    if self.propagate(&mut trial, &inner) == Outcome::Broken {
                        return Some(MarkBits::all(mark.opposite(), Bits::single(cell)));
                    }
                    // What follows from a harmless mark cannot lead further than that did.
                    progress.harmless.add(trial.marks);
                }
                progress.untried.set(cell, false);
            }
        }
        None
    }
}
