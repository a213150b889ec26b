//! Sentences for the player, shown one at a time. Each goes by itself, or at a tap.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;

use crate::engine::formats::import::ImportError;
use crate::engine::generator::Refusal;
use crate::platform::saves::{ImportRefusal, SaveNotice};
use crate::platform::storage::FileError;
use crate::play::progress::game::Verdict;
use crate::play::progress::profile::ImportSummary;
use crate::play::progress::save::archive::TooMuchProgress;
use crate::text::refusals::as_sentence;
use crate::text::{lines, say};

/// More than this many waiting would be stale by the time they were shown.
const LONGEST_QUEUE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    LevelLocked,
    CorralTip,
    /// What an opened puzzle has, if not one answer.
    Verdict(Verdict),
    /// The board has followed another window, perhaps displacing the marks made here.
    CaughtUp {
        displaced: bool,
    },
    DraftUnplayable,
    /// A sheet that was to have an answer has none.
    PrintedUnanswered,
    NotOpened(ImportError),
    NotMade(Refusal),
    NotRead(FileError),
    Saves(SaveNotice),
    Imported(ImportSummary),
    NotImported(ImportRefusal),
    NotExported(TooMuchProgress),
    /// By the host, or by `text`.
    Worded(String),
}

impl Notice {
    pub fn sentence(&self) -> String {
        match self {
            Self::LevelLocked => say!("notice-level-locked"),
            Self::CorralTip => say!("notice-corral-tip"),
            Self::Verdict(Verdict::NoAnswer) => say!("notice-no-answer"),
            Self::Verdict(Verdict::Multiple) => say!("notice-several-answers"),
            Self::Verdict(_) => say!("notice-answers-unknown"),
            Self::CaughtUp { displaced: false } => say!("notice-caught-up"),
            Self::CaughtUp { displaced: true } => say!("notice-caught-up-and-displaced"),
            Self::DraftUnplayable => say!("notice-draft-unplayable"),
            Self::PrintedUnanswered => say!("notice-printed-unanswered"),
            Self::NotOpened(refusal) => as_sentence(refusal),
            Self::NotMade(refusal) => as_sentence(refusal),
            Self::NotRead(refusal) => as_sentence(refusal),
            Self::NotImported(refusal) => as_sentence(refusal),
            Self::NotExported(refusal) => as_sentence(refusal),
            Self::Saves(notice) => notice.to_string(),
            Self::Imported(summary) => summary.to_string(),
            Self::Worded(sentence) => sentence.clone(),
        }
    }
}

#[derive(Resource, Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    /// When the first in the queue came up.
    shown_at: Option<Duration>,
}

impl Notices {
    pub fn showing(&self) -> Option<&Notice> {
        self.queue.front()
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
        self.shown_at = None;
    }

    pub fn post(&mut self, notice: Notice) {
        if !self.queue.contains(&notice) {
            self.queue.truncate(LONGEST_QUEUE - 1);
            self.queue.push_back(notice);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    // Before anything can post one, so that a long import does not use up its own notice's time.
    app.init_resource::<Notices>()
        .add_systems(First, expire.after(TimeSystems));
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>) {
    let Some(length) = notices
        .showing()
        .map(|notice| lines::columns(&notice.sentence()))
    else {
        return;
    };
    let reading_time = Duration::from_millis(1500 + 55 * length as u64);
    if time.elapsed() > *notices.shown_at.get_or_insert(time.elapsed()) + reading_time {
        notices.dismiss();
    }
}
