//! A puzzle that the player is copying or setting, with the versions that Undo and Redo lead to.

#[cfg(test)]
pub mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::formats::Credits;
use crate::engine::{Board, Genre, Mark, Puzzle, Size};

/// The most versions that a draft holds.
const VERSIONS: usize = 300;

/// When it was begun, in milliseconds since 1970, so that two devices do not choose the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DraftId(pub i64);

/// All that Undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    /// It may hold a number that a smaller board has made impossible.
    pub puzzle: Puzzle,
    /// The shaded cells of an answer to set clues for. The rest are blank.
    pub drawing: Board,
}

impl Version {
    pub fn of(puzzle: Puzzle) -> Self {
        let drawing = Board::blank(puzzle.size());
        Self { puzzle, drawing }
    }

    pub fn empty(genre: Genre, size: Size) -> Self {
        Self::of(Puzzle::without_clues(genre, size))
    }

    pub fn has_clues(&self) -> bool {
        self.puzzle.clues().next().is_some()
    }

    pub fn has_drawing(&self) -> bool {
        self.drawing.count(Mark::Shaded) > 0
    }

    /// With rows and columns added or cut at the bottom and the right.
    pub fn resized(&self, size: Size) -> Self {
        let genre = self.puzzle.genre();
        let (mut resized, places) = (Self::empty(genre, size), genre.clue_lattice(size));
        for (at, clue) in self.puzzle.clues().filter(|&(at, _)| places.contains(at)) {
            resized.puzzle.set_clue(at, Some(clue));
        }
        for cell in (self.drawing.cells(Mark::Shaded)).filter(|&cell| size.contains(cell)) {
            resized.drawing[cell] = Mark::Shaded;
        }
        resized
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub id: DraftId,
    pub credits: Credits,
    /// Milliseconds since 1970.
    pub edited_at: i64,
    /// Oldest first, and never empty.
    pub(super) versions: Vec<Arc<Version>>,
    pub(super) shown: usize,
}

impl Draft {
    pub fn new(id: DraftId, puzzle: Puzzle, credits: Credits) -> Self {
        Self {
            id,
            credits,
            edited_at: id.0,
            versions: vec![Version::of(puzzle).into()],
            shown: 0,
        }
    }

    pub fn version(&self) -> &Version {
        &self.versions[self.shown]
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.version().puzzle
    }

    /// Whether nothing has ever been put into it.
    pub fn is_untouched(&self) -> bool {
        let is_empty = |it: &Arc<Version>| !it.has_clues() && !it.has_drawing();
        self.credits == Credits::default() && self.versions.iter().all(is_empty)
    }

    /// Whether a link can hold it, and so a game can be made of it.
    pub fn is_playable(&self) -> bool {
        let puzzle = self.puzzle();
        let fits = |(at, number)| puzzle.possible_numbers(at).contains(&number);
        self.version().has_clues() && puzzle.numbers().all(fits)
    }

    /// Says whether `version` is any different.
    pub fn change(&mut self, version: Version) -> bool {
        let differs = version != *self.version();
        if differs {
            self.versions.truncate(self.shown + 1);
            self.versions.push(version.into());
            (self.versions).drain(..self.versions.len().saturating_sub(VERSIONS));
            self.shown = self.versions.len() - 1;
        }
        differs
    }

    pub fn can_undo(&self) -> bool {
        self.shown > 0
    }

    pub fn can_redo(&self) -> bool {
        self.shown + 1 < self.versions.len()
    }

    pub fn undo(&mut self) -> bool {
        let can = self.can_undo();
        self.shown -= usize::from(can);
        can
    }

    pub fn redo(&mut self) -> bool {
        let can = self.can_redo();
        self.shown += usize::from(can);
        can
    }

    /// Of two copies of one draft, the one edited later. Undo or Redo in it reaches the other.
    pub fn merged_with(&self, other: &Self) -> Self {
        let (mut later, earlier) = match self.edited_at > other.edited_at {
            true => (self.clone(), other),
            false => (other.clone(), self),
        };
        let left = &earlier.versions[earlier.shown];
        if !later.versions.contains(left) {
            later.versions.insert(later.shown, Arc::clone(left));
            later.shown += 1;
        }
        later
    }
}
