//! The lines above a grid: free words, or a key and its value, as in janko.at's files.

use super::line::{Line, is_padding, side, size_in};
use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::genre_among;
use crate::engine::formats::{Credits, text};
use crate::engine::puzzle::Genre;

/// Words that may stand beside a genre's name without making it a figure of speech.
const FILLERS: [&str; 10] = [
    "a", "my", "puzzle", "no", "daily", "easy", "medium", "hard", "expert", "master",
];

#[derive(Default)]
pub struct Heading {
    pub genre: Option<Genre>,
    title: Option<String>,
    author: Option<String>,
    /// The first free line, which is the title unless a key gives one.
    caption: Option<String>,
    /// In either order, since people do not agree on one.
    sides: Vec<usize>,
}

impl Heading {
    pub fn read(lines: &[Line]) -> Result<Self, ImportError> {
        let is_keyed = lines.iter().any(|line| is_keyword(line, &["problem"]));
        let mut heading = Self::default();
        for line in lines {
            if !heading.take_key(line, is_keyed)? && !is_keyed {
                heading.take_words(line);
            }
        }
        Ok(heading)
    }

    pub fn credits(&self) -> Credits {
        let title = self.title.as_ref().or(self.caption.as_ref());
        let [title, author] = [title, self.author.as_ref()].map(|it| it.map_or("", String::as_str));
        Credits::new(title, author)
    }

    /// The lesser side first.
    pub fn size(&self) -> Option<[usize; 2]> {
        let (first, last) = (*self.sides.first()?, *self.sides.last()?);
        Some([first.min(last), first.max(last)])
    }

    /// False if the line begins with no key. In a file that `is_keyed`, keys need no colon.
    fn take_key(&mut self, line: &Line, is_keyed: bool) -> Result<bool, ImportError> {
        let words = unwrapped(line.original);
        let (key, rest) = words.split_at(words.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
        let is_link = |c: char| is_padding(c) || ":=\u{ff1a}".contains(c);
        let value = rest.trim_start_matches(is_link);
        let is_firm = is_keyed
            || !rest[..rest.len() - value.len()]
                .trim_matches(' ')
                .is_empty();
        let tidied = text::tidy(value);
        let sides = size_in(&tidied).map(|(sides, _)| sides.to_vec());
        let sides = sides.or_else(|| tidied.split_whitespace().map(side).collect());
        match (key.to_ascii_lowercase().as_str(), sides) {
            _ if value == rest => return Ok(false),
            ("title" | "name", _) if is_firm => self.title = Some(value.into()),
            ("author" | "setter" | "by", _) => self.author = Some(value.into()),
            ("genre", _) => self.genre = Some(genre_of(&tidied)?),
            ("puzzle", _) if is_keyed => self.genre = Some(genre_of(&tidied)?),
            ("puzzle" | "type", _) if is_firm && Genre::named(&tidied).is_some() => {
                self.genre = Genre::named(&tidied);
            }
            ("variant", _) if is_firm && !tidied.eq_ignore_ascii_case("standard") => {
                return Err(ImportError::Variant);
            }
            ("size", Some(sides)) => self.sides = sides,
            ("rows" | "cols" | "columns" | "width" | "height", Some(sides)) => {
                self.sides.extend(sides)
            }
            ("sep" | "source" | "date" | "rules" | "difficulty", _) if is_firm => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn take_words(&mut self, line: &Line) {
        if let Some(sides) = line.bare_sides() {
            return self.sides.extend(sides);
        }
        let words = unwrapped(line.original).replace("\"\"", "\"");
        let is_name = |&(_, name): &(&str, &str)| !name.starts_with(char::is_lowercase);
        let (title, author) = words.rsplit_once(" by ").filter(is_name).unzip();
        let title = unwrapped(title.unwrap_or(&words));
        self.author = self.author.take().or(author.map(String::from));

        let mut rest = text::tidy(title);
        if let Some((sides, without)) = size_in(&rest) {
            (self.sides, rest) = (sides.into(), without);
        }
        let parts = rest.split(|c: char| !c.is_alphanumeric());
        let others: Vec<&str> = parts
            .filter(|it| !it.is_empty() && Genre::named(it).is_none())
            .collect();
        let is_filler = |word: &&str| {
            word.chars().all(char::is_numeric) || FILLERS.contains(&word.to_lowercase().as_str())
        };
        if others.iter().all(is_filler) {
            self.genre = self.genre.or(genre_among(&rest));
        }
        let is_chat =
            title.ends_with([':', '?']) || title.contains("://") || title.starts_with("sep=");
        if !others.is_empty() && !is_chat && (line.has_word() || line.is_serial_number()) {
            self.caption.get_or_insert_with(|| title.into());
        }
    }
}

/// Whether `line` is one of `keywords`, perhaps in brackets or before a colon.
pub fn is_keyword(line: &Line, keywords: &[&str]) -> bool {
    let word = line.text.trim_matches(|c: char| !c.is_alphanumeric());
    keywords.iter().any(|it| it.eq_ignore_ascii_case(word))
}

fn genre_of(name: &str) -> Result<Genre, ImportError> {
    genre_among(name).ok_or_else(|| ImportError::Genre(text::excerpt(name)))
}

/// Without a spreadsheet's empty cells and quotes, or the signs of a heading or a comment.
fn unwrapped(line: &str) -> &str {
    let line = line.trim_start_matches('>');
    let line = line.trim_matches(|c| is_padding(c) || c == '*');
    let bare = line.trim_start_matches(['#', '/']);
    if bare.starts_with(' ') {
        bare.trim_start()
    } else {
        line
    }
}
