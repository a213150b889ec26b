//! Which boards share a page, and the room that each has.

use std::ops::Range;

use super::board::Diagram;
use super::entry::Entry;
use super::heading::Heading;
use super::options::PerPage;
use super::page::Rect;
use crate::engine::Puzzle;

/// The ways to divide a page, as columns, rows and the size of a title. The earlier is preferred.
const DIVISIONS: [(usize, usize, f32); 6] = [
    (3, 4, 8.5),
    (2, 3, 10.0),
    (2, 2, 11.0),
    (1, 2, 12.0),
    (2, 1, 12.0),
    (1, 1, 15.0),
];
const COLUMN_GAP: f32 = 26.0;
const ROW_GAP: f32 = 18.0;

/// How many boards a page may hold, and how large their cells may be.
#[derive(Clone, Copy)]
pub struct Limits {
    boards: usize,
    /// A page holds fewer boards rather than go below this.
    smallest_cell: f32,
    largest_cell: f32,
}

impl Limits {
    pub const ANSWERS: Self = Self {
        boards: 12,
        smallest_cell: 8.5,
        largest_cell: 18.0,
    };

    /// The smallest cell lets six of the largest generated boards share a page.
    pub fn puzzles(per_page: PerPage) -> Self {
        Self {
            boards: per_page.count(),
            smallest_cell: 7.5,
            largest_cell: 42.0,
        }
    }
}

/// An area, divided into equal slots that each take a heading and a board.
#[derive(Clone, Copy)]
pub struct Slots {
    area: Rect,
    columns: usize,
    rows: usize,
    pub title_size: f32,
    largest_cell: f32,
}

impl Slots {
    fn count(self) -> usize {
        self.columns * self.rows
    }

    /// In reading order.
    pub fn slot(self, index: usize) -> Rect {
        let across = (self.area.width + COLUMN_GAP) / self.columns as f32;
        let down = (self.area.height + ROW_GAP) / self.rows as f32;
        let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
        let top_left = self.area.top_left().offset(column * across, row * down);
        Rect::new(top_left, across - COLUMN_GAP, down - ROW_GAP)
    }

    pub fn diagram(self, puzzle: &Puzzle) -> Diagram<'_> {
        let room = self.slot(0).between(Heading::height(self.title_size), 0.0);
        Diagram::within(puzzle, room, self.largest_cell)
    }
}

/// Each page's slots, and the entries that go in them.
pub fn paginate(entries: &[Entry], area: Rect, limits: Limits) -> Vec<(Slots, Range<usize>)> {
    let mut pages = Vec::new();
    let mut start = 0;
    while let Some((slots, taken)) = next_page(&entries[start..], area, limits) {
        pages.push((slots, start..start + taken));
        start += taken;
    }
    pages
}

/// The division that takes the most of the first entries; of those the finest, so that a last page
/// looks like the others; and of those the one whose smallest cell is largest.
fn next_page(entries: &[Entry], area: Rect, limits: Limits) -> Option<(Slots, usize)> {
    let divisions = DIVISIONS.map(|(columns, rows, title_size)| Slots {
        area,
        columns,
        rows,
        title_size,
        largest_cell: limits.largest_cell,
    });
    let allowed = (divisions.into_iter()).filter(|slots| slots.count() <= limits.boards);
    let candidates = allowed.filter_map(|slots| {
        let cells = entries.iter().map(|it| slots.diagram(&it.puzzle).cell);
        let is_legible = |&cell: &f32| cell >= limits.smallest_cell || slots.count() == 1;
        let cells = cells.take(slots.count()).take_while(is_legible);
        Some((slots, cells.clone().count(), cells.reduce(f32::min)?))
    });
    let merit = |&(slots, taken, cell): &(Slots, usize, f32)| (taken, slots.count(), cell as u32);
    let (slots, taken, _) = candidates.rev().max_by_key(merit)?;
    Some((slots, taken))
}
