//! The body of a link: clues and gaps in reading order.

use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::place_number;
use crate::engine::grid::{Clue, Size};
use crate::engine::puzzle::notation::{GAPS, Reader, Token, TokenError};
use crate::engine::puzzle::{Genre, Puzzle};

pub fn write(puzzle: &Puzzle) -> String {
    let lattice = puzzle.genre().clue_lattice(puzzle.size());
    let places: Vec<_> = lattice.positions().map(|at| puzzle.clue(at)).collect();
    let mut body = String::new();
    let mut index = 0;
    while index < places.len() {
        let rest = &places[index..];
        index += match rest[0] {
            Some(Clue::Number(number)) => {
                puzzle.genre().write_number(&mut body, number, &rest[1..])
            }
            Some(Clue::Unknown) => {
                body.push('.');
                1
            }
            None => {
                let empty = rest.iter().take_while(|place| place.is_none());
                let gap = empty.take(GAPS.len()).count();
                body.push_str(&GAPS[gap - 1..gap]);
                gap
            }
        };
    }
    body
}

/// Whether the gaps in `text` are as a writer leaves them: none but the longest before another.
pub fn is_packed(text: &str) -> bool {
    let splits_a_gap = |pair: &[u8]| matches!(pair, [b'g'..=b'y', b'g'..=b'z']);
    !text.as_bytes().windows(2).any(splits_a_gap)
}

/// A puzzle being filled from a body.
#[derive(Clone)]
pub struct Filling {
    pub puzzle: Puzzle,
    reader: Reader,
    /// The index of the next place.
    next: usize,
    /// Characters read so far.
    read: usize,
    /// Whether a gap ran past the last place, which no writer lets it do.
    overran: bool,
}

impl Filling {
    pub fn new(genre: Genre, size: Size, flags: &str) -> Self {
        Self {
            puzzle: Puzzle::without_clues(genre, size),
            reader: genre.token_reader(flags),
            next: 0,
            read: 0,
            overran: false,
        }
    }

    fn lattice(&self) -> Size {
        self.puzzle.genre().clue_lattice(self.puzzle.size())
    }

    pub fn is_full(&self) -> bool {
        self.next >= self.lattice().area()
    }

    pub fn places_left(&self) -> usize {
        self.lattice().area().saturating_sub(self.next)
    }

    pub fn overran(&self) -> bool {
        self.overran
    }

    /// Reads all of `text`, but for punctuation after the last place.
    pub fn feed(&mut self, mut text: &str) -> Result<(), ImportError> {
        while let Some(symbol) = text.chars().next() {
            if self.is_full() && !symbol.is_ascii_alphanumeric() && !starts_clues(text) {
                break;
            }
            let index = self.read + 1;
            let (token, length) = (self.reader)(text).map_err(|fault| match fault {
                TokenError::Symbol => ImportError::Symbol { symbol, index },
                TokenError::CutOff => ImportError::CutOffNumber { index },
            })?;
            self.place(token)?;
            self.read += length;
            text = &text[length..];
        }
        Ok(())
    }

    fn place(&mut self, token: Token) -> Result<(), ImportError> {
        let at = self.lattice().pos(self.next);
        match token {
            Token::Gap(length) => {
                self.next += length;
                self.overran |= self.next > self.lattice().area();
            }
            _ if self.is_full() => return Err(ImportError::TooManyClues(self.puzzle.size())),
            Token::Unknown => {
                self.puzzle.set_clue(at, Some(Clue::Unknown));
                self.next += 1;
            }
            Token::Number(number, gap) => {
                place_number(&mut self.puzzle, at, number)?;
                self.next += 1 + gap;
            }
        }
        Ok(())
    }
}

/// Whether text that begins with punctuation is more of a body all the same.
fn starts_clues(text: &str) -> bool {
    let is_token = |c: char| matches!(c, '0'..='9' | 'a'..='z' | '.' | '-');
    match text.as_bytes() {
        [b'-', digit, ..] => digit.is_ascii_digit(),
        [b'.', ..] => text.chars().all(is_token) && has_digit(text),
        _ => false,
    }
}

pub fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}
