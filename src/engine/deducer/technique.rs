//! The named ways to force a cell, and sets of them.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use super::{Difficulty, Rung, Tier};
use crate::engine::puzzle::Genre;

/// Declares the techniques from one table, easiest first.
macro_rules! techniques {
    ($($variant:ident $id:literal $name:literal $tier:ident,)*) => {
        /// Within a genre, an earlier technique is an easier one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $(#[serde(rename = $id)] $variant,)*
        }

        impl Technique {
            /// The name in saves, levels and JSON. It never changes.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// The lowest tier that has it. `Linear` and `Search` are in none, and rank as master.
            pub const fn tier(self) -> Tier {
                match self { $(Self::$variant => Tier::$tier,)* }
            }
        }
    };
}

techniques! {
    FullView "full-view" "Full view" Easy,
    Cap "cap" "Cap" Easy,
    Overshoot "overshoot" "Overshoot" Easy,
    MustReach "must-reach" "Must reach" Easy,
    ExactFit "exact-fit" "Exact fit" Easy,
    FullOrEmpty "full-or-empty" "Full or empty" Easy,
    EnoughBanks "enough-banks" "Enough banks" Easy,
    EnoughWater "enough-water" "Enough water" Easy,
    Checker "checker" "No chequers" Medium,
    EdgeDomino "edge-domino" "Edge domino" Medium,
    OneBesideThree "one-beside-three" "One beside three" Medium,
    SharedPair "shared-pair" "Shared pair" Medium,
    Difference "difference" "Difference" Medium,
    OnlyExit "only-exit" "Only exit" Hard,
    WallEscape "wall-escape" "Wall escape" Hard,
    SealedPocket "sealed-pocket" "Sealed pocket" Hard,
    Hollow "hollow" "Hollow" Hard,
    Neck "neck" "Neck" Hard,
    WallNeck "wall-neck" "Wall neck" Hard,
    BlockedSight "blocked-sight" "Blocked sight" Expert,
    ShortArm "short-arm" "Short arm" Expert,
    SharedArm "shared-arm" "Shared arm" Expert,
    DiagonalTwo "diagonal-two" "Diagonal 2" Expert,
    DeadEnd "dead-end" "Dead end" Expert,
    TrappedWall "trapped-wall" "Trapped wall" Expert,
    GapWall "gap-wall" "Gap wall" Expert,
    LongReach "long-reach" "Long reach" Expert,
    EitherWay "either-way" "Either way" Expert,
    Crossing "crossing" "Crossing" Expert,
    Relay "relay" "Relay" Expert,
    BoxedIn "boxed-in" "Boxed in" Expert,
    FencedNeck "fenced-neck" "Fenced neck" Expert,
    FencedPocket "fenced-pocket" "Fenced pocket" Expert,
    HiddenWater "hidden-water" "Hidden water" Expert,
    Dam "dam" "Dam" Expert,
    WhatIf "what-if" "What if" Master,
    Linear "linear" "Alternating sum" Master,
    Search "search" "Search" Master,
}

