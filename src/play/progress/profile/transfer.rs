//! Moving progress between devices.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::Profile;
use crate::play::progress::save::archive::{self, Archive, TooMuchProgress};
use crate::play::progress::save::{self, Batch, SETTINGS_KEY, merge};
use crate::play::progress::settings::Settings;
use crate::text::say;

/// What an import did with the file's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ImportSummary {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    /// Of those updated, how many now show the file's marks, with the player's own behind Undo.
    pub displaced: usize,
    /// How many drafts are new here, or have changed.
    pub drafts: usize,
    /// Damaged, or from a newer release.
    pub unreadable: usize,
    pub settings_unreadable: bool,
}

impl Profile {
    pub fn export(&self) -> Result<String, TooMuchProgress> {
        let newer = self.games.iter().filter_map(|entry| entry.newer.clone());
        let games = self.games().map(save::write_game).chain(newer);
        let drafts = self.drafts().map(save::write_draft);
        let drafts = drafts.chain(self.newer_drafts.values().cloned());
        archive::write(&save::write_settings(&self.settings), games, drafts)
    }

    /// Merges an export in, unless `store` refuses the writes. Then nothing changes.
    /// The reading must have finished, so that every damaged record has been set aside.
    pub fn import<E>(
        &mut self,
        archive: Archive,
        store: impl FnOnce(Batch) -> Result<(), E>,
    ) -> Result<ImportSummary, E> {
        let mut summary = ImportSummary {
            unreadable: archive.unreadable,
            settings_unreadable: archive.settings.is_none(),
            ..ImportSummary::default()
        };
        let (mut games, mut batch) = (BTreeMap::new(), Batch::new());
        for theirs in archive.games {
            let key = save::game_key(&theirs.puzzle);
            let ours = games.get(&key).or(self.game_at(&key));
            let merged = ours.map(|ours| merge::across_devices(ours, &theirs));
            let merged = merged.unwrap_or(theirs);
            // Compared as stored, since the clock in memory is finer than the one in a file.
            let text = save::write_game(&merged);
            match ours {
                None => summary.added += 1,
                Some(ours) if save::write_game(ours) == text => {
                    summary.unchanged += 1;
                    continue;
                }
                Some(ours) => {
                    summary.updated += 1;
                    summary.displaced += usize::from(merge::has_displaced(&merged, ours));
                }
            }
            batch.extend(self.write(&key, Some(text)));
            games.insert(key, merged);
        }
        let mut drafts = BTreeMap::new();
        for merged in archive.drafts.into_iter().map(|it| self.merged_draft(it)) {
            let (key, text) = (save::draft_key(merged.id), save::write_draft(&merged));
            if self.drafts.get(&key).map(save::write_draft).as_ref() != Some(&text) {
                batch.extend(self.write(&key, Some(text)));
                drafts.insert(key, merged);
            }
        }
        summary.drafts = drafts.len();
        let settings = archive.settings.map(|theirs| self.settings_with(theirs));
        if let Some(settings) = &settings {
            batch.extend(self.write(SETTINGS_KEY, Some(save::write_settings(settings))));
        }
        store(batch)?;
        for (key, game) in games {
            self.games.get_mut(&key).game = Some(game);
        }
        self.drafts.extend(drafts);
        self.settings = settings.unwrap_or_else(|| self.settings.clone());
        Ok(summary)
    }

    /// Another device's choices are taken only by a new player; its lessons and drills count for anyone.
    fn settings_with(&self, theirs: Settings) -> Settings {
        let ours = &self.settings;
        let has_played = (self.games()).any(|game| game.record.is_some() || game.is_under_way());
        Settings {
            window_size: ours.window_size,
            left_on_board: ours.left_on_board,
            left_puzzle: ours.left_puzzle.clone(),
            left_draft: ours.left_draft,
            left_in_lesson: ours.left_in_lesson,
            storage_warning: ours.storage_warning,
            lessons_taken: &ours.lessons_taken | &theirs.lessons_taken,
            skills: ours.skills.merged_with(&theirs.skills),
            ..if has_played { ours.clone() } else { theirs }
        }
    }
}

impl fmt::Display for ImportSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(
            "save-imported",
            read = self.added + self.updated + self.unchanged,
            added = self.added,
            updated = self.updated,
            unchanged = self.unchanged,
            unreadable = self.unreadable,
            unreadable_settings = usize::from(self.settings_unreadable),
            displaced = self.displaced,
            drafts = self.drafts,
        ))
    }
}
