//! Errors and the pointer. An error has a shape of its own as well as a colour: a ring or hatching.

use std::collections::BTreeSet;

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::BoardPainter;
use crate::engine::grid::boundary::paths;
use crate::engine::{ClueSite, Direction, Edge, Pos};
use crate::play::board::corral::edge_of;
use crate::play::board::marks::Change;
use crate::play::session::position::Fault;

impl BoardPainter {
    /// `strength` is 1 at rest, and swells as the error pulses.
    pub fn fault(&self, fault: &Fault, strength: f32) {
        match fault {
            Fault::Clash(edge) => self.wrong_line(*edge, strength),
            // A broken number shows on the number itself; its cells are only outlined.
            Fault::Broken(violation) if violation.clue.is_some() => {
                self.outline(&violation.cells, self.palette.error, strength)
            }
            Fault::Broken(violation) => {
                self.wrong_cells(&violation.cells, strength);
                for &cell in &violation.seal {
                    let (centre, radius) = (self.rect(cell).center(), self.cell * 0.3);
                    let width = self.weight(0.04, 1.0, 2.4);
                    let casing = Stroke::new(width + 1.6, self.palette.card);
                    let ring = Stroke::new(width, self.palette.error);
                    self.painter.circle_stroke(centre, radius - 0.8, casing);
                    self.painter.circle_stroke(centre, radius, ring);
                }
            }
        }
    }

    /// The least that shows what a fault is about: a tint on its cells. A number has its diamond.
    pub fn harm(&self, fault: &Fault) {
        if let Fault::Broken(violation) = fault
            && violation.clue.is_none()
        {
            let tint = self.palette.error.gamma_multiply(0.2);
            self.tint(violation.cells.iter().copied(), tint);
        }
    }

    /// One ring round the marks of a move that broke a rule.
    pub fn culprits(&self, marks: &[Change], strength: f32) {
        let cells = Vec::from_iter(marks.iter().filter_map(Change::cell));
        self.outline(&cells, self.palette.error, 1.3 * strength);
        for mark in marks {
            if let Change::Line { at, .. } = *mark {
                self.wrong_line(at, strength);
            }
        }
    }

    /// An exclamation mark on the move that the message speaks of.
    pub fn alarm(&self, marks: &[Change]) {
        let (centre, radius) = match marks.get(marks.len() / 2) {
            Some(&Change::Cell { at, .. }) => (self.rect(at).center(), self.weight(0.3, 4.0, 16.0)),
            Some(&Change::Line { at, .. }) => {
                let [a, b] = self.segment(at);
                (a.lerp(b, 0.5), self.weight(0.2, 4.0, 12.0))
            }
            Some(Change::Note { .. }) | None => return,
        };
        let (ink, down) = (self.palette.on_error, vec2(0.0, radius));
        let casing = Stroke::new(1.2, self.palette.card);
        self.disc(centre, radius, self.palette.error, casing);
        let stem = vec![centre - down * 0.45, centre + down * 0.08];
        self.round_ended(stem, Stroke::new(radius * 0.24, ink));
        let dot = centre + down * 0.45;
        self.painter.circle_filled(dot, radius * 0.14, ink);
    }

    pub fn wrong_cells(&self, cells: &[Pos], strength: f32) {
        let tint = self.palette.error.gamma_multiply(0.22 * strength);
        self.tint(cells.iter().copied(), tint);
        let stroke = Stroke::new(self.weight(0.045, 1.0, 2.6), self.palette.error);
        for rect in cells.iter().map(|&cell| self.rect(cell)) {
            for along in [1.0 / 3.0, 2.0 / 3.0, 1.0] {
                let reach = rect.size() * along;
                let ends = [vec2(reach.x, 0.0), vec2(0.0, reach.y)];
                let upper = ends.map(|end| rect.min + end);
                let lower = ends.map(|end| rect.max - end);
                self.painter.line_segment(upper, stroke);
                self.painter.line_segment(lower, stroke);
            }
        }
        self.outline(cells, self.palette.error, strength);
    }

