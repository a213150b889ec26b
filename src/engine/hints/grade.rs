//! The tier of a puzzle that has one answer.

use std::task::Poll;

use crate::engine::deducer::{Guide, Tier};

/// Where expert stalls the tier is master, whether or not what-ifs would finish.
pub fn grade(guide: &mut dyn Guide) -> Poll<Tier> {
    let tier = guide.grade(Tier::Expert);
    tier.map(|tier| tier.unwrap_or(Tier::Master))
}
