//! Sentences for the player, shown one at a time. Each goes by itself, or at a tap.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

/// More than this many waiting would be stale by the time they were shown.
const LONGEST_QUEUE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    LevelLocked,
    CorralTip,
}

impl std::fmt::Display for Notice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
            Self::LevelLocked => crate::text::say!("notice-level-locked"),
            Self::CorralTip => crate::text::say!("notice-corral-tip"),
        })
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    queue: VecDeque<String>,
    /// When the first in the queue came up.
    shown_at: Option<Duration>,
}

impl Notices {
    pub fn showing(&self) -> Option<&str> {
        self.queue.front().map(String::as_str)
    }

    pub(super) fn dismiss(&mut self) {
        self.queue.pop_front();
        self.shown_at = None;
    }

    pub fn extend(&mut self, sentences: impl IntoIterator<Item = impl ToString>) {
        for sentence in sentences {
            let sentence = as_sentence(sentence.to_string());
            if !self.queue.contains(&sentence) {
                self.queue.truncate(LONGEST_QUEUE - 1);
                self.queue.push_back(sentence);
            }
        }
    }
}

/// Error messages are written to follow "error:" on a terminal.
fn as_sentence(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

pub(super) fn plugin(app: &mut App) {
    // Before anything can post one, so that a long import does not use up its own notice's time.
    app.init_resource::<Notices>()
        .add_systems(First, expire.after(TimeSystems));
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>) {
    let Some(length) = notices.showing().map(str::len) else {
        return;
    };
    let reading_time = Duration::from_millis(1500 + 55 * length as u64);
    if time.elapsed() > *notices.shown_at.get_or_insert(time.elapsed()) + reading_time {
        notices.dismiss();
    }
}
