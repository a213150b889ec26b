//! What genres, marks, sizes and difficulties are called, and how messages select on them.

use std::fmt;

use fluent_bundle::FluentValue;

use super::{lists, say};
use crate::engine::generator::Theme;
use crate::engine::genres::creek::twins::Twin;
use crate::engine::{Genre, Mark, Rung, Size, Tier};

impl From<Genre> for FluentValue<'_> {
    fn from(genre: Genre) -> Self {
        genre.id().into()
    }
}

impl From<Tier> for FluentValue<'_> {
    fn from(tier: Tier) -> Self {
        tier.id().into()
    }
}

impl From<Rung> for FluentValue<'_> {
    fn from(rung: Rung) -> Self {
        rung.id().into()
    }
}

impl From<Theme> for FluentValue<'_> {
    fn from(theme: Theme) -> Self {
        theme.id().into()
    }
}

/// As it is typed: `10x10`. See [`size`] for the form on screen.
impl From<Size> for FluentValue<'_> {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

impl From<Mark> for FluentValue<'_> {
    fn from(mark: Mark) -> Self {
        Self::from(match mark {
            Mark::Blank => "blank",
            Mark::Shaded => "shaded",
            Mark::Open => "open",
        })
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say!("genre-name", genre = *self))
    }
}

/// In lower case, as within a sentence.
pub fn mark(genre: Genre, mark: Mark) -> String {
    say!("mark-word", genre, mark)
}

pub fn tier(tier: Tier) -> String {
    say!("tier-name", tier)
}

pub fn theme(theme: Theme) -> String {
    say!("theme-name", theme)
}

pub fn size(Size { width, height }: Size) -> String {
    say!("board-size", width, height)
}

/// The lines that lead to a twin, such as "row 1, then columns 1 and 3".
pub fn twin_lines(twin: &Twin) -> String {
    let (rows, columns) = (twin.rows.len(), twin.columns.len());
    let list = |lines: &[usize]| lists::and(lines.iter().map(|line| (line + 1).to_string()));
    let (row_list, column_list) = (list(&twin.rows), list(&twin.columns));
    say!("twin-lines", rows, columns, row_list, column_list)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Board;

    #[test]
    fn a_twins_lines_are_listed_from_one() {
        let cases: [(&[usize], &[usize], _); 3] = [
            (&[0], &[], "row 1"),
            (&[], &[0, 2, 4], "columns 1, 3 and 5"),
            (&[0, 3], &[1], "rows 1 and 4, then column 2"),
        ];
        for (rows, columns, expected) in cases {
            let twin = Twin {
                board: Board::blank(Size::square(5)),
                rows: rows.into(),
                columns: columns.into(),
            };
            assert_eq!(twin_lines(&twin), expected);
        }
    }
}
