//! What a tap or a drag does to the marks. Points here are in cells.

mod notes;

use serde::{Deserialize, Serialize};

pub use notes::NoteTool;

use super::geometry::{Area, Point};
use super::view::{cell_at, centre_of, nearest_edge};
use crate::engine::{Board, Clue, Edge, Mark, Pos, Puzzle};
use crate::play::board::corral;
use crate::play::board::marks::{Line, Marks};

/// How far off its line's middle a drag must stray to turn, in cells. Half a cell would let a
/// thumb's arc spill into the next row.
const TURN: f32 = 0.85;
/// A press this near a line is on it, even in a cell that could be meant instead.
const LINE_REACH: f32 = 0.22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brush {
    #[default]
    Cycle,
    /// Walls, banks, or in Corral fences.
    Shade,
    /// Cave, water, or in Corral crosses.
    Open,
}

impl Brush {
    pub const ALL: [Self; 3] = [Self::Cycle, Self::Shade, Self::Open];

    pub fn mark_over(self, old: Mark) -> Mark {
        self.over(old, [Mark::Blank, Mark::Shaded, Mark::Open])
    }

    pub fn line_over(self, old: Line) -> Line {
        self.over(old, [Line::Blank, Line::Fence, Line::Cross])
    }

    fn over<T: Copy + PartialEq>(self, old: T, [blank, shade, open]: [T; 3]) -> T {
        let own = match self {
            Self::Cycle if old == blank => shade,
            Self::Shade => shade,
            Self::Cycle | Self::Open => open,
        };
        if old == own { blank } else { own }
    }
}

/// What a stroke does to the cells or lines that it crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Paint(Brush),
    Erase,
    Note(NoteTool),
    EraseNotes,
}

/// The position that a stroke is drawn on, and how.
#[derive(Clone, Copy)]
pub struct StrokeContext<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: &'a Marks,
    pub corral: bool,
    /// The part of the board that is on screen.
    pub in_view: Area,
}

/// A pointer's path from press to release. It changes nothing: `painted` says what it would do.
#[derive(Clone, Debug)]
pub struct Stroke {
    origin: Point,
    /// Every point since the press became a drag.
    path: Vec<Point>,
    pub effect: Effect,
}

impl Stroke {
    pub fn new(origin: Point, effect: Effect) -> Self {
        Self {
            origin,
            path: Vec::new(),
            effect,
        }
    }

    pub fn extend(&mut self, to: Point) {
        self.path.push(to);
    }

    pub fn origin(&self) -> Point {
        self.origin
    }

    /// The cell under the pointer, as the stroke sees it.
    pub fn head(&self, puzzle: &Puzzle) -> Option<Pos> {
        cell_at(puzzle.size(), *trace(self.origin, &self.path).last()?)
    }

    pub fn painted(&self, context: StrokeContext) -> Marks {
        let brush = match self.effect {
            Effect::Note(tool) => return self.write_notes(context, tool),
            Effect::EraseNotes => return self.erase_notes(context),
            Effect::Paint(brush) => Some(brush),
            Effect::Erase => None,
        };
        let reading = corral::read(context.marks).board;
        // Shading has no other way to erase a line between blanks.
        let erases_line = brush.is_none()
            && cell_at(reading.size(), self.origin)
                .is_some_and(|cell| reading[cell] == Mark::Blank)
            && edge_beside(context.puzzle, self.origin)
                .is_some_and(|edge| context.marks.line(edge) != Line::Blank);
        if context.corral || erases_line {
            self.paint_lines(context, brush)
        } else {
            self.paint_cells(context, brush, &reading)
        }
    }

    /// Where the middle of a cell or a line must be for a drag to reach it: on screen, or as near
    /// as the one that was pressed.
    fn reach(context: StrokeContext, pressed: Option<Point>) -> Area {
        pressed.map_or(context.in_view, |middle| context.in_view.including(middle))
    }

    fn cells_in_reach(&self, context: StrokeContext) -> Vec<Pos> {
        let size = context.puzzle.size();
        let reach = Self::reach(context, cell_at(size, self.origin).map(centre_of));
        trace(self.origin, &self.path)
            .into_iter()
            .filter(|&middle| reach.contains(middle))
            .filter_map(|middle| cell_at(size, middle))
            .collect()
    }

