//! Writes that wait, in a store that another tab or process may change meanwhile.

use super::{Batch, Entries};

/// A record that someone else has written or removed.
pub struct Change {
    pub key: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

#[derive(Default)]
pub struct Draft {
    /// What was last read or written from here.
    pub seen: Entries,
    pub unwritten: Batch,
}

impl Draft {
    pub fn over(seen: Entries) -> Self {
        let unwritten = Batch::new();
        Self { seen, unwritten }
    }

    /// Takes in what is `stored` now. A write that would undo a change is dropped, for the caller
    /// to merge and make again.
    pub fn rebase(&mut self, stored: Entries) -> Vec<Change> {
        let mut seen = std::mem::replace(&mut self.seen, stored);
        let mut changes = Vec::new();
        for (key, text) in &self.seen {
            let before = seen.remove(key);
            if before.as_ref() != Some(text) {
                self.unwritten.remove(key);
                let (key, after) = (key.clone(), Some(text.clone()));
                changes.push(Change { key, before, after });
            }
        }
        seen.retain(|key, _| !self.unwritten.contains_key(key));
        changes.extend(seen.into_iter().map(|(key, text)| Change {
            key,
            before: Some(text),
            after: None,
        }));
        changes
    }
}
