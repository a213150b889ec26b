//! How a text parts its cells, and so which of its lines are rows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::entry::Entry;
use super::line::{Line, SEPARATORS};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A frame, or a line under a title.
    Rule,
    /// Words, a size or a date.
    Caption,
    Row,
}

pub struct Layout {
    /// `None` where spaces part the cells, or nothing does.
    separator: Option<char>,
    /// The usual number of cells on a line.
    pub width: usize,
    /// Whether a place with no clue has a mark, so that empty cells are no part of the board.
    pub is_marked: bool,
    is_run_together: bool,
    has_dashes: bool,
}

impl Layout {
    /// `None` if there is nothing like a grid in `lines`.
    pub fn of(lines: &[Line]) -> Option<Self> {
        let plain = lines.iter().filter(|it| !it.has_word() && !it.is_rule());
        let plain: Vec<&Line> = plain.filter(|line| !line.is_blank()).collect();
        let separator = (SEPARATORS.into_iter()).find(|&separator| parts(separator, &plain));
        let cells = plain.iter().map(|line| line.cells(separator));
        let rows: Vec<Vec<&str>> = cells.filter(|cells| readable(cells) > 0).collect();
        let dashed = lines.iter().filter(|line| line.is_dashes()).count();
        let width = usual_length(&rows).filter(|&width| width > 1 && rows.len() + dashed > 1)?;
        let marks = || rows.iter().flatten().flat_map(|cell| Entry::parse(cell));
        let has_hole = |row: &Vec<&str>| without_padding(row).contains(&"");
        let usual = plain.iter().filter(|it| it.cells(separator).len() == width);
        Some(Self {
            separator,
            width,
            is_marked: marks().any(|it| matches!(it, Entry::NoClue(_)))
                && !rows.iter().any(has_hole),
            is_run_together: separator.is_none()
                && 2 * usual.clone().filter(|it| it.is_one_word()).count() > usual.count(),
            has_dashes: marks().any(|it| it == Entry::NoClue('-')),
        })
    }

    pub fn cells<'a>(&self, line: &'a Line) -> Vec<&'a str> {
        line.cells(self.separator)
    }

    /// A line that may be a row with a slip in it counts as one, so that it is checked.
    pub fn kind(&self, line: &Line) -> Kind {
        let cells = self.cells(line);
        let written = without_padding(&cells);
        let is_shaped = cells.len() == self.width;
        if cells.is_empty() || written.is_empty() && self.is_marked {
            return Kind::Blank;
        }
        if line.is_rule() {
            let is_row = line.is_dashes() && self.is_run_together && (self.has_dashes || is_shaped);
            return if is_row { Kind::Row } else { Kind::Rule };
        }
        let is_row = if self.has_row_and_remark(line) {
            true
        } else if line.has_word() {
            self.is_row_with_a_word(line, &cells)
        } else if line.is_size() || line.is_date() {
            false
        } else {
            is_shaped || 2 * readable(&cells) >= cells.len() && !line.is_serial_number()
        };
        if is_row { Kind::Row } else { Kind::Caption }
    }

    fn has_row_and_remark(&self, line: &Line) -> bool {
        let symbols = Vec::from_iter(
            line.words()
                .next()
                .unwrap_or_default()
                .split_inclusive(|_| true),
        );
        self.is_run_together
            && symbols.len() == self.width
            && readable(&symbols) == self.width
            && symbols
                .iter()
                .any(|it| matches!(Entry::parse(it), Some(Entry::NoClue(_))))
            && !line.is_date()
    }

    /// In a spreadsheet, a title stands alone in one of the first two columns.
    fn is_row_with_a_word(&self, line: &Line, cells: &[&str]) -> bool {
        let has_entry = cells
            .iter()
            .any(|it| !it.is_empty() && Entry::parse(it).is_some());
        let is_mostly_entries = readable(cells) + 1 >= self.width.max(4)
            || cells.len() == self.width && 2 * readable(cells) >= cells.len();
        let is_heading = line.opens_with_key() || self.is_run_together && line.opens_with_word();
        (has_entry || cells.starts_with(&["", ""])) && is_mostly_entries && !is_heading
    }

    /// Whether `line` is a row even among remarks, where digits alone may be a year.
    pub fn is_surely_a_row(&self, line: &Line) -> bool {
        let cells = self.cells(line);
        cells.len() == self.width
            && !without_padding(&cells).is_empty()
            && (self.separator.is_some() || line.is_one_word() == self.is_run_together)
            && self.kind(line) == Kind::Row
            && !self.is_bare_size(line)
    }

    /// Whether `line` is too short for a row, and holds a number that could be the width.
    pub fn is_bare_size(&self, line: &Line) -> bool {
        let cells = self.cells(line);
        let is_short = cells.len() != self.width || self.is_marked && cells.contains(&"");
        let is_width = |side: &usize| side.abs_diff(self.width) <= 1;
        is_short
            && (line.bare_sides())
                .is_some_and(|sides| sides.len() == 1 || sides.iter().any(is_width))
    }
}

/// Whether `separator` is on most lines, and mostly has single entries beside it.
fn parts(separator: char, lines: &[&Line]) -> bool {
    let parted = lines.iter().filter(|line| line.text.contains(separator));
    let cells = parted.clone().flat_map(|line| line.cells(Some(separator)));
    let written: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    2 * parted.count() >= lines.len().max(1) && 2 * readable(&written) >= written.len()
}

fn readable(cells: &[&str]) -> usize {
    cells.iter().flat_map(|cell| Entry::parse(cell)).count()
}

pub fn without_padding<'a, 'b>(mut cells: &'a [&'b str]) -> &'a [&'b str] {
    while let ["", rest @ ..] | [rest @ .., ""] = cells {
        cells = rest;
    }
    cells
}

/// The commonest, or of those the earliest.
pub fn usual_length(rows: &[Vec<&str>]) -> Option<usize> {
    let mut tally = BTreeMap::new();
    for row in rows {
        *tally.entry(row.len()).or_insert(0usize) += 1;
    }
    (rows.iter().map(Vec::len)).min_by_key(|length| Reverse(tally[length]))
}