    fn edges_in_reach(&self, context: StrokeContext) -> Vec<Edge> {
        let reach = Self::reach(context, edge_at(context.puzzle, self.origin).map(middle_of));
        let mut edges = self.edges(context.puzzle);
        edges.retain(|&edge| reach.contains(middle_of(edge)));
        edges
    }

    /// With no brush it erases, as does [`Self::paint_lines`].
    fn paint_cells(&self, context: StrokeContext, brush: Option<Brush>, reading: &Board) -> Marks {
        let (puzzle, mut painted) = (context.puzzle, context.marks.clone());
        let mut cells = self.cells_in_reach(context);
        let (old, new) = match (cells.first(), brush) {
            (None, _) => return painted,
            (_, None) => (None, Mark::Blank),
            (Some(&first), _) if puzzle.is_given(first) => (Some(Mark::Blank), Mark::Open),
            (Some(&first), Some(brush)) => (Some(reading[first]), brush.mark_over(reading[first])),
        };
        cells.retain(|&cell| {
            let mark = reading[cell];
            !puzzle.is_given(cell) && mark != new && old.is_none_or(|old| mark == old)
        });
        corral::set_cells(&mut painted, &cells, new);
        painted
    }

    fn paint_lines(&self, context: StrokeContext, brush: Option<Brush>) -> Marks {
        let (puzzle, marks) = (context.puzzle, context.marks);
        let edges = self.edges_in_reach(context);
        let mut painted = marks.clone();
        let Some(old) = edges.first().map(|&first| marks.line(first)) else {
            return painted;
        };
        for edge in edges {
            if let Some(brush) = brush {
                if marks.line(edge) == old {
                    painted.set_line(edge, brush.line_over(old));
                }
            } else if marks.line(edge) != Line::Blank {
                painted.set_line(edge, Line::Blank);
            } else if context.corral {
                // With no line to erase, what shows there comes from shaded cells.
                let sides = edge.sides(puzzle.size()).into_iter().flatten();
                for cell in sides.filter(|&cell| !puzzle.is_given(cell)) {
                    painted.board[cell] = Mark::Blank;
                }
            }
        }
        painted
    }

    fn edges(&self, puzzle: &Puzzle) -> Vec<Edge> {
        let size = puzzle.size();
        // Corners are traced as the cells of a lattice half a cell up and to the left.
        let half = Point::splat(0.5);
        let path: Vec<Point> = self.path.iter().map(|&at| at + half).collect();
        // Starting a little behind the press takes in the edge that was pressed.
        let lead = self.path.first().map_or(Point::default(), |&first| {
            (first - self.origin) * (0.25 / first.distance(self.origin).max(0.01))
        });
        let corners = trace(self.origin + half - lead, &path);
        if corners.len() < 2 {
            return edge_at(puzzle, self.origin).into_iter().collect();
        }
        let corner = |at| cell_at(size.corners(), at);
        let edge = |pair: &[Point]| Edge::joining(corner(pair[0])?, corner(pair[1])?);
        corners.windows(2).filter_map(edge).collect()
    }
}

/// The line that a tap at `at` draws in Corral. A number keeps its middle for the sight meter.
pub fn edge_at(puzzle: &Puzzle, at: Point) -> Option<Edge> {
    match cell_at(puzzle.size(), at).and_then(|cell| puzzle.clue(cell)) {
        Some(Clue::Number(_)) => edge_beside(puzzle, at),
        _ => nearest_edge(puzzle.size(), at),
    }
}

fn edge_beside(puzzle: &Puzzle, at: Point) -> Option<Edge> {
    nearest_edge(puzzle.size(), at).filter(|&edge| {
        let off = at - middle_of(edge);
        (if edge.vertical { off.x } else { off.y }).abs() < LINE_REACH
    })
}

fn middle_of(edge: Edge) -> Point {
    let [a, b] = edge.ends().map(centre_of);
    a.midpoint(b) - Point::splat(0.5)
}

