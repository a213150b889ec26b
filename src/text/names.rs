//! What genres, marks, sizes and difficulties are called, and how messages select on them.

use std::fmt;

use fluent_bundle::FluentValue;

use super::say;
use crate::engine::{Genre, Mark, Rung, Size, Tier};

impl From<Genre> for FluentValue<'_> {
    fn from(genre: Genre) -> Self {
        genre.id().into()
    }
}

impl From<Tier> for FluentValue<'_> {
    fn from(tier: Tier) -> Self {
        tier.id().into()
    }
}

impl From<Rung> for FluentValue<'_> {
    fn from(rung: Rung) -> Self {
        rung.id().into()
    }
}

impl From<Mark> for FluentValue<'_> {
    fn from(mark: Mark) -> Self {
        Self::from(match mark {
            Mark::Blank => "blank",
            Mark::Shaded => "shaded",
            Mark::Open => "open",
        })
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say!("genre-name", genre = *self))
    }
}

/// In lower case, as within a sentence.
pub fn mark(genre: Genre, mark: Mark) -> String {
    say!("mark-word", genre, mark)
}

pub fn tier(tier: Tier) -> String {
    say!("tier-name", tier)
}

pub fn size(Size { width, height }: Size) -> String {
    say!("board-size", width, height)
}
