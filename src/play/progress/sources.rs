//! What a puzzle is to the player: a level, a daily, generated or opened, or several at once.

use chrono::NaiveDate;

use super::game::Game;
use crate::engine::Recipe;
use crate::play::content::levels::{self, LevelId};

/// The ways in which the player has come by a puzzle. Any of them can hold at once, and so can its
/// being a level, which follows from the clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sources {
    /// The day that a win counts for.
    pub daily: Option<NaiveDate>,
    pub generated: Option<Recipe>,
    /// From a link or a file.
    pub opened: bool,
    /// From the editor.
    pub drafted: bool,
}

/// What a puzzle chiefly is, which decides its title and what comes after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Level(LevelId),
    Daily(NaiveDate),
    FreePlay(Recipe),
    Opened,
}

/// The lists of saved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum List {
    FreePlay,
    /// My puzzles.
    Mine,
}

impl Game {
    pub fn role(&self) -> Role {
        let level = levels::level_of(&self.puzzle).map(|level| Role::Level(level.id));
        level
            .or(self.sources.daily.map(Role::Daily))
            .or(self.sources.generated.map(Role::FreePlay))
            .unwrap_or(Role::Opened)
    }

    pub fn is_in(&self, list: List) -> bool {
        match list {
            List::FreePlay => self.sources.generated.is_some() && self.is_begun(),
            // Its draft stands for it until the clues change. After that, only marks are of use.
            List::Mine => self.sources.opened || self.sources.drafted && self.is_begun(),
        }
    }

    /// Whether the map, the calendar or a list leads to it.
    pub fn is_reachable(&self) -> bool {
        self.sources != Sources::default() || levels::level_of(&self.puzzle).is_some()
    }

    /// Whether taking it off the lists would leave nothing.
    pub fn is_removable(&self) -> bool {
        let left = self.clone().without(List::FreePlay);
        left.and_then(|game| game.without(List::Mine)).is_none()
    }

    /// What is left once it is taken off a list: nothing, unless it was won or is also elsewhere.
    pub fn without(mut self, list: List) -> Option<Self> {
        match list {
            List::FreePlay => self.sources.generated = None,
            List::Mine => (self.sources.opened, self.sources.drafted) = (false, false),
        }
        (self.record.is_some() || self.is_reachable()).then_some(self)
    }
}
