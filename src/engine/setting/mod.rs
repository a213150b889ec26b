//! What a setter wants to know of a draft: how many answers it has, and what to do about that.

mod appraise;
mod break_in;
mod clash;
mod doubts;
mod spares;
mod trial;

#[cfg(test)]
mod tests;

pub use appraise::{Appraisal, Appraise};
pub use spares::FindSpares;
#[allow(unused_imports, reason = "karst-cli never names them")]
pub use {break_in::BreakIn, spares::Spares};

use super::solver::AnswerFinder;

/// Budgets here are in the solver's effort, which is counted and never timed.
const MILLISECOND: u64 = AnswerFinder::STEP;
