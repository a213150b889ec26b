//! Finds the link in whatever was pasted, and where its body ends.

use super::body::{self, Filling};
use crate::engine::import::{ImportError, genre_named, size_of, text};
use crate::engine::{Genre, Puzzle};

/// The one puzzle that `pasted` links to.
pub fn read(pasted: &str) -> Result<Puzzle, ImportError> {
    let text = modernise_applet(text::tidy(&text::unescape(pasted)).replace("\\/", "/"));
    let segments: Vec<&str> = text.split('/').collect();
    let mut links: Vec<Link> = (0..segments.len())
        .filter_map(|index| Link::at(&segments, index))
        .collect();
    let best = links.iter().map(Link::plausibility).max();
    links.retain(|link| Some(link.plausibility()) == best);

    let in_prose = segments[0].trim().contains(char::is_whitespace);
    let mut found = Err(ImportError::NoPuzzle);
    for link in links {
        match (link.read(in_prose), &found) {
            (Ok(puzzle), Ok(first)) if puzzle != *first => return Err(ImportError::Several),
            (Ok(puzzle), _) => found = Ok(puzzle),
            // A link's label is often a shortened copy of it.
            (Err(ImportError::Shortened), Ok(_)) => {}
            (Err(ImportError::Shortened), Err(_)) => found = Err(ImportError::Shortened),
            (Err(error), _) => return Err(error),
        }
    }
    found
}

/// The Java applet kept the genre in its path, and wrote Creek's old body unless flagged `c`.
fn modernise_applet(text: String) -> String {
    let query = text
        .split_once("indi.s58.xrea.com/creek/s")
        .and_then(|(_, path)| path.split_once('?'))
        .and_then(|(_, query)| query.split_once('/'));
    match query {
        Some((flags, rest)) if flags.contains('c') => format!("?creek/{rest}"),
        Some((_, rest)) => format!("?creek/d/{rest}"),
        None => text,
    }
}

/// Something that looks like `GENRE/[v:VARIANT/][FLAGS/]WIDTH/HEIGHT/BODY`.
struct Link<'a> {
    name: String,
    /// Whether it follows a `?` or a parameter, where links keep their puzzle.
    in_query: bool,
    variant: bool,
    flags: &'a str,
    /// The segments from the width on.
    rest: &'a [&'a str],
}

impl<'a> Link<'a> {
    /// The link whose genre's name ends `segments[index]`.
    fn at(segments: &'a [&'a str], index: usize) -> Option<Self> {
        let head = segments[index];
        let before = head
            .trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || c == '_');
        let words = &head[before.len()..];
        let broken_name = bare_name(&squeeze(words));
        let name = match genre_named(&broken_name) {
            Ok(_) => broken_name,
            Err(_) => bare_name(words.split_whitespace().next_back()?),
        };
        let mut rest = &segments[index + 1..];
        let mut take = |wanted: fn(&str) -> bool| {
            let (first, others) = rest
                .split_first()
                .filter(|(first, _)| wanted(first.trim()))?;
            rest = others;
            Some(first.trim())
        };
        let variant = take(|segment| segment.starts_with("v:")).is_some();
        let flags = take(|segment| segment.chars().all(|c| c.is_ascii_lowercase()));
        let link = Self {
            name,
            in_query: before.ends_with(['?', '&']) || before.ends_with("&amp;"),
            variant,
            flags: flags.unwrap_or_default(),
            rest,
        };
        let names_a_genre = link.name.starts_with(|c: char| c.is_ascii_alphabetic());
        let foreign = names_a_genre && link.has_size() && (link.in_query || index == 0);
        (foreign || link.is_known()).then_some(link)
    }

    fn is_known(&self) -> bool {
        genre_named(&self.name).is_ok()
    }

    fn has_size(&self) -> bool {
        let is_side = |side: &str| side.trim_start().starts_with(|c: char| c.is_ascii_digit());
        matches!(self.rest, [width, height, ..] if is_side(width) && is_side(height))
    }

    /// Paths, dates and tracking parameters can look like links; the likeliest kind wins.
    fn plausibility(&self) -> impl Ord + use<> {
        (self.has_size(), self.in_query, self.is_known())
    }

    /// `in_prose` says that there are words before the link.
    fn read(&self, in_prose: bool) -> Result<Puzzle, ImportError> {
        let genre = genre_named(&self.name)?;
        if self.variant {
            return Err(ImportError::Variant);
        }
        let [width, height, rest @ ..] = self.rest else {
            return Err(ImportError::NoSize);
        };
        let whole_height = squeeze(height);
        let (height, body) = match rest.split_first() {
            Some(body) if whole_height.chars().all(|c| c.is_ascii_digit()) => {
                (whole_height.as_str(), Some(body))
            }
            _ => (
                split_word(height.trim_start()).0.trim_end_matches('.'),
                None,
            ),
        };
        let size = size_of(&squeeze(width), height)?;
        let filling = Filling::new(genre, size, body::reader(genre, self.flags));
        match body {
            Some((body, after)) => {
                read_body(filling, body.trim_start(), after.first().copied(), in_prose)
            }
            None => Ok(filling.puzzle),
        }
    }
}

