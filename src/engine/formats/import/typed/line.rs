//! One line of a typed grid, and what can be told from it alone.

use crate::engine::formats::fields::whole_number;
use crate::engine::formats::text;
use crate::engine::puzzle::Genre;

pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const QUOTES: [char; 5] = ['"', '\'', '`', '\u{201c}', '\u{201d}'];
const BOX_DRAWING: std::ops::RangeInclusive<char> = '\u{2500}'..='\u{257f}';
const BOX_UPRIGHTS: [char; 3] = ['\u{2502}', '\u{2503}', '\u{2551}'];

pub struct Line<'a> {
    /// A title keeps its own dashes and full-width characters.
    pub original: &'a str,
    /// Tidied, and without the bars that frame a table.
    pub text: String,
}

/// Rows may also stand on one line, joined by `/` as a board's are.
pub fn lines(text: &str) -> Vec<Line<'_>> {
    let is_end = |c| matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let lines = text.lines().flat_map(|line| line.split(is_end));
    let whole = Line::new(text.trim());
    let is_joined = !whole.original.contains(is_end) && !whole.has_word() && !whole.is_date();
    let rows: Vec<Line> = whole
        .original
        .split_terminator('/')
        .map(Line::new)
        .collect();
    // Anything less regular is more likely a path or a fraction.
    let width = |row: &Line| row.cells(None).len();
    let is_grid = rows.len() > 2 && rows.iter().all(|row| width(row) > 2);
    match is_joined && is_grid {
        true => rows,
        false => lines.map(Line::new).collect(),
    }
}

/// Spaces, separators and quotes.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || QUOTES.contains(&c)
}

impl<'a> Line<'a> {
    fn new(original: &'a str) -> Self {
        // Editors turn three dots into an ellipsis.
        let text = (text::tidy(original).replace('…', "...")).replace(BOX_UPRIGHTS, "|");
        let inside = text
            .trim_end()
            .strip_prefix('|')
            .and_then(|it| it.strip_suffix('|'));
        // Bars with no spaces beside them, or with one before the first, part empty cells.
        let is_framed = |inside: &&str| inside.contains(' ') && !original.starts_with(" |");
        let text = inside.filter(is_framed).unwrap_or(&text).to_owned();
        Self { original, text }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_padding).filter(|word| !word.is_empty())
    }

    /// Without the separator, a line's cells are its words, or the characters of its only word.
    pub fn cells(&self, separator: Option<char>) -> Vec<&str> {
        if let Some(separator) = separator.filter(|&it| self.text.contains(it)) {
            let cells = self.text.split(separator);
            return cells.map(|cell| cell.trim_matches(is_padding)).collect();
        }
        match Vec::from_iter(self.words())[..] {
            [word] => word.split_inclusive(|_| true).collect(),
            ref words => words.to_vec(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_matches(' ').is_empty()
    }

    /// Two different letters together. One alone, or `xxx`, is more likely a mark.
    pub fn has_word(&self) -> bool {
        let mut pairs = self.text.chars().zip(self.text.chars().skip(1));
        pairs.any(|(a, b)| a != b && a.is_alphabetic() && b.is_alphabetic())
    }

    pub fn is_one_word(&self) -> bool {
        self.words().count() == 1
    }

    /// Whether its first word accounts for the numbers after it.
    pub fn opens_with_key(&self) -> bool {
        const KEYS: &str = "size rows cols columns width height puzzle no title name date";
        let word = self
            .text
            .split(|c: char| !c.is_alphabetic())
            .find(|it| !it.is_empty());
        let word = word.unwrap_or_default();
        Genre::named(word).is_some() || KEYS.split(' ').any(|key| key.eq_ignore_ascii_case(word))
    }

    pub fn opens_with_word(&self) -> bool {
        self.text.chars().take(3).all(char::is_alphabetic)
    }

    pub fn is_rule(&self) -> bool {
        let is_stroke = |c: char| "-=+:| ".contains(c) || BOX_DRAWING.contains(&c);
        let is_long = ["---", "==", "+-", ":-"]
            .iter()
            .any(|it| self.text.contains(it))
            || self.text.contains(|c| BOX_DRAWING.contains(&c));
        is_long && self.text.chars().all(is_stroke)
    }

    /// A rule that could as well be a row with no clues.
    pub fn is_dashes(&self) -> bool {
        self.is_rule() && self.text.trim().chars().all(|c| c == '-')
    }

    pub fn is_date(&self) -> bool {
        let first = self.words().next().unwrap_or_default();
        let lengths = first
            .split(['-', '.', '/'])
            .map(|part| whole_number(part).map(|_| part.len()));
        let lengths: Option<Vec<usize>> = lengths.collect();
        let has_year = first
            .split(['-', '.', '/'])
            .any(|part| part.len() == 4 && part.starts_with("20"));
        has_year && matches!(lengths.as_deref(), Some([4, 2, 2] | [1 | 2, 1 | 2, 4]))
    }

    /// Such as `#12`.
    pub fn is_serial_number(&self) -> bool {
        let number = self.text.trim_matches(is_padding).strip_prefix('#');
        number.is_some_and(|number| whole_number(number.trim()).is_some())
    }

    /// Whether it holds a size such as `10x10`, and no other entry.
    pub fn is_size(&self) -> bool {
        let is_frame = |c: char| is_padding(c) || "()[]#".contains(c);
        size_in(&self.text).is_some_and(|(_, rest)| rest.chars().all(is_frame))
    }

    /// The one or two numbers that are all that it holds.
    pub fn bare_sides(&self) -> Option<Vec<usize>> {
        let sides: Vec<usize> = self.words().map(side).collect::<Option<_>>()?;
        matches!(sides.len(), 1 | 2).then_some(sides)
    }
}

/// A number that could be a board's side, even if too long for Karst.
pub fn side(digits: &str) -> Option<usize> {
    let side = whole_number(digits).filter(|side| (2..100).contains(side));
    side.map(|side| side as usize)
}

/// The first size such as `10x10` or `7 × 9` in `text`, and `text` without it.
pub fn size_in(text: &str) -> Option<([usize; 2], String)> {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(['x', 'X', '×'])
        .find_map(|(index, cross)| {
            let (left, right) = (
                text[..index].trim_end_matches(' '),
                text[index + cross.len()..].trim_start_matches(' '),
            );
            let (before, after) = (
                left.trim_end_matches(is_digit),
                right.trim_start_matches(is_digit),
            );
            let sides = [
                side(&left[before.len()..])?,
                side(&right[..right.len() - after.len()])?,
            ];
            Some((sides, format!("{before}{after}")))
        })
}
