//! The edge of an answer's open cells, rounded and made irregular, and the area inside it.

use std::collections::BTreeSet;

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{Color32, Pos2, Stroke, Vec2, pos2};

use super::{Site, Sketch, centre, towards};
use crate::engine::{Direction, Grid, Mark, Pos};

/// A side of an open cell that has no open cell beyond it.
type Side = (Pos, Direction);

#[derive(Clone, Copy)]
pub struct Point {
    pub at: Pos2,
    /// Away from the open cells, and one cell long.
    pub out: Vec2,
    /// The open cell whose side runs from here to the next point.
    pub cell: Pos,
    /// The corner of the grid that it stands for, if any.
    corner: Option<Pos>,
}

/// Closed loops, each of which ends on its first point and has the open cells on its right.
pub struct Outline(Vec<Vec<Point>>);

impl Outline {
    /// Each side is cut into twice `cuts` pieces. `squareness` runs from about 0.55, for corners
    /// that are arcs, to 1. `disturb` moves a point, given the way out from it.
    pub fn new(
        site: &Site,
        cuts: u8,
        squareness: f32,
        disturb: impl Fn(Pos2, Vec2) -> Pos2,
    ) -> Self {
        let cells = site.answer.cells(Mark::Open);
        let sides = cells.flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
        let mut seen = BTreeSet::new();
        let mut loops = Vec::new();
        for mut side in sides.filter(|&(cell, side)| site.is_closed(cell, side)) {
            let mut points = Vec::new();
            while seen.insert((side.0, side.1 as u8)) {
                let next = following(site, side);
                points.extend(bend(side, next, cuts, squareness).map(|point| Point {
                    at: disturb(point.at, point.out),
                    ..point
                }));
                side = next;
            }
            if let Some(&first) = points.first() {
                points.push(first);
                loops.push(points);
            }
        }
        Self(loops)
    }

    pub fn loops(&self) -> impl Iterator<Item = &[Point]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// A band along it. `sides` gives each of its two sides' distance out, and colour.
    pub fn band(&self, sketch: &mut Sketch, sides: impl Fn(&Point) -> [(f32, Color32); 2]) {
        for points in self.loops() {
            sketch.band(points.iter().map(|point| point.rung(sides(point))));
        }
    }

    /// The same with no fringe.
    pub fn wash(&self, sketch: &mut Sketch, sides: impl Fn(&Point) -> [(f32, Color32); 2]) {
        for points in self.loops() {
            sketch.wash(points.iter().map(|point| point.rung(sides(point))));
        }
    }

    /// Fills it, with a hard edge for a band to cover. Every cell is a fan round its centre, so
    /// islands need no care.
    pub fn fill(&self, sketch: &mut Sketch, site: &Site, colour: impl Fn(Pos2) -> Color32) {
        let size = site.answer.size();
        let mut centres = Grid::filled(size, 0);
        let mut corners = Grid::filled(size.corners(), None);
        for cell in site.answer.cells(Mark::Open) {
            centres[cell] = sketch.vertex(centre(cell), colour(centre(cell)));
        }
        for points in self.loops() {
            let mut before = None;
            for point in points {
                let vertex = sketch.vertex(point.at, colour(point.at));
                if let Some(corner) = point.corner {
                    corners[corner] = Some(vertex);
                }
                if let Some((from, cell)) = before.replace((vertex, point.cell)) {
                    sketch.triangle([from, vertex, centres[cell]]);
                }
            }
        }
        for cell in site.answer.cells(Mark::Open) {
            for side in Direction::ALL {
                if let Some(next) = site.open_beside(cell, side) {
                    let corner = end_of((cell, side));
                    let at = pos2(corner.col as f32, corner.row as f32);
                    let apex = corners[corner].get_or_insert_with(|| sketch.vertex(at, colour(at)));
                    sketch.triangle([centres[cell], centres[next], *apex]);
                }
            }
        }
    }
}

impl Point {
    fn rung(&self, sides: [(f32, Color32); 2]) -> [(Pos2, Color32); 2] {
        sides.map(|(distance, colour)| (self.at + self.out * distance, colour))
    }
}

fn turned(side: Direction, quarters: usize) -> Direction {
    Direction::ALL[(side as usize + quarters) % 4]
}

/// The next side clockwise. Cells that touch only at a corner are kept apart.
fn following(site: &Site, (cell, side): Side) -> Side {
    let Some(ahead) = site.open_beside(cell, turned(side, 1)) else {
        return (cell, turned(side, 1));
    };
    let round_the_corner = site.open_beside(ahead, side);
    round_the_corner.map_or((ahead, side), |cell| (cell, turned(side, 3)))
}

/// The corner that a side runs to, clockwise round its cell.
fn end_of((cell, side): Side) -> Pos {
    let at = centre(cell) + (towards(side) + towards(turned(side, 1))) / 2.0;
    Pos::new(at.y as usize, at.x as usize)
}

/// From the middle of one side to just before the middle of the next.
fn bend(from: Side, to: Side, cuts: u8, squareness: f32) -> impl Iterator<Item = Point> {
    let [start, end] = [from, to].map(|(cell, side)| centre(cell) + towards(side) / 2.0);
    let apex = start + towards(turned(from.1, 1)) / 2.0;
    let [near, far] = [start, end].map(|end| end.lerp(apex, squareness));
    let (points, unseen) = ([start, near, far, end], Color32::TRANSPARENT);
    let curve = CubicBezierShape::from_points_stroke(points, false, unseen, Stroke::NONE);
    (0..2 * cuts).map(move |step| {
        let share = f32::from(step) / f32::from(2 * cuts);
        Point {
            at: curve.sample(share),
            out: (towards(from.1) * (1.0 - share) + towards(to.1) * share).normalized(),
            cell: if step < cuts { from.0 } else { to.0 },
            corner: (step == cuts).then(|| end_of(from)),
        }
    })
}
