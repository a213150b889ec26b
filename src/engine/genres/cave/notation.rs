//! Cave's numbers: which are possible, and how links write them.

use std::ops::RangeInclusive;

use crate::engine::formats::link::{Fault, Token};
use crate::engine::grid::Size;

pub fn possible_numbers(size: Size) -> RangeInclusive<usize> {
    1..=size.width + size.height - 1
}

/// Returns the places written.
pub fn write(body: &mut String, number: u8) -> usize {
    let prefix = if number < 16 { "" } else { "-" };
    body.push_str(&format!("{prefix}{number:x}"));
    1
}

pub fn read(text: &str) -> Result<(Token, usize), Fault> {
    // No board is large enough for the long forms: they are read so that a refusal can quote them.
    let (prefix, digits, base) = match text.chars().next().ok_or(Fault::CutOff)? {
        '0'..='9' | 'a'..='f' => (0, 1, 0),
        '-' => (1, 2, 0),
        '+' => (1, 3, 0),
        '=' => (1, 3, 4096),
        '@' => (1, 3, 8192),
        '*' => (1, 4, 12240),
        '$' => (1, 5, 77776),
        symbol => return Ok((Token::common(symbol)?, 1)),
    };
    let number = text
        .get(prefix..prefix + digits)
        .filter(|hex| hex.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f')))
        .and_then(|hex| u32::from_str_radix(hex, 16).ok())
        .ok_or(Fault::CutOff)?;
    Ok((Token::Number(base + number, 0), prefix + digits))
}
