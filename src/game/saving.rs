//! Saves every move as it is made, and everything else before the game can be stopped.

use std::time::Duration;

use bevy::prelude::*;

use super::state::presence::Presence;
use super::{Current, Library, Notice, Notices, Phase};
use crate::platform::saves::Saves;
use crate::play::progress::save::merge;

/// How much thinking time a kill can take off the clock.
const CLOCK_INTERVAL: Duration = Duration::from_secs(10);
/// How long to leave between tries at a store that is in other hands.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, catch_up.after(Phase::Sense).before(Phase::Input))
        .add_systems(Last, (autosave, flush, report).chain().in_set(Phase::Save));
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
        let before = current.as_ref().map(|current| current.game().clone());
        library.merging(current.as_deref_mut(), Saves::catch_up);
        if let (Some(before), Some(current)) = (before, current)
            && current.game().marks != before.marks
        {
            let displaced = merge::has_displaced(current.game(), &before);
            notices.post(Notice::CaughtUp { displaced });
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
    if current.is_unsaved() || time.elapsed() > *saved_at + CLOCK_INTERVAL {
        library.store(&mut current);
        *saved_at = time.elapsed();
    }
}

/// Suspension gives exactly one more frame, and an exit none.
fn flush(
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
    for notice in library.bypass_change_detection().take_notices() {
        notices.post(Notice::Saves(notice));
    }
}
