//! `WIDTHxHEIGHT:CLUES`, as in Steffen Bauer's puzzle collection. It walks the corners: a digit is a
//! number, and `a` to `z` pass over 1 to 26 corners.

use super::{GenreFrom, Imported};
use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::{place_number, size_of, whole_number};
use crate::engine::grid::ClueSite;
use crate::engine::puzzle::{Genre, Puzzle};

/// `None` if no word of `text` is such an id.
pub fn read(text: &str, asked: Option<Genre>) -> Option<Result<Imported, ImportError>> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    let mut ids = words.filter_map(parts);
    let id = ids.next()?;
    Some(match ids.all(|other| other == id) {
        true => parse(id, asked),
        false => Err(ImportError::Several),
    })
}

fn parts(word: &str) -> Option<[&str; 3]> {
    let mut fields = word.rsplit(':');
    let (clues, size) = (fields.next()?, fields.next()?);
    let (width, rest) = size.split_once('x')?;
    // The letters of a difficulty may follow.
    let height = rest.trim_end_matches(char::is_alphabetic);
    whole_number(width).and(whole_number(height))?;
    (clues.contains(char::is_numeric)).then_some([width, height, clues])
}

fn parse([width, height, clues]: [&str; 3], asked: Option<Genre>) -> Result<Imported, ImportError> {
    let fits = |genre: &Genre| genre.clue_site() == ClueSite::Corner;
    let (genre, genre_from) = match (asked, Genre::ALL.into_iter().find(fits)) {
        (Some(genre), _) if fits(&genre) => (genre, GenreFrom::Stated),
        (Some(genre), _) => return Err(ImportError::WrongSite(genre, ClueSite::Corner)),
        (None, found) => (found.ok_or(ImportError::NoPuzzle)?, GenreFrom::OnlyFit),
    };
    let size = size_of(width, height)?;
    let (mut puzzle, lattice) = (Puzzle::without_clues(genre, size), size.corners());
    let mut next = 0;
    for (symbol, index) in clues.chars().zip(1..) {
        next += match symbol.to_digit(10) {
            _ if next >= lattice.area() => return Err(ImportError::TooManyClues(size)),
            Some(number) => place_number(&mut puzzle, lattice.pos(next), number).map(|()| 1)?,
            None if symbol.is_ascii_lowercase() => usize::from(symbol as u8 - b'a') + 1,
            None => return Err(ImportError::Symbol { symbol, index }),
        };
    }
    match lattice.area().checked_sub(next) {
        None => Err(ImportError::TooManyClues(size)),
        Some(1..) => Err(ImportError::TooFewClues(size)),
        Some(0) => Ok(Imported {
            genre_from,
            ..puzzle.into()
        }),
    }
}
