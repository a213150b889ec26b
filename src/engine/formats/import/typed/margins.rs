//! A spreadsheet's empty rows and columns, which may be the edge of the board or lie round it.

use super::entry::Entry;
use crate::engine::grid::{Grid, Pos, Size};

/// A rectangle within a grid.
#[derive(Clone, Copy)]
pub struct Window {
    origin: Pos,
    pub size: Size,
}

impl Window {
    pub fn cut(self, grid: &Grid<Entry>) -> Grid<Entry> {
        let Pos { row, col } = self.origin;
        Grid::from_fn(self.size, |at| grid[Pos::new(row + at.row, col + at.col)])
    }
}

/// Where the board may lie, the likeliest first: the whole grid, then squares, then by area.
pub fn windows(grid: &Grid<Entry>) -> Vec<Window> {
    let whole = grid.size();
    let has_size_row = begins_with_size(grid);
    let is_written =
        |&(at, entry): &(Pos, Entry)| entry != Entry::Empty && !(has_size_row && at.row == 0);
    let written = grid.iter().filter(is_written).map(|(at, _)| at);
    let rows = spans(written.clone().map(|at| at.row), whole.height);
    let columns = spans(written.map(|at| at.col), whole.width);
    let mut windows = Vec::new();
    for &(row, height) in &rows {
        windows.extend(columns.iter().map(|&(col, width)| Window {
            origin: Pos::new(row, col),
            size: Size::new(width, height),
        }));
    }
    windows.sort_by_key(|Window { size, .. }| {
        (
            *size != whole,
            size.width != size.height,
            whole.area() - size.area(),
        )
    });
    windows
}

/// Starts and lengths within `length` that cover `written`. Of a wide margin, nearly all is kept or
/// nearly none.
fn spans(written: impl Iterator<Item = usize> + Clone, length: usize) -> Vec<(usize, usize)> {
    let cuts = |margin: usize| (0..=margin).filter(move |&cut| cut <= 2 || cut + 1 >= margin);
    let before = written.clone().min().unwrap_or_default();
    let after = written.max().map_or(0, |last| length - 1 - last);
    let from = |start| cuts(after).map(move |cut| (start, length - start - cut));
    cuts(before).flat_map(from).collect()
}

/// In a spreadsheet, `10,10` above a grid looks like a row with two clues.
fn begins_with_size(grid: &Grid<Entry>) -> bool {
    let Size { width, height } = grid.size();
    let is_side = |entry, length: usize| matches!(entry, Entry::Number(n) if length.abs_diff(n as usize) <= 1);
    let row: Vec<Entry> = grid.iter().take(width).map(|(_, entry)| entry).collect();
    let [first, second, rest @ ..] = &row[..] else {
        return false;
    };
    let is_size = |a, b| is_side(a, width) && is_side(b, height - 1);
    !rest.is_empty()
        && rest.iter().all(|&entry| entry == Entry::Empty)
        && (is_size(*first, *second) || is_size(*second, *first))
}
