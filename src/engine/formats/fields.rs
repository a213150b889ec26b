//! What links and files both hold: a genre's name, a size and numbers.

use super::error::ImportError;
use super::text;
use crate::engine::grid::{Board, Clue, Mark, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

pub fn genre_named(name: &str) -> Result<Genre, ImportError> {
    Genre::named(name).ok_or_else(|| ImportError::Genre(text::excerpt(name)))
}

/// The genre that is a word of `words`, if only one is.
pub fn genre_among(words: &str) -> Option<Genre> {
    let mut named = words
        .split(|c: char| !c.is_alphabetic())
        .filter_map(Genre::named);
    named
        .next()
        .filter(|&first| named.all(|other| other == first))
}

/// The genre that a text states or that its reader asks for, unless they differ.
pub fn agree(stated: Option<Genre>, asked: Option<Genre>) -> Result<Option<Genre>, ImportError> {
    match (stated, asked) {
        (Some(stated), Some(asked)) if stated != asked => {
            Err(ImportError::OtherGenre { stated, asked })
        }
        _ => Ok(stated.or(asked)),
    }
}

/// Digits alone, with no sign.
pub fn whole_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| !text.starts_with('+'))
}

pub fn within_limit(size: Size) -> Result<Size, ImportError> {
    match size.width.max(size.height) <= Puzzle::MAX_SIDE {
        true => Ok(size),
        false => Err(ImportError::TooLarge(size.to_string())),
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

/// `board` with the given cells open, unless that is only the board before the first move.
pub fn moves_in(puzzle: &Puzzle, board: &Board) -> Option<Board> {
    let marks = Board::from_fn(puzzle.size(), |cell| match puzzle.is_given(cell) {
        true => Mark::Open,
        false => board[cell],
    });
    Some(marks).filter(|marks| *marks != puzzle.start())
}

/// Sets a number, unless no board could meet it.
pub fn place_number(puzzle: &mut Puzzle, at: Pos, number: u32) -> Result<(), ImportError> {
    let genre = puzzle.genre();
    let (least, most) = puzzle.possible_numbers(at).into_inner();
    let clue = u8::try_from(number)
        .ok()
        .filter(|&number| (least..=most).contains(&number.into()))
        .ok_or(ImportError::ImpossibleClue {
            genre,
            number,
            at,
            least,
            most,
        })?;
    puzzle.set_clue(at, Some(Clue::Number(clue)));
    Ok(())
}
