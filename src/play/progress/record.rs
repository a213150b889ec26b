//! What stays of a puzzle's wins when it is played again.

use std::collections::BTreeSet;
use std::time::Duration;

use chrono::NaiveDate;

/// One win. Of two, the earlier is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solve {
    /// Milliseconds since 1970, or 0 where the save did not say.
    pub at: i64,
    pub hints: u32,
    pub time: Duration,
    /// Whether it began from marks that came in a file, which its time leaves out.
    pub head_start: bool,
}

impl Solve {
    pub fn is_unaided(self) -> bool {
        self.hints == 0 && !self.head_start
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The only win that statistics count, since after it the player has seen the answer.
    pub first: Solve,
    /// The quickest unaided win.
    pub best: Option<Duration>,
    /// The dates whose daily puzzle this was won as.
    pub days: BTreeSet<NaiveDate>,
}

impl Record {
    pub fn of(solve: Solve, day: Option<NaiveDate>) -> Self {
        Self {
            first: solve,
            best: solve.is_unaided().then_some(solve.time),
            days: day.into_iter().collect(),
        }
    }

    /// This record, with what `later` adds to it.
    pub fn followed_by(&self, later: &Self) -> Self {
        Self {
            first: self.first,
            best: self.best.into_iter().chain(later.best).min(),
            days: &self.days | &later.days,
        }
    }
}
