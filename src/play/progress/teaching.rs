//! Which lesson a player is given, and when.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::settings::Settings;
use crate::engine::{Genre, Puzzle};
use crate::play::content::lessons::{self, Page};
use crate::play::content::levels::{self, Level, LevelId};

/// The chapter whose lesson teaches the rules.
pub const RULES: usize = 1;

/// A place in a chapter's lesson. It is saved as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lesson {
    pub genre: Genre,
    pub chapter: usize,
    /// From 0.
    pub page: usize,
    /// The level that it leads to. With none, it ends where it was asked for.
    pub then: Option<LevelId>,
}

impl Lesson {
    /// On the page where the player left it.
    pub fn resumed(
        genre: Genre,
        chapter: usize,
        then: Option<LevelId>,
        settings: &Settings,
    ) -> Self {
        let bookmark = settings.bookmark.filter(|bookmark| {
            (bookmark.genre, bookmark.chapter) == (genre, chapter) && bookmark.content().is_some()
        });
        Self {
            genre,
            chapter,
            page: bookmark.map_or(0, |bookmark| bookmark.page),
            then,
        }
    }

    /// The lesson to take before `level`: the rules, then its chapter's own. A level that came by
    /// a link is no sign of having been taught.
    pub fn due_before<'a>(
        level: &Level,
        settings: &Settings,
        game_of: impl Fn(&Puzzle) -> Option<&'a Game>,
    ) -> Option<Self> {
        let (genre, chapter) = (level.id.genre, level.chapter);
        let played = |level: &Level| game_of(&level.puzzle).filter(|game| !game.sources.opened);
        if played(level).is_some_and(Game::is_under_way) {
            return None;
        }
        let is_known = |taught: usize| {
            let needs_it = |level: &&Level| taught == RULES || level.chapter == taught;
            // The first release kept no list, but led to each level through its lesson. A chapter's
            // last place is open early, so only a win there tells.
            let shows_it = |level: &Level| {
                let is_last = level.number == levels::chapter_of(level).levels.len();
                played(level).is_some_and(|it| it.record.is_some() || it.is_under_way() && !is_last)
            };
            settings.lessons_taken.contains(&(genre, taught))
                || levels::released(genre).filter(needs_it).any(shows_it)
        };
        [RULES, chapter]
            .into_iter()
            .filter(|&taught| !is_known(taught))
            .map(|taught| Self::resumed(genre, taught, Some(level.id), settings))
            .find(|lesson| lesson.content().is_some())
    }

    /// The level that it leads to.
    pub fn level(self) -> Option<&'static Level> {
        self.then.and_then(levels::level)
    }

    /// `None` past the last page.
    pub fn content(self) -> Option<&'static Page> {
        lessons::lesson(self.genre, self.chapter).get(self.page)
    }

    pub fn pages(self) -> usize {
        lessons::lesson(self.genre, self.chapter).len()
    }

    pub fn next_page(self) -> Option<Self> {
        let page = self.page + 1;
        (page < self.pages()).then_some(Self { page, ..self })
    }

    pub fn previous_page(self) -> Option<Self> {
        let page = self.page.checked_sub(1)?;
        Some(Self { page, ..self })
    }
}
