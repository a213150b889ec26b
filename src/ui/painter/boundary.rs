//! Cave's purple line, and Corral's.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{Mesh, Pos2, Shape, Stroke, vec2};

use super::BoardPainter;
use crate::engine::grid::boundary::paths;
use crate::engine::{Edge, Mark, Pos};

/// A corner's radius, in cells.
const ROUNDING: f32 = 0.24;
/// The part of an edge's growth in which it lengthens. In the rest, its corners round off.
const LENGTHENING: f32 = 0.55;

#[derive(Clone, Copy, Debug)]
pub struct Growth {
    /// The end that the edge grows from.
    pub root: Pos,
    pub share: f32,
}

impl Growth {
    pub fn full(edge: Edge) -> Self {
        Self {
            root: edge.corner,
            share: 1.0,
        }
    }
}

impl BoardPainter {
    /// `fill` is the mark whose colour a cell shows at its corners.
    pub fn boundary(&self, edges: &BTreeMap<Edge, Growth>, fill: impl Fn(Pos) -> Mark) {
        let stroke = Stroke::new(self.boundary_width(), self.palette.boundary);
        let is_whole = |(_, growth): &(&Edge, &Growth)| growth.share >= LENGTHENING;
        let roundness = |a, b| {
            let growth = Edge::joining(a, b).and_then(|edge| edges.get(&edge));
            let share = growth.map_or(1.0, |growth| growth.share);
            (share - LENGTHENING) / (1.0 - LENGTHENING)
        };
        let (mut wedges, mut lines) = (Mesh::default(), Vec::new());
        for path in paths(edges.iter().filter(is_whole).map(|(&edge, _)| edge)) {
            let on_turn = |turn, arc: &[Pos2]| self.add_wedge(&mut wedges, &fill, turn, arc);
            lines.push(self.rounded(&path, roundness, on_turn));
        }
        self.painter.add(wedges);
        for line in lines {
            self.round_ended(line, stroke);
        }
        for (edge, growth) in edges.iter().filter(|entry| !is_whole(entry)) {
            let [mut from, mut to] = self.segment(*edge);
            if growth.root != edge.corner {
                (from, to) = (to, from);
            }
            let tip = from.lerp(to, 0.02 + 0.98 * growth.share / LENGTHENING);
            self.round_ended(vec![from, tip], stroke);
        }
    }

    /// Corral's mark for an edge that has no fence.
    pub fn cross(&self, edge: Edge, pencilled: bool) {
        let [a, b] = self.segment(edge);
        let centre = a.lerp(b, 0.5);
        let arm = self.cell * if pencilled { 0.06 } else { 0.1 };
        let stroke = Stroke::new(self.weight(0.045, 1.0, 2.5), self.palette.boundary);
        if pencilled {
            let (fill, rim) = (self.palette.card, Stroke::new(1.0, stroke.color));
            self.painter.circle(centre, arm * 2.4, fill, rim);
        }
        for slant in [vec2(arm, arm), vec2(arm, -arm)] {
            self.painter
                .line_segment([centre - slant, centre + slant], stroke);
        }
    }

    /// Breaks up a stretch of the boundary, to show that it belongs to a trial.
    pub fn pencilled_fence(&self, edge: Edge) {
        let [a, b] = self.segment(edge);
        let (radius, colour) = (self.boundary_width() * 0.36, self.palette.card);
        for along in [0.3, 0.5, 0.7] {
            self.painter.circle_filled(a.lerp(b, along), radius, colour);
        }
    }

    /// The posts that Corral's fence runs between.
    pub fn posts(&self) {
        let (radius, colour) = (self.weight(0.05, 1.0, 3.0), self.palette.soft_ink);
        for corner in self.visible(self.size.corners()) {
            self.painter
                .circle_filled(self.corner(corner), radius, colour);
        }
    }

    pub fn boundary_width(&self) -> f32 {
        self.weight(0.105, 1.4, 7.0)
    }

    pub(super) fn round_ended(&self, mut points: Vec<Pos2>, stroke: Stroke) {
        let [first, .., last] = points[..] else {
            return;
        };
        if first == last {
            points.pop();
            self.painter.add(Shape::closed_line(points, stroke));
        } else {
            self.painter.line(points, stroke);
            let cap = |end| Shape::circle_filled(end, stroke.width / 2.0, stroke.color);
            self.painter.extend([first, last].map(cap));
        }
    }

    /// A path of corners as a line with its turns rounded. `on_turn` is given the three corners of
    /// each turn and its arc.
    pub fn rounded(
        &self,
        path: &[Pos],
        roundness: impl Fn(Pos, Pos) -> f32,
        mut on_turn: impl FnMut([Pos; 3], &[Pos2]),
    ) -> Vec<Pos2> {
        let [first, second, ..] = *path else {
            return Vec::new();
        };
        let closed = path.last() == Some(&first);
        let corners = Vec::from_iter(path.iter().copied().chain(closed.then_some(second)));
        let steps: u8 = if self.cell < 12.0 { 2 } else { 6 };
        let mut points: Vec<Pos2> = (!closed).then(|| self.corner(first)).into_iter().collect();
        for &turn @ [before, at, after] in corners.array_windows() {
            if before.row == after.row || before.col == after.col {
                continue;
            }
            let radius = ROUNDING * roundness(before, at).min(roundness(at, after)).max(0.25);
            let apex = self.corner(at);
            let [from, to] = [before, after].map(|end| apex.lerp(self.corner(end), radius));
            let start = points.len();
            points.extend((0..=steps).map(|step| {
                let (sin, cos) = (f32::from(step) / f32::from(steps) * FRAC_PI_2).sin_cos();
                apex + (from - apex) * (1.0 - sin) + (to - apex) * (1.0 - cos)
            }));
            on_turn(turn, &points[start..]);
        }
        let end = if closed {
            points.first().copied()
        } else {
            path.last().map(|&last| self.corner(last))
        };
        points.extend(end);
        points
    }

    /// Paints the tip of a cell that a rounded turn cuts off in the colour of what lies outside it.
    fn add_wedge(
        &self,
        mesh: &mut Mesh,
        fill: impl Fn(Pos) -> Mark,
        [before, at, after]: [Pos; 3],
        arc: &[Pos2],
    ) {
        let inside = Pos::new(before.row.min(after.row), before.col.min(after.col));
        let outside = [before, after]
            .into_iter()
            .filter_map(|end| Edge::joining(at, end))
            .flat_map(|edge| edge.sides(self.size))
            .flatten()
            .find(|&cell| cell != inside);
        let colour = outside.map_or(self.backdrop, |cell| self.bed(fill(cell)));
        let apex = mesh.vertices.len() as u32;
        // On the board's own corner, the wedge reaches out to cover the grid's line as well.
        let outwards = (self.corner(at) - self.rect(inside).center()).normalized();
        let overhang = outwards * if outside.is_none() { 3.0 } else { 0.0 };
        mesh.colored_vertex(self.corner(at) + overhang, colour);
        for &point in arc {
            mesh.colored_vertex(point, colour);
        }
        for index in 1..arc.len() as u32 {
            mesh.add_triangle(apex, apex + index, apex + index + 1);
        }
    }
}