    /// A zigzag along an edge.
    pub fn wrong_line(&self, edge: Edge, strength: f32) {
        let [a, b] = self.segment(edge);
        let aside = (b - a).rot90() * 0.09;
        let sides = [0.0, 1.0, -1.0, 1.0, -1.0, 0.0];
        let zigzag = sides.into_iter().zip([0.0, 0.2, 0.4, 0.6, 0.8, 1.0]);
        let points = Vec::from_iter(zigzag.map(|(side, along)| a.lerp(b, along) + aside * side));
        let width = self.weight(0.07, 1.5, 4.0) * strength;
        self.cased_line(points, width, self.palette.error);
    }

    /// A solid line round a set of cells.
    pub fn outline(&self, cells: &[Pos], colour: Color32, strength: f32) {
        let mut rim = BTreeSet::new();
        let sides = |&cell: &Pos| Direction::ALL.map(|side| edge_of(cell, side));
        for edge in cells.iter().flat_map(sides) {
            if !rim.remove(&edge) {
                rim.insert(edge);
            }
        }
        for path in paths(rim) {
            let line = self.rounded(&path, |_, _| 1.0, |_, _| {});
            self.cased_line(line, self.weight(0.06, 1.4, 3.6) * strength, colour);
        }
    }

    /// Cells whose mark the clues leave open: tinted, and with a ring that is neither mark's sign.
    pub fn doubts(&self, cells: impl Iterator<Item = Pos> + Clone) {
        self.tint(cells.clone(), self.palette.hint.gamma_multiply(0.3));
        let ring = Stroke::new(self.weight(0.03, 0.6, 1.6), self.palette.hint_ink);
        for cell in cells {
            self.painter
                .circle_stroke(self.rect(cell).center(), self.cell * 0.1, ring);
        }
    }

    pub fn cursor(&self, cell: Pos) {
        self.frame(self.rect(cell).shrink(1.0), self.cell * 0.14);
    }

    /// The cursor on a place for a clue.
    pub fn clue_cursor(&self, at: Pos) {
        match self.genre.clue_site() {
            ClueSite::Cell => self.cursor(at),
            ClueSite::Corner => {
                let radius = self.look.clue_size(self).0 + 1.0;
                self.frame(
                    Rect::from_center_size(self.corner(at), Vec2::splat(2.0 * radius)),
                    radius,
                );
            }
        }
    }

    fn frame(&self, rect: Rect, radius: f32) {
        let width = self.weight(0.07, 1.5, 4.0);
        for stroke in [(width + 2.5, self.palette.card), (width, self.palette.ink)] {
            self.painter
                .rect_stroke(rect, radius, stroke, StrokeKind::Middle);
        }
    }

    /// A rim rather than a tint, which would make a mark look like another.
    pub fn hovered_cell(&self, cell: Pos) {
        let colour = self.terrain.accent.gamma_multiply(0.75);
        let rim = Stroke::new(self.weight(0.05, 1.2, 3.0), colour);
        let rect = self.rect(cell).shrink(self.cell * 0.06);
        self.painter
            .rect_stroke(rect, self.cell * 0.14, rim, StrokeKind::Inside);
    }

    pub fn hovered_edge(&self, edge: Edge) {
        let colour = self.palette.boundary.gamma_multiply(0.4);
        let stroke = Stroke::new(self.boundary_width(), colour);
        self.painter.line_segment(self.segment(edge), stroke);
    }

    /// A line over a casing in the card's colour, so that it shows on any cell.
    fn cased_line(&self, points: Vec<Pos2>, width: f32, colour: Color32) {
        self.round_ended(points.clone(), Stroke::new(width + 2.0, self.palette.card));
        self.round_ended(points, Stroke::new(width, colour));
    }
}
