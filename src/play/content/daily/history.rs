//! How a table of dailies has changed since its release, as kept in `assets/daily/*-history.ron`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Series, quick};
use crate::engine::Tier;
use crate::play::content::assets;

/// Days are lines of the table, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    /// The days that must keep their clues, and no longer have their weekday's tier.
    pub regraded: BTreeMap<usize, Tier>,
    /// Oldest first.
    pub retired: Vec<Retired>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retired {
    pub day: usize,
    pub tier: Tier,
    pub link: String,
}

pub fn shipped(series: Series) -> &'static History {
    static HISTORIES: [OnceLock<History>; Series::ALL.len()] = [const { OnceLock::new() }; _];
    let text = match series {
        Series::Quick => quick::HISTORY,
        Series::Full(genre) => assets(genre).daily_history,
    };
    HISTORIES[series.index()].get_or_init(|| ron::from_str(text).expect("the tests read it"))
}
