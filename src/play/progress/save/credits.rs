//! A title and an author as they are stored.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::engine::formats::Credits;

/// Besides all that is not ASCII, which mail and editors may change in an export.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'>');

pub fn write(credits: &Credits) -> [String; 2] {
    [&credits.title, &credits.author].map(|text| utf8_percent_encode(text, ESCAPED).to_string())
}

pub fn read(title: &str, author: &str) -> Credits {
    let [title, author] = [title, author].map(|text| percent_decode_str(text).decode_utf8_lossy());
    Credits::new(&title, &author)
}
