//! Bytes as a link's parameter: URL-safe base64, then a CRC-32 in hexadecimal.
//!
//! No program escapes these characters or takes the last for punctuation, no other reader finds a
//! puzzle in them, and a value that was cut or garbled on its way fails its check.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

const CHECK_DIGITS: usize = 8;
/// More lines than mail wraps the longest value into.
const MOST_PIECES: usize = 64;

/// The check also covers `context`, which the reader has to know.
pub fn seal(bytes: &[u8], context: &str) -> String {
    let payload = BASE64_URL_SAFE_NO_PAD.encode(bytes);
    format!("{payload}{}", check(&payload, context))
}

/// The value with which `text` begins, even if it is broken into several words.
pub fn open(text: &str, context: &str) -> Option<Vec<u8>> {
    let is_foreign =
        |c: char| !(c.is_ascii_alphanumeric() || c.is_whitespace() || "-_".contains(c));
    let pieces = text.split(is_foreign).next()?.split_whitespace();
    let mut value = String::new();
    pieces.take(MOST_PIECES).find_map(|piece| {
        value.push_str(piece);
        let value = value.trim_end_matches(['-', '_']);
        let (payload, found) = value.split_at(value.len().checked_sub(CHECK_DIGITS)?);
        let is_whole = found == check(payload, context);
        is_whole.then(|| BASE64_URL_SAFE_NO_PAD.decode(payload).ok())?
    })
}

fn check(payload: &str, context: &str) -> String {
    let sum = crc32fast::hash(format!("{context}{payload}").as_bytes());
    format!("{sum:0CHECK_DIGITS$x}")
}
