//! Undoes what editors, browsers and chat programs do to text.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// Reads UTF-8, or the encoding that a byte-order mark names. Valid UTF-8 is not copied.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether `tidy` would change no more than the indentation.
pub fn is_tidy(text: &str) -> bool {
    (text.bytes()).all(|byte| matches!(byte, b'\n' | b' '..=b'~') && byte != b'>')
}

/// Drops invisible characters and the `>` of quoted mail, and gives line ends, hard spaces, dashes
/// and full-width characters their ASCII form. What could not be decoded becomes a space.
///
/// Puzzles are ASCII, so with the NULs gone they read the same in UTF-16 or UTF-32 taken for UTF-8.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | char::REPLACEMENT_CHARACTER => Some(' '),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0),
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' => None,
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' => None,
        '\u{fe00}'..='\u{fe0f}' => None,
        _ if c.is_control() && !c.is_whitespace() => None,
        _ => Some(c),
    };
    let mut tidied = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.chars().filter(|&c| c != '\0') {
        let ends_a_pair = std::mem::replace(&mut after_return, c == '\r') && c == '\n';
        match plain(c).filter(|_| !ends_a_pair) {
            Some('>' | ' ') if tidied.is_empty() || tidied.ends_with('\n') => {}
            kept => tidied.extend(kept),
        }
    }
    tidied
}

/// Decodes percent escapes, more than once since each redirector escapes the link again.
pub fn unescape(text: &str) -> String {
    (0..3).fold(text.to_owned(), |text, _| {
        percent_decode_str(&text).decode_utf8_lossy().into_owned()
    })
}

/// As much of `text` as a one-line message can quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut short: String = text.chars().take(LONGEST).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    printable(&short)
}

/// `text` without the characters that would steer a terminal, or turn a line's direction.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(steers, " ")
}