/// Writers fill every place, so a full board ends the link whatever follows. A body may also
/// stop early, and then what follows it has to be told from more clues.
fn read_body(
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
    let outcome = outcome.and_then(|()| filling.feed(dots));
    if !filling.is_full()
        && let Some(puzzle) = rejoin(empty, text)
    {
        return Ok(puzzle);
    }

    let after_slash = next_segment.filter(|_| after.trim().is_empty());
    if after_slash.is_none() && (dots.len() >= 3 || after.starts_with('…')) {
        return Err(ImportError::Shortened);
    }
    outcome?;
    let in_sentence = after_slash.is_none() && (in_prose || !after.trim().is_empty());
    // In Creek a stray `?` would change nothing.
    if !dots.is_empty() && in_sentence && filling.puzzle.genre() == Genre::Cave {
        return Err(ImportError::FullStop);
    }
    if !filling.is_full() {
        let rest = after_slash.map_or_else(|| after.to_owned(), |next| format!("/{next}"));
        refuse_more_clues(&rest, word.len() + 1)?;
    }
    Ok(filling.puzzle)
}

/// Fails if `rest`, which follows a body that stopped early at `index`, may be more of it.
fn refuse_more_clues(rest: &str, index: usize) -> Result<(), ImportError> {
    let mut characters = rest.chars();
    match characters.next() {
        Some(space) if space.is_whitespace() => {
            let (next_word, _) = split_word(rest.trim_start());
            let has_digit = next_word.contains(|c: char| c.is_ascii_digit());
            if has_digit {
                Err(ImportError::Broken { index })
            } else {
                Ok(())
            }
        }
        None | Some('&' | '#' | '?' | '|' | '<') => Ok(()),
        Some(symbol) if characters.next().is_some_and(|c| c.is_ascii_alphanumeric()) => {
            Err(ImportError::Symbol { symbol, index })
        }
        Some(_) => Ok(()),
    }
}

/// The puzzle, if the first words of `text` together fill the board exactly.
fn rejoin(mut filling: Filling, text: &str) -> Option<Puzzle> {
    // A space can fall inside a number, whose first part then has to wait for the rest.
    let mut pending = String::new();
    for piece in text.split_whitespace() {
        let (word, after) = split_word(piece);
        pending.push_str(word);
        let waiting = pending.rfind('-').filter(|dash| dash + 3 > pending.len());
        let held_back = pending.split_off(waiting.unwrap_or(pending.len()));
        filling.feed(&pending).ok()?;
        pending = held_back;
        if filling.is_full() || !after.is_empty() {
            break;
        }
    }
    filling.fits_exactly().then_some(filling.puzzle)
}

/// Splits after the characters that could be part of a body.
fn split_word(text: &str) -> (&str, &str) {
    let is_body = |(index, c): &(usize, char)| match c {
        '.' | '-' => true,
        '+' | '=' | '@' | '*' | '$' => {
            text[index + 1..].starts_with(|c: char| c.is_ascii_hexdigit())
        }
        _ => c.is_ascii_alphanumeric(),
    };
    text.split_at(text.char_indices().take_while(is_body).count())
}

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect()
}

/// A genre's name without its mode, or the underscores of chat italics.
fn bare_name(word: &str) -> String {
    let word = word.trim_matches('_').to_ascii_lowercase();
    let name = word.strip_suffix("_edit").or(word.strip_suffix("_play"));
    name.unwrap_or(&word).to_owned()
}