impl Technique {
    /// A genre's techniques in the order to learn them, from the easy tier to master.
    pub const fn all(genre: Genre) -> &'static [Self] {
        match genre {
            Genre::CAVE => &[
                Self::FullView,
                Self::Cap,
                Self::Overshoot,
                Self::MustReach,
                Self::ExactFit,
                Self::Checker,
                Self::OnlyExit,
                Self::WallEscape,
                Self::SealedPocket,
                Self::Hollow,
                Self::Neck,
                Self::WallNeck,
                Self::BlockedSight,
                Self::ShortArm,
                Self::SharedArm,
                Self::DiagonalTwo,
                Self::DeadEnd,
                Self::TrappedWall,
                Self::GapWall,
                Self::LongReach,
                Self::EitherWay,
                Self::Crossing,
                Self::WhatIf,
            ],
            Genre::CREEK => &[
                Self::FullOrEmpty,
                Self::EnoughBanks,
                Self::EnoughWater,
                Self::EdgeDomino,
                Self::OneBesideThree,
                Self::SharedPair,
                Self::Difference,
                Self::OnlyExit,
                Self::SealedPocket,
                Self::Neck,
                Self::Relay,
                Self::BoxedIn,
                Self::FencedNeck,
                Self::FencedPocket,
                Self::HiddenWater,
                Self::Dam,
                Self::WhatIf,
            ],
        }
    }

    /// The idea in one line, for any board.
    pub const fn summary(self, genre: Genre) -> &'static str {
        match (self, genre) {
            (Self::FullView, _) => "A number with just enough room sees all of it.",
            (Self::Cap, _) => "A number that sees enough is walled in at every end.",
            (Self::Overshoot, _) => "A cell that would show a number too much cave is wall.",
            (Self::MustReach, _) => {
                "What a number cannot see in three directions lies in the fourth."
            }
            (Self::ExactFit, _) => {
                "When a view grows in jumps, only some of them add up to the number."
            }
            (Self::FullOrEmpty, _) => {
                "A 0 touches only water, and a number as big as it can be only banks."
            }
            (Self::EnoughBanks, _) => "Once a number has its banks, its other cells are water.",
            (Self::EnoughWater, _) => {
                "When a number has just enough cells left, they are all banks."
            }
            (Self::Checker, _) => "No 2×2 block is chequered: cave and wall never cross.",
            (Self::EdgeDomino, _) => {
                "A 1 on the border gives exactly one bank to the number inward of it."
            }
            (Self::OneBesideThree, _) => {
                "Beside each other, a 3 has banks on its far side and a 1 has water."
            }
            (Self::SharedPair, _) => {
                "Two cells that hold one bank for one number hold one for its neighbour."
            }
            (Self::Difference, _) => {
                "Neighbours share two cells, so their other cells make up the difference."
            }
            (Self::OnlyExit, Genre::CAVE) => "Cave with only one way out takes it.",
            (Self::OnlyExit, Genre::CREEK) => "Water with only one way out takes it.",
            (Self::WallEscape, _) => "A wall with only one way towards the border takes it.",
            (Self::SealedPocket, Genre::CAVE) => "Cells that the cave cannot reach are wall.",
            (Self::SealedPocket, Genre::CREEK) => "Cells that the water cannot reach are banks.",
            (Self::Hollow, _) => "Cells where a wall could not reach the border are cave.",
            (Self::Neck, Genre::CAVE) => "The only link between two parts of the cave is cave.",
            (Self::Neck, Genre::CREEK) => "The only link between two stretches of water is water.",
            (Self::WallNeck, _) => "A gap on every route from a wall to the border is wall.",
            (Self::WhatIf, _) => {
                "Suppose a mark and follow it. If a rule breaks, the opposite is true."
            }
            (Self::BlockedSight, _) => {
                "Two numbers that cannot see each other have a wall between them."
            }
            (Self::ShortArm, _) => "A number that cannot reach another has to look elsewhere.",
            (Self::SharedArm, _) => {
                "Numbers that see each other share a run, and its length must suit both."
            }
            (Self::DiagonalTwo, _) => {
                "A number's last cell cannot be one whose walls would chequer a block."
            }
            (Self::DeadEnd, _) => {
                "A number's last cell cannot be one whose walls would shut in the cave."
            }
            (Self::TrappedWall, _) => {
                "A number's last cell cannot be one that leaves a wall with no way out."
            }
            (Self::EitherWay, _) => {
                "Whether or not two numbers in a line meet, some cells come out the same."
            }
            (Self::GapWall, _) => {
                "Cave that would need a wall to hide it from a number needs room for that wall."
            }
            (Self::LongReach, _) => {
                "A number must not be driven so far along an arm that it cuts off a wall."
            }
            (Self::Crossing, _) => {
                "Two numbers whose lines cross at two blanks have to agree on both."
            }
            (Self::Relay, _) => {
                "A line of 2s passes a bank or a water from one number to the next."
            }
            (Self::BoxedIn, _) => {
                "A 3 fences its cells apart. A cell fenced on every side is a bank."
            }
            (Self::FencedNeck, _) => {
                "Water cannot cross a fence, so it takes the only route that has none."
            }
            (Self::FencedPocket, _) => "Cells shut off by banks and fences are banks.",
            (Self::HiddenWater, _) => "A number that still needs water needs a route to it.",
            (Self::Dam, _) => {
                "A number's last water cannot go where its banks would split the creek."
            }
            (Self::Linear, _) => "Add and subtract numbers so that the cells between them cancel.",
            (Self::Search, _) => "No short reason was found, so every possibility was tried.",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u64);

impl TechniqueSet {
    pub const EMPTY: Self = Self(0);

    /// The techniques from the tier `lowest` to the tier `highest`.
    const fn tiers(genre: Genre, lowest: Tier, highest: Tier) -> Self {
        let (mut set, mut rest) = (Self::EMPTY, Technique::all(genre));
        while let [technique, others @ ..] = rest {
            let tier = technique.tier() as u8;
            if lowest as u8 <= tier && tier <= highest as u8 {
                set = set.with(*technique);
            }
            rest = others;
        }
        set
    }

    /// A tier and those below it.
    pub const fn tier(genre: Genre, tier: Tier) -> Self {
        Self::tiers(genre, Tier::Easy, tier)
    }

    /// What a tier adds to the one below.
    pub const fn new_in(genre: Genre, tier: Tier) -> Self {
        Self::tiers(genre, tier, tier)
    }

    /// One rung alone. It is empty if the genre has no such rung.
    pub const fn rung(genre: Genre, rung: Rung) -> Self {
        match (rung, genre) {
            (Rung::Count, _) => Self::new_in(genre, Tier::Easy),
            (Rung::Checker, Genre::CAVE) | (Rung::Pair, Genre::CREEK) => {
                Self::new_in(genre, Tier::Medium)
            }
            (Rung::Linear, Genre::CREEK) => Self::EMPTY.with(Technique::Linear),
            (Rung::Connect, _) => Self::new_in(genre, Tier::Hard),
            (Rung::Probe, _) => Self::EMPTY.with(Technique::WhatIf),
            (Rung::Checker | Rung::Pair | Rung::Linear, _) => Self::EMPTY,
        }
    }

    /// A rung and those below it.
    pub fn ladder(genre: Genre, top: Rung) -> Self {
        let rungs = Rung::ladder(genre).iter().filter(|&&rung| rung <= top);
        rungs.fold(Self::EMPTY, |set, &rung| set | Self::rung(genre, rung))
    }

    pub fn of(genre: Genre, difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Tier(tier) => Self::tier(genre, tier),
            Difficulty::Rung(rung) => Self::ladder(genre, rung),
        }
    }

    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique as u8)
    }

    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique as u8))
    }

    pub const fn contains(self, technique: Technique) -> bool {
        self.meets(Self::EMPTY.with(technique))
    }

    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}
