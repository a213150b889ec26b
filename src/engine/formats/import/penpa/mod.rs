//! Penpa+ links. Penpa+ is a drawing program: a link holds a picture, and need not name any rules.

mod address;
mod canvas;
mod document;
mod drawing;
#[cfg(test)]
pub mod tests;

use super::{Caveat, GenreFrom, Imported};
use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::{agree, genre_among, place_number};
use crate::engine::formats::text;
use crate::engine::grid::Clue;
use crate::engine::puzzle::{Genre, Puzzle};
use document::Document;

/// Tags that only set up Penpa+'s keyboard.
const INPUT_TAGS: [&str; 2] = ["alphabet", "non-alphanumeric"];

/// `None` if there is no Penpa+ link in `text`.
pub fn read(text: &str, asked: Option<Genre>) -> Option<Result<Imported, ImportError>> {
    let documents = address::documents(text).into_iter();
    let outcomes = documents.map(|document| read_document(&document?, asked));
    // A link's label is often a shortened copy of it.
    outcomes.reduce(|one, other| match (one, other) {
        (Err(ImportError::PenpaDamaged), it) | (it, Err(ImportError::PenpaDamaged)) => it,
        (Ok(one), Ok(other)) if one.puzzle != other.puzzle => Err(ImportError::Several),
        (one, other) => other.and(one),
    })
}

fn read_document(text: &str, asked: Option<Genre>) -> Result<Imported, ImportError> {
    let document = Document::parse(text)?;
    let titled = genre_among(&document.credits.title);
    let stated = agree(tagged(&document.tags, titled.or(asked))?, asked)?;
    let clues = drawing::clues(&document.canvas, &document.question)?;
    let fits = |genre: &Genre| genre.clue_site() == clues.site;
    let genre = match stated {
        Some(genre) if !fits(&genre) => return Err(ImportError::WrongSite(genre, clues.site)),
        Some(genre) => genre,
        None => (Genre::ALL.into_iter().find(fits)).ok_or(ImportError::NoPuzzle)?,
    };
    let mut puzzle = Puzzle::without_clues(genre, document.canvas.size());
    for (at, number) in clues.numbers {
        match number {
            Some(number) => place_number(&mut puzzle, at, number)?,
            None => puzzle.set_clue(at, Some(Clue::Unknown)),
        }
    }
    Ok(Imported {
        credits: document.credits,
        genre_from: match stated.or(titled) == Some(genre) {
            true => GenreFrom::Stated,
            false => GenreFrom::OnlyFit,
        },
        caveat: Some(Caveat::MaybeVariant),
        ..puzzle.into()
    })
}

/// Penpa+ has no tag for some genres, so another's may stand in if the genre is `named` elsewhere.
fn tagged(tags: &[String], named: Option<Genre>) -> Result<Option<Genre>, ImportError> {
    let known = tags.iter().find_map(|tag| genre_among(tag));
    let other = tags.iter().find(|tag| !INPUT_TAGS.contains(&tag.as_str()));
    match (known.or(named), other) {
        (None, Some(other)) => Err(ImportError::Genre(text::excerpt(other))),
        _ => Ok(known),
    }
}
