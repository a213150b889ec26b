//! Opens whatever a player pastes or drops: a link, text round a link, or a pzprv3 file.

mod error;
mod line;
mod pzprv3;
#[cfg(test)]
pub mod tests;
pub mod text;

pub use error::ImportError;

use super::link;
use crate::engine::genres::{cave, creek};
use crate::engine::grid::{Board, Clue, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// The size of the largest file that Karst opens as a puzzle.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub puzzle: Puzzle,
    /// The marks that came with it, if there were any. Cave's numbers are always open.
    pub marks: Option<Board>,
}

pub fn read(bytes: &[u8]) -> Result<Imported, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLong);
    }
    let text = text::tidy(&text::decode(bytes));
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let as_link = || {
        link::read(&text).map(|puzzle| Imported {
            puzzle,
            marks: None,
        })
    };
    match pzprv3::read(&text) {
        None => as_link(),
        // No genre follows the word pzprv3, so it may only be a word beside a link.
        Some(Err(error @ (ImportError::NoPuzzle | ImportError::Genre(_)))) => {
            as_link().or(Err(error))
        }
        Some(file) => file,
    }
}

/// Cave has gone by several names.
pub fn genre_named(name: &str) -> Result<Genre, ImportError> {
    match name.to_ascii_lowercase().as_str() {
        "cave" | "bag" | "corral" | "correl" => Ok(Genre::CAVE),
        "creek" => Ok(Genre::CREEK),
        _ => Err(ImportError::Genre(text::excerpt(name))),
    }
}

pub fn size_of(width: &str, height: &str) -> Result<Size, ImportError> {
    let side = |digits: &str| {
        if digits.is_empty() {
            return Err(ImportError::NoSize);
        }
        if !digits.chars().all(|c| c.is_ascii_digit()) || digits.chars().all(|c| c == '0') {
            return Err(ImportError::Side(text::excerpt(digits)));
        }
        let side = digits.parse().ok().filter(|&side| side <= Puzzle::MAX_SIDE);
        side.ok_or_else(|| ImportError::TooLarge(text::excerpt(&format!("{width}x{height}"))))
    };
    // A file gives its height first, and a fault there puts a row of clues in the width's place.
    let height = side(height)?;
    Ok(Size::new(side(width)?, height))
}

/// Sets a number, unless no board could meet it.
pub fn place_number(puzzle: &mut Puzzle, at: Pos, number: u32) -> Result<(), ImportError> {
    let genre = puzzle.genre();
    let possible = match genre {
        Genre::CAVE => cave::notation::possible_numbers(puzzle.size()),
        Genre::CREEK => creek::notation::possible_numbers(puzzle.size(), at),
    };
    let clue = u8::try_from(number)
        .ok()
        .filter(|&number| possible.contains(&number.into()))
        .ok_or(ImportError::ImpossibleClue {
            genre,
            number,
            at,
            least: *possible.start(),
            most: *possible.end(),
        })?;
    puzzle.set_clue(at, Some(Clue::Number(clue)));
    Ok(())
}
