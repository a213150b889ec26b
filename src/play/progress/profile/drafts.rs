//! The player's drafts. There are few, so all are read at the start.

use super::{ForeignWrite, Profile, RecordNotice};
use crate::engine::Puzzle;
use crate::play::progress::draft::{Draft, DraftId};
use crate::play::progress::save::{self, Batch, SaveError};
use crate::play::progress::sources::List;

impl Profile {
    pub fn draft(&self, id: DraftId) -> Option<&Draft> {
        self.drafts.get(&save::draft_key(id))
    }

    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.drafts.values()
    }

    /// The draft that has these clues now.
    pub fn draft_of(&self, puzzle: &Puzzle) -> Option<&Draft> {
        self.drafts().find(|draft| draft.puzzle() == puzzle)
    }

    pub fn unused_draft_id(&self, now: i64) -> DraftId {
        let mut ids = (now..).map(DraftId);
        let id = ids.find(|&id| self.draft(id).is_none());
        id.expect("the numbers do not run out")
    }

    #[must_use]
    pub fn put_draft(&mut self, draft: Draft) -> Batch {
        let key = save::draft_key(draft.id);
        let batch = self.write(&key, Some(save::write_draft(&draft)));
        self.drafts.insert(key, draft);
        batch
    }

    /// The game of its clues leaves the list with it.
    #[must_use]
    pub fn remove_draft(&mut self, id: DraftId) -> Batch {
        let key = save::draft_key(id);
        let Some(draft) = self.drafts.remove(&key) else {
            return Batch::new();
        };
        let mut batch = self.write(&key, None);
        if draft.is_playable() && self.draft_of(draft.puzzle()).is_none() {
            batch.extend(self.remove_from(List::Mine, draft.puzzle()));
        }
        batch
    }

    /// Takes in a draft's record and a backup's copy of it, either of which may be missing.
    pub(super) fn load_draft(
        &mut self,
        key: &str,
        text: Option<String>,
        spare: Option<&str>,
    ) -> Batch {
        let mut batch = (text.map(|text| self.take_in_draft(key, text))).unwrap_or_default();
        let spare = spare.and_then(|text| read(key, text).ok());
        if !batch.is_empty() {
            self.notices.push(match spare {
                Some(_) => RecordNotice::DraftRestored,
                None => RecordNotice::DraftLost,
            });
        }
        batch.extend(spare.map(|it| self.merge_draft(it)).unwrap_or_default());
        batch
    }

    pub(super) fn follow_foreign_draft(&mut self, write: ForeignWrite) -> Batch {
        let ForeignWrite { key, before, after } = write;
        let ours = self.drafts.remove(&key);
        let is_as_it_was = ours.as_ref().map(save::write_draft) == before;
        let mut batch = match after {
            Some(text) => self.take_in_draft(&key, text),
            None if is_as_it_was => return Batch::new(),
            // What was changed here since is not theirs to remove.
            None => Batch::new(),
        };
        if let Some(ours) = ours.filter(|_| !is_as_it_was || !self.drafts.contains_key(&key)) {
            batch.extend(self.merge_draft(ours));
        }
        batch
    }

    /// What the saved copy of `draft`, if there is one, would become with it.
    pub(super) fn merged_draft(&self, draft: Draft) -> Draft {
        match self.draft(draft.id) {
            Some(saved) => draft.merged_with(saved),
            None => draft,
        }
    }

    fn merge_draft(&mut self, draft: Draft) -> Batch {
        let merged = self.merged_draft(draft);
        match self.draft(merged.id) == Some(&merged) {
            true => Batch::new(),
            false => self.put_draft(merged),
        }
    }

    /// Gives the writes that set it aside, if it is damaged.
    fn take_in_draft(&mut self, key: &str, text: String) -> Batch {
        match read(key, &text) {
            Ok(draft) => _ = self.drafts.insert(key.to_owned(), draft),
            Err(SaveError::Newer) => {
                self.newer_drafts.insert(key.to_owned(), text);
                self.tell_of_newer();
            }
            Err(_) => return self.set_aside(key, text),
        }
        Batch::new()
    }
}

fn read(key: &str, text: &str) -> Result<Draft, SaveError> {
    let draft = save::read_draft(text)?;
    (save::draft_key(draft.id) == key)
        .then_some(draft)
        .ok_or(SaveError::Impossible)
}
