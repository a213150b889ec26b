//! The saved games and settings, and how the game on the board joins them.

use std::ops::DerefMut;

use bevy::prelude::*;

use crate::engine::Genre;
use crate::platform::saves::Saves;
use crate::play::progress::draft::Draft;
use crate::play::progress::journey::Journey;
use crate::play::session::Session;

#[derive(Resource, Deref, DerefMut)]
pub struct Library(pub Saves);

impl Library {
    /// As of now, where the `Overview` may be a win behind.
    pub fn journey(&self, genre: Genre) -> Journey {
        Journey::new(genre, |level| self.game(&level.puzzle))
    }

    pub fn store(&mut self, session: &mut Session) {
        self.note_encounters(session);
        let game = session.game();
        let saved = || self.game(&game.puzzle);
        let clock_ran = || saved().is_none_or(|saved| saved.elapsed != game.elapsed);
        if (session.is_unsaved() || clock_ran())
            && let Some(game) = session.take_for_saving(chrono::Utc::now().timestamp_millis())
        {
            self.put_game(game);
        }
    }

    pub fn store_draft(&mut self, mut draft: Draft) {
        // Later than its last change even if the clock has been put back.
        draft.edited_at =
            (chrono::Utc::now().timestamp_millis()).max(draft.edited_at.saturating_add(1));
        self.put_draft(draft);
    }

    fn note_encounters(&mut self, session: &mut Session) {
        for (technique, encounter) in session.take_encounters() {
            let (genre, today) = (session.genre(), chrono::Local::now().date_naive());
            let mut settings = self.settings().clone();
            settings.skills.note(genre, technique, encounter, today);
            self.put_settings(settings);
        }
    }

    /// Lets `merge` change the saved games. The one on the board takes part, so that it is
    /// not saved back over what was merged into it.
    pub fn merging<T>(
        &mut self,
        mut session: Option<&mut impl DerefMut<Target = Session>>,
        merge: impl FnOnce(&mut Saves) -> T,
    ) -> T {
        session.iter_mut().for_each(|session| self.store(session));
        let outcome = merge(self);
        if let Some(session) = session
            && let Some(game) = session.own_game()
            && let Some(merged) = self.game(&game.puzzle).filter(|&merged| merged != game)
        {
            session.replace_game(merged.clone());
        }
        outcome
    }
}
