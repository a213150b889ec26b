//! Finds the link in whatever was pasted.

use super::body::{self, Filling, has_digit};
use super::ending::{mark_breaks, read_after_height, read_body, split_word};
use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::{genre_named, size_of};
use crate::engine::formats::text;
use crate::engine::puzzle::{Genre, Puzzle};

/// The one puzzle that `pasted` links to.
pub fn read(pasted: &str) -> Result<Puzzle, ImportError> {
    let text = text::tidy(&text::unescape(pasted)).replace("\\/", "/");
    let modernise = |text: String, genre: &Genre| genre.modernise_link(&text).unwrap_or(text);
    let text = Genre::ALL.iter().fold(mark_breaks(&text), modernise);
    let segments: Vec<&str> = text.split('/').collect();
    let link_at = |index| Link::at(&segments, index);
    let links: Vec<Link> = (0..segments.len()).filter_map(link_at).collect();
    let best = links.iter().map(Link::plausibility).max();
    let is_best = |link: &Link| Some(link.plausibility()) == best;
    let (links, lesser): (Vec<_>, Vec<_>) = links.into_iter().partition(is_best);

    let in_prose = segments[0].trim().contains(char::is_whitespace);
    let mut found = Err(match text.contains("://") || text.contains("www.") {
        _ if has_short_link(&text) => ImportError::ShortLink,
        true => ImportError::Page,
        false => ImportError::NoPuzzle,
    });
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
    let found = found?;
    let is_rival = |other: Puzzle| other != found && other.clues().next().is_some();
    let mut bare = lesser.iter().filter(|link| link.stands_alone);
    if bare.any(|link| link.read(in_prose).is_ok_and(is_rival)) {
        return Err(ImportError::Several);
    }
    Ok(found)
}

/// Only its server knows where such a link leads.
fn has_short_link(text: &str) -> bool {
    const SHORTENERS: &str = "tinyurl.com git.io bit.ly t.co t.ly goo.gl is.gd v.gd ow.ly rb.gy cutt.ly tiny.cc shorturl.at";
    let hosts = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-');
    let mut hosts = hosts.map(|host| host.trim_start_matches("www."));
    hosts.any(|host| {
        SHORTENERS
            .split(' ')
            .any(|it| it.eq_ignore_ascii_case(host))
    })
}

/// Something that looks like `GENRE/[v:VARIANT/][FLAGS/]WIDTH/HEIGHT/BODY`.
struct Link<'a> {
    name: String,
    /// Whether it follows a `?` or a parameter, where links keep their puzzle.
    in_query: bool,
    /// Whether it begins a word, and so is no part of another address.
    stands_alone: bool,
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
            let first = rest.first().filter(|first| wanted(first.trim()))?;
            rest = &rest[1..];
            Some(first.trim())
        };
        let variant = take(|segment| segment.starts_with("v:")).is_some();
        let flags = take(|segment| segment.chars().all(|c| c.is_ascii_lowercase()));
        let link = Self {
            name,
            in_query: before.ends_with(['?', '&']) || before.ends_with("&amp;"),
            stands_alone: index == 0
                || words.contains(char::is_whitespace)
                || before.ends_with(|c| !"=-.+~".contains(c)),
            variant,
            flags: flags.unwrap_or_default(),
            rest,
        };
        let names_a_genre = link.name.starts_with(|c: char| c.is_ascii_alphabetic());
        let is_link = if !link.is_known() {
            let is_first_word = index == 0 && !before.ends_with('.');
            names_a_genre && link.has_size() && (link.in_query || is_first_word)
        } else if link.stands_alone || before.ends_with('=') {
            link.in_query || link.rest.first().is_some_and(|width| has_digit(width))
        } else {
            link.in_query || link.has_clues()
        };
        is_link.then_some(link)
    }

    /// A genre's name in a path is more often a folder of pages, perhaps with a date after it.
    fn has_clues(&self) -> bool {
        let [width, height, body, ..] = self.rest else {
            return false;
        };
        let (word, _) = split_word(body.trim_start());
        size_of(&squeeze(width), &squeeze(height)).is_ok()
            && (has_digit(word) || !word.is_empty() && body::is_packed(word))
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
        let empty = |height: &str| {
            let size = size_of(&squeeze(width), height)?;
            Ok(Filling::new(genre, size, self.flags))
        };
        let whole_height = squeeze(height);
        match rest {
            [body, after @ ..] if whole_height.chars().all(|c| c.is_ascii_digit()) => {
                let next = after.iter().find(|segment| !segment.is_empty());
                let next = next.or(after.first()).copied();
                read_body(empty(&whole_height)?, body, next, in_prose)
            }
            _ => {
                let height = height.trim_start();
                let digits = split_word(height).0.trim_end_matches('.');
                read_after_height(empty(digits)?, &height[digits.len()..])
            }
        }
    }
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
