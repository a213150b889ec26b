//! Creek's numbers: which are possible, and how links write them.

use std::ops::RangeInclusive;

use crate::engine::formats::link::{Fault, Token};
use crate::engine::grid::{Clue, Pos, Size};

/// The numbers 0 to 4 followed by no empty corner, by one, and by two.
const DIGITS: &str = "0123456789abcde";

pub fn possible_numbers(size: Size, corner: Pos) -> RangeInclusive<usize> {
    0..=size.cells_at_corner(corner).count()
}

/// Returns the places written. Corners past the last count as empty.
pub fn write(body: &mut String, number: u8, following: &[Option<Clue>]) -> usize {
    let is_empty = |&index: &usize| following.get(index).is_none_or(Option::is_none);
    let gap = (0..2).take_while(is_empty).count();
    let digit = usize::from(number) + 5 * gap;
    body.push_str(&DIGITS[digit..=digit]);
    1 + gap
}

pub fn read(text: &str) -> Result<(Token, usize), Fault> {
    let symbol = text.chars().next().ok_or(Fault::CutOff)?;
    let token = match DIGITS.find(symbol) {
        Some(digit) => Token::Number(digit as u32 % 5, digit / 5),
        None => Token::common(symbol)?,
    };
    Ok((token, 1))
}

/// The form before gaps were packed: one character for each corner. A digit above 4 is read so that
/// it is refused, since it may belong to a packed body.
pub fn read_old(text: &str) -> Result<(Token, usize), Fault> {
    let symbol = text.chars().next().ok_or(Fault::CutOff)?;
    match symbol.to_digit(10) {
        Some(number) => Ok((Token::Number(number, 0), 1)),
        None if symbol.is_ascii() => Ok((Token::Gap(1), 1)),
        None => Err(Fault::Symbol),
    }
}
