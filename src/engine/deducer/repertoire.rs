//! What a genre gives the deducer: its clues as bit sets, and one table of its techniques.

use super::{
    BitBoard, Bits, Deducer, Difficulty, Findings, MarkBits, Rung, Technique, TechniqueSet, Tier,
};
use crate::engine::grid::{Clue, Pos, Size};

/// A puzzle's clues, in the form that its genre's finders read.
pub trait ClueBits<const N: usize>: Clone + Send + Sync + 'static {
    fn new(size: Size) -> Self;

    fn clue(&self, at: Pos) -> Option<Clue>;

    fn set_clue(&mut self, at: Pos, clue: Option<Clue>);

    /// The cells whose marks in `answer` fix the clue at `at`.
    fn support(&self, at: Pos, answer: MarkBits<N>) -> Bits<N>;

    /// The cells that are open from the start.
    fn givens(&self) -> Bits<N> {
        Bits::EMPTY
    }

    /// The places from which an expert technique could mark one of `cells`, if the expert finders
    /// take one place at a time as their focus. Otherwise their focus is the whole board.
    fn pattern_sites(&self, _board: &BitBoard<N>, _cells: Bits<N>) -> Option<Bits<N>> {
        None
    }
}

/// A genre's clues with its table. [`techniques!`] implements it.
pub trait Logic<const N: usize>: ClueBits<N> {
    const REPERTOIRE: &'static Repertoire;

    /// Calls each of the tier's finders that has a wanted technique, until one finds a
    /// contradiction. Below the expert tier, `focus` is the cells marked since the last call, and
    /// a finder may skip whatever they cannot affect.
    fn find(&self, tier: Tier, board: &mut BitBoard<N>, focus: Bits<N>, out: &mut Findings<N>);
}

/// A genre's techniques, and the sets of them that tiers and rungs stand for.
pub struct Repertoire {
    /// Easiest first. Those after the what-if are in no tier.
    pub table: &'static [Technique],
    pub rungs: &'static [Rung],
    /// The techniques on each of `rungs`.
    pub on_rungs: &'static [TechniqueSet],
    pub without_clues: fn(Size) -> Deducer,
    /// Each of the genre's arguments, and the names of its figures.
    #[cfg(test)]
    pub arguments: &'static [(&'static str, &'static [&'static str])],
}

impl Repertoire {
    /// Those that are in a tier, in the order to learn them.
    pub const fn all(&self) -> &'static [Technique] {
        in_tiers(self.table)
    }

    /// From the lowest.
    pub fn rungs(&self) -> &'static [Rung] {
        self.rungs
    }

    pub const fn up_to_tier(&self, tier: Tier) -> TechniqueSet {
        TechniqueSet::between(self.all(), Tier::Easy, tier)
    }

    pub fn easier_than(&self, technique: Technique) -> TechniqueSet {
        let all = self.all().iter().copied();
        all.take_while(|&other| other < technique).collect()
    }

    /// One rung alone. It is empty if the genre has no such rung.
    pub fn rung(&self, rung: Rung) -> TechniqueSet {
        let index = self.rungs.iter().position(|&other| other == rung);
        index.map_or(TechniqueSet::EMPTY, |index| self.on_rungs[index])
    }

    pub fn up_to_rung(&self, top: Rung) -> TechniqueSet {
        let rungs = self.rungs.iter().filter(|&&rung| rung <= top);
        rungs.fold(TechniqueSet::EMPTY, |set, &rung| set | self.rung(rung))
    }

    pub fn up_to(&self, difficulty: Difficulty) -> TechniqueSet {
        match difficulty {
            Difficulty::Tier(tier) => self.up_to_tier(tier),
            Difficulty::Rung(rung) => self.up_to_rung(rung),
        }
    }

    pub fn deducer(&self, size: Size, clues: impl Iterator<Item = (Pos, Clue)>) -> Deducer {
        let mut deducer = (self.without_clues)(size);
        clues.for_each(|(at, clue)| deducer.set_clue(at, Some(clue)));
        deducer
    }
}

/// The rows of a table as far as its what-if.
pub const fn in_tiers(table: &[Technique]) -> &[Technique] {
    let mut rows = 1;
    while rows < table.len() && !matches!(table[rows - 1].tier(), Tier::Master) {
        rows += 1;
    }
    table.split_at(rows).0
}

/// The techniques that share the finder of `row`, or none if an earlier row has already called it.
pub const fn found_with(row: usize, table: &[Technique], finders: &[&str]) -> TechniqueSet {
    let (mut set, mut other) = (TechniqueSet::EMPTY, 0);
    while other < table.len() {
        // `==` on strings is not yet `const`.
        if finders[other].eq_ignore_ascii_case(finders[row])
            && table[other].tier() as u8 == table[row].tier() as u8
        {
            if other < row {
                return TechniqueSet::EMPTY;
            }
            set = set.with(table[other]);
        }
        other += 1;
    }
    set
}

/// Declares a genre's `REPERTOIRE`, and a constant for each technique. A row is
/// `NAME = "id", Tier => finder;`, and its place in the table is its rank. A shared technique has
/// its id and tier already. Rows may share a finder, which is then called once for them all.
macro_rules! techniques {
    (
        clues: $clues:ident;
        arguments: $arguments:ident;
        rungs: $($rung:ident = $(tier $rung_tier:ident)? $(only $member:ident)?),*;
        $($name:ident $(= $id:literal, $tier:ident)? $(=> $finder:path)?;)*
    ) => {
        use $crate::engine::deducer as deducer;

        #[allow(non_camel_case_types, clippy::upper_case_acronyms, dead_code)]
        enum Row { $($name),* }

        $(pub const $name: deducer::Technique = deducer::techniques!(@row $name $($id $tier)?);)*

        const TABLE: &[deducer::Technique] = &[$($name),*];
        const FINDERS: &[&str] = &[$(stringify!($($finder)?)),*];

        /// What a tier adds to the one below.
        const fn new_in(tier: deducer::Tier) -> deducer::TechniqueSet {
            deducer::TechniqueSet::between(deducer::repertoire::in_tiers(TABLE), tier, tier)
        }

        pub static REPERTOIRE: deducer::Repertoire = deducer::Repertoire {
            table: TABLE,
            rungs: &[$(deducer::Rung::$rung),*],
            on_rungs: &[$(
                $(new_in(deducer::Tier::$rung_tier))? $(deducer::TechniqueSet::of(&[$member]))?
            ),*],
            without_clues: deducer::narrowest::<$clues<2>, $clues<4>, $clues<7>, $clues<67>>,
            #[cfg(test)]
            arguments: $arguments::ALL,
        };

        impl<const N: usize> deducer::Logic<N> for $clues<N> {
            const REPERTOIRE: &'static deducer::Repertoire = &REPERTOIRE;

            #[inline]
            fn find(
                &self,
                tier: deducer::Tier,
                board: &mut deducer::BitBoard<N>,
                focus: deducer::Bits<N>,
                out: &mut deducer::Findings<N>,
            ) {
                $($(
                    let set = const {
                        deducer::repertoire::found_with(Row::$name as usize, TABLE, FINDERS)
                    };
                    if tier == $name.tier() && out.wants_any(set) && !out.broken {
                        $finder(self, board, focus, out);
                    }
                )?)*
            }
        }
    };
    (@row $name:ident) => { deducer::Technique::$name };
    (@row $name:ident $id:literal $tier:ident) => {
        deducer::Technique::in_row(Row::$name as u8, $id, deducer::Tier::$tier)
    };
}
pub(crate) use techniques;
