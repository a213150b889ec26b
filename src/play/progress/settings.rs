//! The player's choices. Saved as they are, so a field or variant is never renamed.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::draft::DraftId;
use super::save::is_default;
use super::skills::Skills;
use super::teaching::Lesson;
use crate::engine::{Genre, Recipe, Size, Tier};
use crate::play::input::stroke::Brush;
use crate::print;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    System,
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Checking {
    Live,
    OnRequest,
    Off,
}

/// How far the player has been told that this browser may erase their progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StorageWarning {
    Due,
    Shown,
    Read,
}

impl StorageWarning {
    pub fn is_due(&self) -> bool {
        *self == Self::Due
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A language's code, or else the system's is followed. `web/src/language.js` reads it too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub theme: Theme,
    pub motion: Motion,
    pub text_size: TextSize,
    pub left_hand: bool,
    pub show_clock: bool,
    pub checking: Checking,
    pub long_press_ms: u64,
    /// The right button marks open cells instead of erasing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub right_button_opens: bool,
    pub sound: bool,
    pub haptics: bool,
    /// Cave is played by drawing its fence.
    pub corral: bool,
    /// Separate pieces of cave or water are tinted apart.
    pub tint_pieces: bool,
    /// The Notes brush is on offer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub notes: bool,
    pub brush: Brush,
    /// The last choice in free play.
    pub recipe: Recipe,
    /// The last choice for a printed sheet.
    #[serde(skip_serializing_if = "is_default")]
    pub print: print::Options,
    pub window_size: Option<[u32; 2]>,
    /// Whether the game was left on a board, and so opens on it.
    pub left_on_board: bool,
    /// That board's link after the `?`, so that no other game need be read to find it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_puzzle: Option<String>,
    /// The draft that the game was left in, or that the puzzle on the board was played from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_draft: Option<DraftId>,
    pub left_in_lesson: bool,
    /// The page reached in a lesson that is not finished.
    pub bookmark: Option<Lesson>,
    /// The chapters whose lessons have been finished, or skipped when their turn came.
    pub lessons_taken: BTreeSet<(Genre, usize)>,
    #[serde(skip_serializing_if = "Skills::is_empty")]
    pub skills: Skills,
    #[serde(skip_serializing_if = "StorageWarning::is_due")]
    pub storage_warning: StorageWarning,
}

impl Settings {
    pub const LONG_PRESS_MS: RangeInclusive<u64> = 150..=1000;

    /// `None` also for one that only a later release has.
    pub fn language(&self) -> Option<Language> {
        Language::from_tag(self.language.as_deref()?)
    }

    pub fn long_press(&self) -> Duration {
        let (shortest, longest) = Self::LONG_PRESS_MS.into_inner();
        Duration::from_millis(self.long_press_ms.clamp(shortest, longest))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            motion: Motion::System,
            text_size: TextSize::Normal,
            left_hand: false,
            show_clock: true,
            checking: Checking::Live,
            long_press_ms: 400,
            right_button_opens: false,
            sound: true,
            haptics: true,
            corral: false,
            tint_pieces: false,
            notes: false,
            brush: Brush::Cycle,
            recipe: Recipe::plain(Genre::CAVE, Size::square(7), Tier::Easy),
            print: print::Options::default(),
            window_size: None,
            left_on_board: false,
            left_puzzle: None,
            left_draft: None,
            left_in_lesson: false,
            bookmark: None,
            lessons_taken: BTreeSet::new(),
            skills: Skills::default(),
            storage_warning: StorageWarning::Due,
        }
    }
}
