//! How links write Creek's numbers.

use super::Creek;
use crate::engine::grid::Clue;
use crate::engine::puzzle::notation::{Notation, Reader, Token, TokenError};

/// The numbers 0 to 4 followed by no empty corner, by one, and by two.
const DIGITS: &str = "0123456789abcde";

impl Notation for Creek {
    /// The Java applet kept the genre in its path, and wrote the old body unless flagged `c`.
    fn modernise_link(&self, text: &str) -> Option<String> {
        let (before, path) = text.split_once("indi.s58.xrea.com/creek/s")?;
        let (flags, rest) = path.split_once('?')?.1.split_once('/')?;
        let old = if flags.contains('c') { "" } else { "d/" };
        Some(format!("{before}?creek/{old}{rest}"))
    }

    fn token_reader(&self, flags: &str) -> Reader {
        if flags.contains('d') { read_old } else { read }
    }

    /// Corners past the last count as empty.
    fn write_number(&self, body: &mut String, number: u8, following: &[Option<Clue>]) -> usize {
        let is_empty = |&index: &usize| following.get(index).is_none_or(Option::is_none);
        let gap = (0..2).take_while(is_empty).count();
        let digit = usize::from(number) + 5 * gap;
        body.push_str(&DIGITS[digit..=digit]);
        1 + gap
    }
}

fn read(text: &str) -> Result<(Token, usize), TokenError> {
    let symbol = text.chars().next().ok_or(TokenError::CutOff)?;
    let token = match DIGITS.find(symbol) {
        Some(digit) => Token::Number(digit as u32 % 5, digit / 5),
        None => Token::common(symbol)?,
    };
    Ok((token, 1))
}

/// The form before gaps were packed: one character for each corner. A digit above 4 is read so that
/// it is refused, since it may belong to a packed body.
fn read_old(text: &str) -> Result<(Token, usize), TokenError> {
    let symbol = text.chars().next().ok_or(TokenError::CutOff)?;
    match symbol.to_digit(10) {
        Some(number) => Ok((Token::Number(number, 0), 1)),
        None if symbol.is_ascii() => Ok((Token::Gap(1), 1)),
        None => Err(TokenError::Symbol),
    }
}
