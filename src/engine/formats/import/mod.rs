//! Opens whatever a player pastes or drops: a link, text round a link, a file or a typed grid.

mod game_id;
mod imported;
mod line;
mod penpa;
mod pzprv3;
mod readings;
#[cfg(test)]
pub mod tests;
mod typed;

pub use super::error::ImportError;
pub use super::fields::genre_named;
pub use imported::{Caveat, GenreFrom, Imported};
pub use readings::Readings;

use super::fields::agree;
use super::{link, text};
use crate::engine::puzzle::Genre;

/// The size of the largest file that Karst opens as a puzzle, and of the largest inflated link.
pub const MAX_BYTES: usize = 1 << 20;

/// `genre` settles a text that names none, and must agree with one that does. Nothing is solved yet.
pub fn read(bytes: &[u8], genre: Option<Genre>) -> Result<Readings, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLong);
    }
    let original = text::decode(bytes).replace('\0', "");
    let text = text::tidy(&original);
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let named = read_named(&text, &original).and_then(|imported| {
        agree(Some(imported.puzzle.genre()), genre)?;
        Ok(imported)
    });
    // Setters often give a puzzle both ways.
    match (penpa::read(&text, genre), named) {
        (Some(Ok(drawn)), Ok(named)) if drawn.puzzle != named.puzzle => Err(ImportError::Several),
        (Some(Ok(drawn)), _) => Ok(drawn.into()),
        (_, Ok(named)) => Ok(named.into()),
        (Some(Err(error)), Err(_)) => Err(error),
        (None, Err(error)) if error.found_nothing() => typed::read(&original, genre)
            .or_else(|| Some(game_id::read(&text, genre)?.map(Readings::from)))
            .unwrap_or(Err(error)),
        (None, Err(error)) => Err(error),
    }
}

/// The forms that name their genre.
fn read_named(text: &str, original: &str) -> Result<Imported, ImportError> {
    match pzprv3::read(text) {
        None => read_link(text),
        // No genre follows the word pzprv3, so it may only be a word beside a link.
        Some(Err(error @ (ImportError::NoPuzzle | ImportError::Genre(_)))) => {
            read_link(text).or(Err(error))
        }
        Some(file) => Ok(Imported {
            credits: pzprv3::credits(original),
            ..file?
        }),
    }
}

fn read_link(text: &str) -> Result<Imported, ImportError> {
    let puzzle = link::read(text)?;
    let (extras, has_damaged_marks) = link::shared::read(text, &puzzle);
    Ok(Imported {
        marks: extras.marks,
        to_beat: extras.to_beat,
        credits: extras.credits,
        caveat: has_damaged_marks.then_some(Caveat::DamagedMarks),
        ..puzzle.into()
    })
}
