//! A level's id, which names its clues for ever.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Genre;

/// The place and the edition that a level was made for, all counted from 1. It may since have
/// moved: `Level` says where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LevelId {
    pub genre: Genre,
    chapter: usize,
    number: usize,
    #[serde(default = "first_edition", skip_serializing_if = "is_first_edition")]
    edition: usize,
}

impl LevelId {
    pub const fn new(genre: Genre, chapter: usize, number: usize, edition: usize) -> Self {
        Self {
            genre,
            chapter,
            number,
            edition,
        }
    }

    /// Levels that are made together are an edition of their genre's journey.
    pub const fn edition(self) -> usize {
        self.edition
    }

    /// Reads what `Display` writes: `cave-6-4`, or `cave-6-4-v2` in the second edition.
    pub fn parse(text: &str) -> Option<Self> {
        let (place, edition) = text.split_once("-v").unwrap_or((text, "1"));
        let [genre, chapter, number] = Vec::from_iter(place.split('-'))[..] else {
            return None;
        };
        Some(Self {
            genre: Genre::ALL.into_iter().find(|known| known.id() == genre)?,
            chapter: chapter.parse().ok()?,
            number: number.parse().ok()?,
            edition: edition.parse().ok()?,
        })
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.genre.id(), self.chapter, self.number)?;
        if !is_first_edition(&self.edition) {
            write!(f, "-v{}", self.edition)?;
        }
        Ok(())
    }
}

const fn first_edition() -> usize {
    1
}

fn is_first_edition(edition: &usize) -> bool {
    *edition == first_edition()
}

/// For `#[serde(with)]`, where an id is to be written as players see it.
pub(super) mod as_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::LevelId;

    pub fn serialize<S: Serializer>(id: &LevelId, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(id)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<LevelId, D::Error> {
        let text = String::deserialize(from)?;
        LevelId::parse(&text).ok_or_else(|| D::Error::custom(format!("{text} is no level's id")))
    }
}
