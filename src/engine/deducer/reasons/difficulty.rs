//! Tiers and rungs.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A puzzle's tier is the lowest whose techniques finish it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Tier {
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

impl Tier {
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    pub fn below(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }
}

/// A kind of reasoning with an exact definition, whatever names its steps go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Rung {
    Count,
    Checker,
    Linear,
    Pair,
    Connect,
    Probe,
}

impl Rung {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Checker => "checker",
            Self::Linear => "linear",
            Self::Pair => "pair",
            Self::Connect => "connect",
            Self::Probe => "probe",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Difficulty {
    Tier(Tier),
    /// The ladder up to and including this rung.
    Rung(Rung),
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Tier(tier) => tier.id(),
            Self::Rung(rung) => rung.id(),
        })
    }
}
