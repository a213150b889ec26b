//! The lines of a pzprv3 file: their entries, and whether they are rows or somebody's words.

use crate::engine::grid::Mark;
use crate::engine::puzzle::notation::Token;

pub struct Line<'a> {
    /// Never empty.
    pub words: Vec<&'a str>,
}

/// The lines that are not blank. A `/` ends a line too.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let is_separator = |c: char| c.is_whitespace() || ",;|_`\"".contains(c);
    text.split(['\n', '/'])
        .map(|line| Line {
            words: line.split(is_separator).filter(|w| !w.is_empty()).collect(),
        })
        .filter(|line| !line.words.is_empty())
        .collect()
}

impl<'a> Line<'a> {
    /// A row's entries: its words, or the characters of its only word.
    pub fn entries(&self, width: usize) -> Vec<&'a str> {
        match self.words[..] {
            [word] if width > 1 => characters(word),
            _ => self.words.clone(),
        }
    }

    /// The same for a row that a remark may follow on its line.
    pub fn entries_before_remark(&self, width: usize) -> Vec<&'a str> {
        let row_of = |count: usize| {
            let (row, after) = self.words.split_at_checked(count)?;
            let entries = Line { words: row.into() }.entries(width);
            (entries.len() == width && is_remark(after)).then_some(entries)
        };
        (row_of(1).or_else(|| row_of(width))).unwrap_or_else(|| self.entries(width))
    }

    pub fn is_remark(&self) -> bool {
        is_remark(&self.words)
    }

    /// Whether this has a row's shape, whatever its symbols are.
    pub fn is_shaped_as_a_row(&self, width: usize) -> bool {
        let entries = self.entries(width);
        entries.len() == width && entries.iter().all(|entry| entry.chars().count() == 1)
    }

    /// Whether this is a row even among remarks, where digits alone may be a year or an address.
    pub fn is_surely_a_row(&self, width: usize) -> bool {
        let entries = self.entries(width);
        let fitting = entries.iter().filter(|entry| is_entry(entry)).count();
        entries.len() == width
            && 2 * fitting > width
            && entries.iter().any(|entry| mark_entry(entry).is_some())
    }
}

/// Editors turn three dots into an ellipsis.
fn characters(word: &str) -> Vec<&str> {
    let expand = |symbol| match symbol {
        "…" => vec!["."; 3],
        _ => vec![symbol],
    };
    word.split_inclusive(|_| true).flat_map(expand).collect()
}

/// Whether `words` are too unlike a row to be one with a slip in it.
fn is_remark(words: &[&str]) -> bool {
    let is_prose = |word: &&str| word.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let fits = |word: &&&str| is_entry(word) || is_run_of_entries(word);
    let fitting = words.iter().filter(fits).count();
    fitting == 0 || words.iter().any(is_prose) && 2 * fitting <= words.len()
}

/// Dates, rules of dashes, an ellipsis and a word that trails off do not count.
fn is_run_of_entries(word: &str) -> bool {
    let symbols = characters(word);
    let fitting = symbols.iter().filter(|symbol| is_entry(symbol)).count();
    let is_date = word.split('.').all(|part| part.parse::<u32>().is_ok());
    let is_ellipsis = matches!(symbols[..], [".", "."] | [".", ".", "."]);
    !is_date
        && !is_ellipsis
        && symbols.iter().any(|symbol| mark_entry(symbol).is_some())
        && 2 * fitting >= symbols.len()
        && !word.starts_with(char::is_alphabetic)
}

fn is_entry(word: &str) -> bool {
    clue_entry(word).is_some() || mark_entry(word).is_some()
}

/// As the token that a link would have for this one place.
pub fn clue_entry(entry: &str) -> Option<Token> {
    match entry {
        "." => Some(Token::Gap(1)),
        "-" | "?" => Some(Token::Unknown),
        _ => entry.parse().ok().map(|number| Token::Number(number, 0)),
    }
}

pub fn mark_entry(entry: &str) -> Option<Mark> {
    match entry {
        "#" => Some(Mark::Shaded),
        "+" => Some(Mark::Open),
        "." => Some(Mark::Blank),
        _ => None,
    }
}
