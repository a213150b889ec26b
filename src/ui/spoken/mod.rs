//! Words for a player who cannot see the board: its cells, and where a picture points.

mod cells;
mod legend;

pub use cells::CellFacts;
pub use legend::{fault_places, legend, wrong_marks};

use crate::engine::{ClueSite, Edge, Pos, Puzzle, Size};
use crate::text::say;

/// A longer list of places is past keeping in mind.
const LONGEST_LIST: usize = 16;

/// Those that are not empty, one after another.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    let all = all.into_iter().filter(|it| !it.is_empty());
    all.reduce(|first, second| say!("spoken-sentences", first, second))
        .unwrap_or_default()
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LONGEST_LIST);
    let list = items
        .take(LONGEST_LIST)
        .reduce(|list, item| say!("spoken-list", list, item));
    match (list.unwrap_or_default(), more) {
        (list, 0) => list,
        (list, more) => say!("spoken-list-cut", list, more),
    }
}

fn cell(at: Pos) -> String {
    say!("spoken-place", row = at.row + 1, column = at.col + 1)
}

/// In reading order.
fn cells(cells: &[Pos]) -> String {
    let mut cells = cells.to_vec();
    cells.sort();
    list(cells.into_iter().map(cell))
}

/// The catalogue's names for a cell's corners, in reading order.
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// The cell below and to the right of a corner, or else the nearest that the board has.
fn cell_by(size: Size, corner: Pos) -> Pos {
    Pos::new(
        corner.row.min(size.height - 1),
        corner.col.min(size.width - 1),
    )
}

fn clue_place(puzzle: &Puzzle, at: Pos) -> String {
    let near = cell_by(puzzle.size(), at);
    let corner = CORNERS[2 * (at.row - near.row) + at.col - near.col];
    match puzzle.genre().clue_site() {
        ClueSite::Cell => cell(at),
        ClueSite::Corner => say!("spoken-corner-place", corner, place = cell(near)),
    }
}

fn edge_place(size: Size, edge: Edge) -> String {
    let near = cell_by(size, edge.corner);
    let side = match (edge.vertical, near == edge.corner) {
        (false, true) => "top",
        (false, false) => "bottom",
        (true, true) => "left",
        (true, false) => "right",
    };
    say!("spoken-edge-place", side, place = cell(near))
}
