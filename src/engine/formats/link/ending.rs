//! Where a link's body ends, and whether what follows it is more clues or somebody's words.

use super::body::{self, Filling, has_digit};
use crate::engine::formats::error::ImportError;
use crate::engine::grid::ClueSite;
use crate::engine::puzzle::Puzzle;

/// The dots in an ellipsis.
const ELLIPSIS: usize = 3;

/// What mail, shells and web pages put into a long word so that it can wrap.
const SOFT_BREAKS: [&str; 7] = [
    "=\n", "\\\n", "&shy;", "&nbsp;", "&#173;", "&#8203;", "&#x200b;",
];

/// Puts a space for each soft break and each bare HTML tag, such as `<wbr>`.
pub fn mark_breaks(text: &str) -> String {
    let mut marked = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(['=', '\\', '&', '<']) {
        let (before, from) = rest.split_at(start);
        let soft = SOFT_BREAKS.iter().find_map(|soft| from.strip_prefix(soft));
        let after = soft.or_else(|| strip_tag(from));
        marked.extend([before, after.map_or(&from[..1], |_| " ")]);
        rest = after.unwrap_or(&from[1..]);
    }
    marked + rest
}

fn strip_tag(text: &str) -> Option<&str> {
    let is_padding = |c| c == '/' || c == ' ';
    let name = text.strip_prefix('<')?.trim_start_matches(is_padding);
    let end = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    end.trim_start_matches(is_padding).strip_prefix('>')
}

/// Writers fill every place, so a full board ends the link whatever follows. A body may also
/// stop early, and then what follows it has to be told from more clues.
pub fn read_body(
    empty: Filling,
    text: &str,
    next_segment: Option<&str>,
    in_prose: bool,
) -> Result<Puzzle, ImportError> {
    let (word, after) = split_word(text);
    let stem = word.trim_end_matches('.');
    let dots = &word[stem.len()..];
    let mut filling = empty.clone();
    let outcome = filling.feed(stem);
    if outcome.is_ok() && filling.is_full() {
        return Ok(filling.puzzle);
    }
    let dots_fill_it = (ELLIPSIS..=dots.len()).contains(&filling.places_left());
    let outcome = outcome.and_then(|()| filling.feed(dots));
    if !filling.is_full()
        && let Some(puzzle) = rejoin(empty, text)
    {
        return Ok(puzzle);
    }

    let after_slash = next_segment.filter(|_| after.trim().is_empty());
    let trails_off = dots.len() >= ELLIPSIS && !dots_fill_it || after.starts_with('…');
    if after_slash.is_none() && trails_off {
        return Err(ImportError::Shortened);
    }
    outcome?;
    let in_sentence = after_slash.is_none() && (in_prose || !after.trim().is_empty());
    let a_dot_matters = filling.puzzle.genre().clue_site() == ClueSite::Cell;
    if !dots.is_empty() && in_sentence && a_dot_matters {
        return Err(ImportError::FullStop);
    }
    if !filling.is_full() {
        let rest = after_slash.map_or_else(|| after.to_owned(), |next| format!("/{next}"));
        refuse_more_clues(&filling, &rest, word.len() + 1)?;
    }
    Ok(filling.puzzle)
}

/// The same for a link that stops at its height. `rest` follows that, and may be a body that lost
/// its `/`.
pub fn read_after_height(empty: Filling, rest: &str) -> Result<Puzzle, ImportError> {
    let undotted = rest.trim_start_matches('.');
    if rest.len() - undotted.len() >= ELLIPSIS {
        return Err(ImportError::Shortened);
    }
    match undotted == rest {
        true => read_body(empty, rest, None, true),
        false => Ok(empty.puzzle),
    }
}

/// Fails if `rest`, which follows a body that stopped early at `index`, may be more of it.
fn refuse_more_clues(filling: &Filling, rest: &str, index: usize) -> Result<(), ImportError> {
    let mut characters = rest.chars();
    match characters.next() {
        Some(space) if space.is_whitespace() => match is_chat(filling.clone(), rest) {
            true => Ok(()),
            false => Err(ImportError::Broken { index }),
        },
        Some(symbol) if completes(filling.clone(), rest) => {
            Err(ImportError::Symbol { symbol, index })
        }
        None | Some('&' | '#' | '?' | '|') => Ok(()),
        // A soft break whose next line is lost.
        Some(symbol @ '=') => Err(ImportError::Symbol { symbol, index }),
        Some(symbol) => {
            let (word, _) = split_word(characters.as_str().trim_start_matches(symbol));
            let is_a_row = symbol == '/' && word.starts_with("..");
            match is_a_row || word.starts_with(char::is_alphabetic) || has_digit(word) {
                true => Err(ImportError::Symbol { symbol, index }),
                false => Ok(()),
            }
        }
    }
}

/// Whether the word after the punctuation that begins `text` is just what the board lacks.
fn completes(mut filling: Filling, text: &str) -> bool {
    let is_punctuation = |c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-';
    let (word, _) = split_word(text.trim_start_matches(is_punctuation));
    has_digit(word) && filling.feed(word).is_ok() && filling.is_full() && !filling.overran()
}

/// Whether `text` comes to something that cannot be more clues, with only plain words before it.
fn is_chat(mut filling: Filling, text: &str) -> bool {
    for piece in text.split_whitespace() {
        let (word, after) = split_word(piece);
        if has_digit(word) {
            return false;
        }
        let letters = word.trim_end_matches('.');
        let fits = body::is_packed(letters) && filling.feed(letters).is_ok() && !filling.overran();
        if letters.is_empty() || !fits {
            return true;
        }
        if !letters.contains(['a', 'e', 'i', 'o', 'u', 'y']) {
            return false;
        }
        if !after.is_empty() || letters != word {
            return true;
        }
    }
    text.trim().is_empty()
}

/// The puzzle, if the first words of `text` together fill the board exactly.
fn rejoin(mut filling: Filling, text: &str) -> Option<Puzzle> {
    // A space can fall inside a number, whose first part then has to wait for the rest.
    let mut pending = String::new();
    for piece in text.split_whitespace() {
        let (word, after) = split_word(piece);
        // Nearly any sentence reads as clues, and some would fill the board by chance.
        if !has_digit(word) && !body::is_packed(word) {
            return None;
        }
        pending.push_str(word);
        let waiting = pending.rfind('-').filter(|dash| dash + 3 > pending.len());
        let held_back = pending.split_off(waiting.unwrap_or(pending.len()));
        filling.feed(&pending).ok()?;
        pending = held_back;
        if filling.is_full() || !after.is_empty() {
            break;
        }
    }
    (filling.is_full() && !filling.overran()).then_some(filling.puzzle)
}

/// Splits after the characters that could be part of a body.
pub fn split_word(text: &str) -> (&str, &str) {
    let is_body = |(index, c): &(usize, char)| match c {
        '.' | '-' => true,
        '+' | '=' | '@' | '*' | '$' => {
            text[index + 1..].starts_with(|c: char| c.is_ascii_hexdigit())
        }
        _ => c.is_ascii_alphanumeric(),
    };
    text.split_at(text.char_indices().take_while(is_body).count())
}
