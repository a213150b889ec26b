//! Saves every move as it is made, and everything else before the game can be stopped.

use std::time::Duration;

use bevy::prelude::*;

use super::input::presence::Presence;
use super::notices::Notices;
use super::{Current, Phase};
use crate::engine::{Genre, Puzzle};
use crate::platform::saves::Saves;
use crate::play::progress::journey::Journey;
use crate::play::progress::save::merge;
use crate::play::progress::settings::Settings;
use crate::play::progress::sources::List;
use crate::play::session::Session;

/// How much thinking time a kill can take off the clock.
const CLOCK_INTERVAL: Duration = Duration::from_secs(10);
/// How long to leave between tries at a store that is in other hands.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Resource, Deref, DerefMut)]
pub struct Library(pub Saves);

impl Library {
    /// As of now, where the [`Overview`](super::Overview) may be a win behind.
    pub(super) fn journey(&self, genre: Genre) -> Journey {
        Journey::new(genre, |level| {
            (self.game(&level.puzzle)).is_some_and(|game| game.record.is_some())
        })
    }

    pub(super) fn store(&mut self, session: &mut Session) {
        let clock_ran = || {
            self.game(&session.game.puzzle)
                .is_none_or(|saved| saved.elapsed != session.game.elapsed)
        };
        if session.lesson.is_none() && (session.unsaved || clock_ran()) {
            session.game.played_at = chrono::Utc::now().timestamp_millis();
            self.put_game(session.game.clone());
        }
        session.unsaved = false;
    }

    /// Lets `merge` change the saved games. The one on the board takes part, so that it is
    /// not saved back over what was merged into it.
    pub(super) fn merging<T>(
        &mut self,
        mut current: Option<&mut Current>,
        merge: impl FnOnce(&mut Saves) -> T,
    ) -> T {
        current.iter_mut().for_each(|current| self.store(current));
        let outcome = merge(self);
        if let Some(current) = current.filter(|current| current.lesson.is_none())
            && let Some(merged) = self.game(&current.game.puzzle)
            && *merged != current.game
        {
            current.replace_game(merged.clone());
        }
        outcome
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, catch_up.after(Phase::Sense).before(Phase::Input))
        .add_systems(Last, (autosave, flush, report).chain());
}

pub(super) fn configure(In(settings): In<Settings>, mut library: ResMut<Library>) {
    library.put_settings(settings);
}

pub(super) fn remove(In((list, puzzle)): In<(List, Puzzle)>, mut library: ResMut<Library>) {
    library.remove_from(list, &puzzle);
}

/// Another tab or window may have saved while the player was away from this one.
fn catch_up(
    mut current: Option<ResMut<Current>>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    presence: Res<Presence>,
    time: Res<Time<Real>>,
    mut next_try: Local<Duration>,
) {
    if presence.has_just_returned() || (library.is_behind() && time.elapsed() >= *next_try) {
        *next_try = time.elapsed() + RETRY_INTERVAL;
        let before = current.as_ref().map(|current| current.game.clone());
        library.merging(current.as_deref_mut(), Saves::catch_up);
        if let Some((before, now)) = before.zip(current.map(|current| current.game.clone()))
            && now.marks != before.marks
        {
            notices.extend([if merge::has_displaced(&now, &before) {
                "This puzzle moved on in another window, and the board has caught up. Undo leads back to your marks."
            } else {
                "This puzzle moved on in another window, and the board has caught up."
            }]);
        }
    }
}

fn autosave(
    current: Option<ResMut<Current>>,
    mut library: ResMut<Library>,
    time: Res<Time<Real>>,
    mut saved_at: Local<Duration>,
) {
    let Some(mut current) = current else { return };
    if current.unsaved || time.elapsed() > *saved_at + CLOCK_INTERVAL {
        library.store(&mut current);
        *saved_at = time.elapsed();
    }
}

/// Suspension gives exactly one more frame, and an exit none.
pub(super) fn flush(
    current: Option<ResMut<Current>>,
    mut library: ResMut<Library>,
    presence: Res<Presence>,
    exits: MessageReader<AppExit>,
) {
    if presence.has_just_left() || !exits.is_empty() {
        if let Some(mut current) = current {
            library.store(&mut current);
        }
        library.flush();
    }
}

fn report(mut library: ResMut<Library>, mut notices: ResMut<Notices>) {
    notices.extend(library.bypass_change_detection().take_notices());
}
