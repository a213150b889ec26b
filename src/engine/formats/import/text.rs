//! Undoes what editors, browsers and chat programs do to text.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

/// Bytes per code unit, and whether the high byte comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding {
    width: usize,
    big_endian: bool,
}

impl Encoding {
    /// Tells UTF-8, UTF-16 and UTF-32 apart by a byte-order mark, or else by the zeros that pad an
    /// ASCII character.
    pub fn detect(start: &[u8]) -> Self {
        let (width, big_endian) = match start {
            [0xff, 0xfe, 0, 0, ..] | [1..=0xff, 0, 0, 0, ..] => (4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0xff, ..] => (4, true),
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => (2, false),
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => (2, true),
            _ => (1, false),
        };
        Self { width, big_endian }
    }

    /// One ASCII character in this encoding.
    pub fn encode(self, ascii: u8) -> Vec<u8> {
        let mut unit = vec![0; self.width];
        unit[if self.big_endian { self.width - 1 } else { 0 }] = ascii;
        unit
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        let units = bytes.chunks_exact(self.width).map(|unit| {
            let push = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
            if self.big_endian {
                unit.iter().fold(0, push)
            } else {
                unit.iter().rev().fold(0, push)
            }
        });
        let text: String = match self.width {
            // Bytes that are not UTF-8 are taken for Latin-1, which gets a hard space right.
            1 => bytes
                .utf8_chunks()
                .flat_map(|chunk| {
                    let latin = chunk.invalid().iter().map(|&byte| char::from(byte));
                    chunk.valid().chars().chain(latin)
                })
                .collect(),
            2 => char::decode_utf16(units.map(|unit| unit as u16))
                .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
            _ => units
                .map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        };
        text.trim_start_matches('\u{feff}').to_owned()
    }
}

/// Copies nothing if the bytes are UTF-8.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match (Encoding::detect(bytes), str::from_utf8(bytes)) {
        (Encoding { width: 1, .. }, Ok(text)) => text.trim_start_matches('\u{feff}').into(),
        (encoding, _) => encoding.decode(bytes).into(),
    }
}

/// Whether `tidy` would change no more than the indentation.
pub fn is_tidy(text: &str) -> bool {
    (text.bytes()).all(|byte| matches!(byte, b'\n' | b' '..=b'~') && byte != b'>')
}

/// Drops invisible characters and the `>` of quoted mail, and gives line ends, hard spaces, dashes
/// and full-width characters their ASCII form.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' => Some(' '),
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
    for c in text.chars() {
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
