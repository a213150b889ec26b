//! Several items in one phrase.

use super::say;

pub fn and(items: impl Iterator<Item = String>) -> String {
    join(items, |list, item| say!("list-and", list, item))
}

pub fn or(items: impl Iterator<Item = String>) -> String {
    join(items, |list, item| say!("list-or", list, item))
}

/// With no word before the last.
pub fn commas(items: impl Iterator<Item = String>) -> String {
    join(items, |list, item| say!("list-comma", list, item))
}

/// One after another, with a space between them if the language has spaces.
pub fn sentences(sentences: impl Iterator<Item = String>) -> String {
    let joined = sentences.reduce(|first, second| say!("language-sentences", first, second));
    joined.unwrap_or_default()
}

fn join(items: impl Iterator<Item = String>, end: fn(String, String) -> String) -> String {
    let mut items = Vec::from_iter(items).into_iter();
    let last = items.next_back().unwrap_or_default();
    match items.reduce(|list, item| say!("list-comma", list, item)) {
        Some(list) => end(list, last),
        None => last,
    }
}
