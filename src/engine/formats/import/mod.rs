//! Opens whatever a player pastes or drops: a link, text round a link, or a pzprv3 file.

mod imported;
mod line;
mod pzprv3;
mod readings;
#[cfg(test)]
pub mod tests;

pub use super::error::ImportError;
pub use super::fields::genre_named;
pub use imported::{Caveat, GenreFrom, Imported};
pub use readings::Readings;

use super::{link, text};
use crate::engine::puzzle::Genre;

/// The size of the largest file that Karst opens as a puzzle.
pub const MAX_BYTES: usize = 1 << 20;

/// `genre` settles a text that names none, and must agree with one that does. Nothing is solved yet.
pub fn read(bytes: &[u8], genre: Option<Genre>) -> Result<Readings, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLong);
    }
    let text = text::tidy(&text::decode(bytes));
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let imported = match pzprv3::read(&text) {
        None => read_link(&text),
        // No genre follows the word pzprv3, so it may only be a word beside a link.
        Some(Err(error @ (ImportError::NoPuzzle | ImportError::Genre(_)))) => {
            read_link(&text).or(Err(error))
        }
        Some(file) => file,
    }?;
    let stated = imported.puzzle.genre();
    match genre.filter(|&asked| asked != stated) {
        Some(asked) => Err(ImportError::OtherGenre { stated, asked }),
        None => Ok(Readings::new(vec![imported])),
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
