//! Writes that wait, in a store that another tab or process may change meanwhile.

use crate::play::progress::profile::ForeignWrite;
use crate::play::progress::save::{Batch, Entries};

#[derive(Default)]
pub struct PendingWrites {
    /// What was last read or written from here.
    pub seen: Entries,
    pub unwritten: Batch,
}

impl PendingWrites {
    pub fn over(seen: Entries) -> Self {
        let unwritten = Batch::new();
        Self { seen, unwritten }
    }

    /// Takes in what is `stored` now. A write that would undo a change is dropped, for the caller
    /// to merge and make again.
    pub fn rebase(&mut self, stored: Entries) -> Vec<ForeignWrite> {
        let mut seen = std::mem::replace(&mut self.seen, stored);
        let mut changes = Vec::new();
        for (key, text) in &self.seen {
            let before = seen.remove(key);
            if before.as_ref() != Some(text) {
                self.unwritten.remove(key);
                let (key, after) = (key.clone(), Some(text.clone()));
                changes.push(ForeignWrite { key, before, after });
            }
        }
        seen.retain(|key, _| !self.unwritten.contains_key(key));
        changes.extend(seen.into_iter().map(|(key, text)| ForeignWrite {
            key,
            before: Some(text),
            after: None,
        }));
        changes
    }
}
