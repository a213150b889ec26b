//! How links write a genre's numbers.

use crate::engine::grid::Clue;

/// The letters for gaps of 1 to 20 places.
pub const GAPS: &str = "ghijklmnopqrstuvwxyz";

/// By default, numbers are hexadecimal, as in most of puzz.link's genres.
pub trait Notation {
    /// What links and files call the genre besides its id, in lower case.
    fn aliases(&self) -> &'static [&'static str] {
        &[]
    }

    /// `text` with the genre's obsolete form of address rewritten, if it holds one.
    fn modernise_link(&self, _text: &str) -> Option<String> {
        None
    }

    /// `flags` are the letters that a link has before its width.
    fn token_reader(&self, _flags: &str) -> Reader {
        read_hexadecimal
    }

    /// Returns the places written, which may include some of the empty ones that follow.
    fn write_number(&self, body: &mut String, number: u8, _following: &[Option<Clue>]) -> usize {
        let prefix = if number < 16 { "" } else { "-" };
        body.push_str(&format!("{prefix}{number:x}"));
        1
    }
}

/// Reads the first token of some text, and says how many bytes it took.
pub type Reader = fn(&str) -> Result<(Token, usize), TokenError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Gap(usize),
    Unknown,
    /// A number, and the empty places after it.
    Number(u32, usize),
}

/// Why a body's next characters are no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenError {
    Symbol,
    CutOff,
}

impl Token {
    /// The tokens that the genres share.
    pub fn common(symbol: char) -> Result<Self, TokenError> {
        match GAPS.find(symbol) {
            Some(index) => Ok(Self::Gap(index + 1)),
            None if symbol == '.' => Ok(Self::Unknown),
            None => Err(TokenError::Symbol),
        }
    }
}

fn read_hexadecimal(text: &str) -> Result<(Token, usize), TokenError> {
    // No board is large enough for the long forms: they are read so that a refusal can quote them.
    let (prefix, digits, base) = match text.chars().next().ok_or(TokenError::CutOff)? {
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
        .ok_or(TokenError::CutOff)?;
    Ok((Token::Number(base + number, 0), prefix + digits))
}
