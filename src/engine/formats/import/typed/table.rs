//! Picks a grid's rows out of a text, and checks that they make a rectangle of entries.

use std::ops::Range;

use super::entry::Entry;
use super::layout::{Kind, Layout, usual_length, without_padding};
use super::line::Line;
use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::whole_number;
use crate::engine::formats::text;
use crate::engine::grid::{Grid, Pos, Size};

/// Fewer numbers than this may count upwards and still be clues.
const FEWEST_LABELS: usize = 4;

/// The lines from the first row to the last: those of the usual width, and all up to a caption.
pub fn extent(lines: &[Line], layout: &Layout) -> Option<Range<usize>> {
    let is_caption = |line: &Line| layout.kind(line) == Kind::Caption;
    let is_row = |line: &Line| layout.kind(line) == Kind::Row;
    let is_sure = |line: &Line| layout.is_surely_a_row(line);
    let (first, last) = (
        lines.iter().position(is_sure)?,
        lines.iter().rposition(is_sure)?,
    );
    let above = lines[..first]
        .iter()
        .rposition(|it| is_caption(it) || layout.is_bare_size(it));
    let start = above.map_or(0, |index| index + 1);
    let end = last
        + lines[last..]
            .iter()
            .take_while(|it| !is_caption(it))
            .count();
    let start = start + lines[start..end].iter().position(is_row)?;
    Some(start..lines[..end].iter().rposition(is_row)? + 1)
}

pub fn read(lines: &[Line], layout: &Layout) -> Result<Grid<Entry>, ImportError> {
    let mut rows: Vec<Vec<&str>> = Vec::new();
    // How many rows stand above each blank line.
    let mut gaps = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match layout.kind(line) {
            Kind::Rule => {}
            Kind::Blank => gaps.push(rows.len()),
            Kind::Caption
                if rows.len() > 2 && lines.len() - index > 3 && line.opens_with_word() =>
            {
                return Err(ImportError::Several);
            }
            Kind::Caption | Kind::Row => rows.push(layout.cells(line)),
        }
    }
    gaps.dedup();
    let is_double_spaced = gaps.len() + 1 == rows.len();
    // Where empty cells count, a blank line may stand for a row of them.
    let is_stray = layout.is_marked && matches!(gaps[..], [gap] if gap.min(rows.len() - gap) < 3);
    if layout.is_marked {
        drop_padding(&mut rows);
    }
    drop_labels(&mut rows);
    if are_spaces_cells(lines, &rows) {
        return Err(ImportError::GridSpaces);
    }
    let grid = rectangle(&rows)?;
    // Two grids, one above the other, are hardly ever square.
    let is_whole = is_double_spaced || is_stray || grid.size().width == grid.size().height;
    match gaps.first() {
        Some(&rows_above) if !is_whole => Err(ImportError::GridGap { rows_above }),
        _ => refuse_doubtful_dashes(grid),
    }
}

/// Empty cells round a marked grid are the rest of a spreadsheet.
fn drop_padding(rows: &mut [Vec<&str>]) {
    let indent = |row: &Vec<&str>| row.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().map(indent).min().unwrap_or_default();
    for row in rows {
        row.truncate(indent(row) + without_padding(row).len());
        row.drain(..margin);
    }
}

/// Drops a first row and a first column that count 1, 2, 3, 4 or A, B, C, D. As clues on a border,
/// those numbers would have no answer.
fn drop_labels(rows: &mut Vec<Vec<&str>>) {
    if rows
        .first()
        .is_some_and(|row| are_labels(without_padding(row)))
    {
        rows.remove(0);
    }
    let column: Option<Vec<&str>> = rows.iter().map(|row| row.first().copied()).collect();
    if column.is_some_and(|column| are_labels(&column)) {
        for row in rows {
            row.remove(0);
        }
    }
}

fn are_labels(cells: &[&str]) -> bool {
    let ordinal = |cell: &&str| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(u32::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => whole_number(cell),
    };
    let counts_from = |first| {
        cells
            .iter()
            .zip(first..)
            .all(|(it, n)| ordinal(it) == Some(n))
    };
    cells.len() >= FEWEST_LABELS && (counts_from(0) || counts_from(1))
}

/// Nothing but numbers, with wide spaces between, on lines that do not line up.
fn are_spaces_cells(lines: &[Line], rows: &[Vec<&str>]) -> bool {
    let is_clue = |cell: &&str| {
        matches!(
            Entry::parse(cell),
            Some(Entry::Number(1..) | Entry::Unknown)
        )
    };
    let shape = |line: &Line| Vec::from_iter(line.original.trim_end().chars().map(|c| c == ' '));
    rows.iter().flatten().all(is_clue)
        && lines
            .iter()
            .any(|line| line.original.trim_end().contains("  "))
        && lines
            .windows(2)
            .any(|pair| shape(&pair[0]) != shape(&pair[1]))
}

fn rectangle(rows: &[Vec<&str>]) -> Result<Grid<Entry>, ImportError> {
    let expected = usual_length(rows).unwrap_or_default();
    let mut entries = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        for (col, cell) in cells.iter().enumerate() {
            entries.push(Entry::parse(cell).ok_or_else(|| ImportError::Foreign {
                at: Pos::new(row, col),
                entry: text::excerpt(cell),
            })?);
        }
        if cells.len() != expected {
            let found = cells.len();
            return Err(ImportError::Ragged {
                row,
                found,
                expected,
            });
        }
    }
    let size = Size::new(expected, rows.len());
    if size.width < 2 || size.height < 2 {
        return Err(ImportError::NoPuzzle);
    }
    Ok(Grid::from_fn(size, |at| entries[size.index(at)]))
}

/// Beside dots, a dash is a `?` to those who know pzprv3, and no clue to everybody else.
fn refuse_doubtful_dashes(grid: Grid<Entry>) -> Result<Grid<Entry>, ImportError> {
    let first = |mark| grid.iter().find(|&(_, entry)| entry == Entry::NoClue(mark));
    match (first('-'), first('.')) {
        (Some((at, _)), Some(_)) => Err(ImportError::GridDash(at)),
        _ => Ok(grid),
    }
}
