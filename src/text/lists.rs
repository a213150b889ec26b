//! Several items in one phrase.

use fluent_bundle::FluentValue;

use super::say;

pub fn and(items: impl Iterator<Item = String>) -> String {
    join(items, |list, item| say!("list-and", list, item))
}

/// A number goes as one, since the word before it may depend on its sound: "7 u 8" in Spanish.
pub fn or(items: impl Iterator<Item = String>) -> String {
    join(items, |list, item| {
        say!("list-or", list, item = FluentValue::try_number(&item))
    })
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Language, choose};

    #[test]
    fn spanish_says_u_before_an_o() {
        choose(Language::from_tag("es").unwrap());
        let word = |items: &[&str]| or(items.iter().map(|&item| item.into()));
        assert_eq!(word(&["1", "7", "8"]), "1, 7 u 8");
        assert_eq!(word(&["8", "9"]), "8 o 9");
    }
}