/// The middles of the squares that a path crosses, each a side's step from the last, on or off
/// the board.
fn trace(origin: Point, path: &[Point]) -> Vec<Point> {
    let mut head = Point::new(origin.x.floor(), origin.y.floor()) + Point::splat(0.5);
    let mut crossed = vec![head];
    let mut heading = None;
    let mut from = origin;
    for &to in path {
        let samples = (from.distance(to) * 4.0).ceil().clamp(1.0, 1024.0) as u16;
        for sample in 1..=samples {
            let at = from + (to - from) * (f32::from(sample) / f32::from(samples));
            let (off, travelled) = (at - head, at - origin);
            let horizontal = heading.unwrap_or(travelled.x.abs() >= travelled.y.abs());
            let (along, aside) = if horizontal {
                (off.x, off.y)
            } else {
                (off.y, off.x)
            };
            if along.abs() > 0.5 || aside.abs() > TURN {
                let horizontal = horizontal != (aside.abs() > TURN);
                head = head
                    + if horizontal {
                        Point::new(off.x.signum(), 0.0)
                    } else {
                        Point::new(0.0, off.y.signum())
                    };
                heading = Some(horizontal);
                crossed.push(head);
            }
        }
        from = to;
    }
    crossed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Genre;

    fn drawn(board: &str, brush: Brush, corral: bool, points: &[(f32, f32)]) -> Marks {
        let puzzle = Puzzle::from_rows(Genre::CAVE, "----/----/3---");
        let marks = Marks::from(board.parse::<Board>().unwrap());
        let mut points = points.iter().map(|&(x, y)| Point::new(x, y));
        let mut stroke = Stroke::new(points.next().unwrap(), Effect::Paint(brush));
        points.for_each(|point| stroke.extend(point));
        stroke.painted(StrokeContext {
            puzzle: &puzzle,
            marks: &marks,
            corral,
            in_view: Area::new(Point::splat(-1.0), Point::splat(5.0)),
        })
    }

    fn cycled(board: &str, points: &[(f32, f32)]) -> String {
        drawn(board, Brush::Cycle, false, points).board.to_string()
    }

    #[test]
    fn a_drag_changes_only_cells_like_the_first() {
        let drag = [(0.5, 0.5), (3.5, 0.5)];
        assert_eq!(cycled("?.#?/????/.???", &drag), "#.##/????/.???");
        assert_eq!(cycled("#?##/????/.???", &drag), ".?../????/.???");
    }

    #[test]
    fn a_drag_from_a_number_paints_cave() {
        let drag = [(0.5, 2.5), (3.5, 2.5)];
        assert_eq!(cycled("????/????/.?#?", &drag), "????/????/..#.");
    }

    #[test]
    fn a_nearly_straight_drag_keeps_to_its_line_and_a_real_turn_does_not() {
        let arc = [(0.5, 0.8), (2.0, 1.25), (3.5, 1.1)];
        assert_eq!(cycled("????/????/.???", &arc), "####/????/.???");
        let turns = [(0.5, 0.5), (2.5, 0.5), (2.5, 1.5), (3.5, 1.5)];
        assert_eq!(cycled("????/????/.???", &turns), "###?/??##/.???");
    }

    #[test]
    fn a_brush_sets_its_mark_or_clears_it() {
        use Mark::{Blank, Open, Shaded};
        let over_each = |brush: Brush| [Blank, Shaded, Open].map(|old| brush.mark_over(old));
        assert_eq!(over_each(Brush::Cycle), [Shaded, Open, Blank]);
        assert_eq!(over_each(Brush::Shade), [Shaded, Blank, Shaded]);
        assert_eq!(over_each(Brush::Open), [Open, Open, Blank]);
    }

    #[test]
    fn corral_fences_follow_the_grid_lines() {
        let edge = |row, col, vertical| Edge {
            corner: Pos::new(row, col),
            vertical,
        };
        let fences = |points| -> Vec<Edge> {
            let marks = drawn("????/????/.???", Brush::Cycle, true, points);
            marks.lines.into_keys().collect()
        };
        assert_eq!(fences(&[(1.1, 0.5)]), [edge(0, 1, true)]);
        assert_eq!(
            fences(&[(0.55, 1.1), (2.0, 0.9), (2.1, 2.0)]),
            [edge(1, 0, false), edge(1, 1, false), edge(1, 2, true)]
        );
    }
}
