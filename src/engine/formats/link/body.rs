//! The body of a link: clues and gaps in reading order.

use crate::engine::formats::import::{ImportError, place_number};
use crate::engine::genres::{cave, creek};
use crate::engine::grid::{Clue, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// The letters for gaps of 1 to 20 places.
const GAPS: &str = "ghijklmnopqrstuvwxyz";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Gap(usize),
    Unknown,
    /// A number, and the empty places after it.
    Number(u32, usize),
}

/// Why a body's next characters are no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Symbol,
    CutOff,
}

/// Reads the first token of some text, and says how many bytes it took.
pub type Reader = fn(&str) -> Result<(Token, usize), Fault>;

pub fn write(puzzle: &Puzzle) -> String {
    let lattice = puzzle.genre().clue_lattice(puzzle.size());
    let places: Vec<_> = lattice.positions().map(|at| puzzle.clue(at)).collect();
    let mut body = String::new();
    let mut index = 0;
    while index < places.len() {
        let rest = &places[index..];
        index += match (rest[0], puzzle.genre()) {
            (Some(Clue::Number(n)), Genre::CAVE) => cave::notation::write(&mut body, n),
            (Some(Clue::Number(n)), Genre::CREEK) => {
                creek::notation::write(&mut body, n, &rest[1..])
            }
            (Some(Clue::Unknown), _) => {
                body.push('.');
                1
            }
            (None, _) => {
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

pub fn reader(genre: Genre, flags: &str) -> Reader {
    match genre {
        Genre::CAVE => cave::notation::read,
        Genre::CREEK if flags.contains('d') => creek::notation::read_old,
        Genre::CREEK => creek::notation::read,
    }
}

impl Token {
    /// The tokens that the genres share.
    pub fn common(symbol: char) -> Result<Self, Fault> {
        match GAPS.find(symbol) {
            Some(index) => Ok(Self::Gap(index + 1)),
            None if symbol == '.' => Ok(Self::Unknown),
            None => Err(Fault::Symbol),
        }
    }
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
    pub fn new(genre: Genre, size: Size, reader: Reader) -> Self {
        Self {
            puzzle: Puzzle::without_clues(genre, size),
            reader,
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
                Fault::Symbol => ImportError::Symbol { symbol, index },
                Fault::CutOff => ImportError::CutOffNumber { index },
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
            _ if self.is_full() => {
                return Err(ImportError::TooManyClues {
                    size: self.puzzle.size(),
                });
            }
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
