//! Draws a puzzle's grid and clues, with or without its answer.

use std::collections::BTreeMap;

use super::font::Weight;
use super::line::Line;
use super::page::{Page, Point, Rect, Shape};
use crate::engine::grid::boundary;
use crate::engine::{Board, ClueSite, Mark, Pos, Puzzle, Size};

/// Up to this side a cell is small: its clue takes more of it, and its lines are never dashed.
const SMALL_CELL: f32 = 12.0;
/// From this side on a cell is roomy, and its clue takes the least of it.
const ROOMY_CELL: f32 = 26.0;
/// A whole number, so that dashes cross at every corner.
const DASHES_PER_CELL: f32 = 5.0;

/// A puzzle at a scale.
#[derive(Clone, Copy)]
pub struct Diagram<'a> {
    puzzle: &'a Puzzle,
    /// A cell's side.
    pub cell: f32,
}

impl<'a> Diagram<'a> {
    /// As large as fits, with cells no larger than `largest_cell`.
    pub fn within(puzzle: &'a Puzzle, room: Rect, largest_cell: f32) -> Self {
        let unit = Self { puzzle, cell: 1.0 };
        let cell = (room.width / unit.width()).min(room.height / unit.height());
        let cell = cell.min(largest_cell);
        Self { puzzle, cell }
    }

    pub fn width(self) -> f32 {
        self.puzzle.size().width as f32 * self.cell + 2.0 * self.overhang()
    }

    pub fn height(self) -> f32 {
        self.puzzle.size().height as f32 * self.cell + 2.0 * self.overhang()
    }

    /// Room round the grid for the frame's thickness, and for any circles on it.
    pub fn overhang(self) -> f32 {
        match self.puzzle.genre().clue_site() {
            ClueSite::Cell => 0.08 * self.cell,
            ClueSite::Corner => 0.42 * self.cell,
        }
    }

    pub fn draw(self, page: &mut Page, top_left: Point, answer: Option<&Board>) {
        let origin = top_left.offset(self.overhang(), self.overhang());
        let corner = |at: Pos| origin.offset(at.col as f32 * self.cell, at.row as f32 * self.cell);
        let path = |corners: Vec<Pos>| Vec::from_iter(corners.into_iter().map(corner));
        let (size, has_boundary) = (self.puzzle.size(), self.puzzle.genre().has_boundary());
        let thin = self.share(0.03, 0.02).clamp(0.25, 0.6);
        let thick = self.share(0.12, 0.07).min(2.2);

        if let Some(answer) = answer {
            let square = |cell| Rect::new(corner(cell), self.cell, self.cell);
            let squares = answer.cells(Mark::Shaded).map(square).collect();
            page.shapes.push(Shape::Shading(squares));
        }
        // Dashes let a pencilled boundary stand out.
        let is_dashed = has_boundary && answer.is_none() && self.cell > SMALL_CELL;
        let dash = is_dashed.then_some(self.cell / DASHES_PER_CELL / 2.0);
        page.paths(inner_lines(size).map(path).collect(), thin, dash);
        let frame = vec![path(frame(size))];
        match answer.filter(|_| has_boundary) {
            Some(answer) => {
                page.paths(frame, thin, None);
                let loops = boundary::paths(boundary::edges(answer));
                page.paths(loops.into_iter().map(path).collect(), thick, None);
            }
            None => page.paths(frame, thick, None),
        }
        self.draw_clues(page, corner, thin);
    }

    fn draw_clues(self, page: &mut Page, corner: impl Fn(Pos) -> Point, thin: f32) {
        let site = self.puzzle.genre().clue_site();
        let radius = self.share(0.39, 0.29);
        let (inset, size, widest) = match site {
            ClueSite::Cell => (self.cell / 2.0, self.share(0.7, 0.56), 0.8 * self.cell),
            ClueSite::Corner => (0.0, 1.55 * radius, 1.5 * radius),
        };
        // A large board has thousands of clues, but few different ones.
        let mut lines = BTreeMap::new();
        for (at, clue) in self.puzzle.clues() {
            let centre = corner(at).offset(inset, inset);
            if site == ClueSite::Corner {
                page.shapes.push(Shape::Circle {
                    centre,
                    radius,
                    thickness: 1.5 * thin,
                });
            }
            let line = lines
                .entry(clue.to_string())
                .or_insert_with_key(|text| Line::new(text, Weight::Medium, size).shrunk_to(widest));
            let start = centre.offset(-line.width() / 2.0, line.cap_height() / 2.0);
            page.text(start, line.clone());
        }
    }

    /// A length that goes from one share of a small cell to another of a roomy one.
    fn share(self, small: f32, roomy: f32) -> f32 {
        let roominess = ((self.cell - SMALL_CELL) / (ROOMY_CELL - SMALL_CELL)).clamp(0.0, 1.0);
        self.cell * (small + (roomy - small) * roominess)
    }
}

fn inner_lines(Size { width, height }: Size) -> impl Iterator<Item = Vec<Pos>> {
    let across = (1..height).map(move |row| vec![Pos::new(row, 0), Pos::new(row, width)]);
    let down = (1..width).map(move |col| vec![Pos::new(0, col), Pos::new(height, col)]);
    across.chain(down)
}

fn frame(Size { width, height }: Size) -> Vec<Pos> {
    let corners = [(0, 0), (0, width), (height, width), (height, 0), (0, 0)];
    corners.map(|(row, col)| Pos::new(row, col)).into()
}
