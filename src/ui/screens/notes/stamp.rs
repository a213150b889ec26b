//! The stamp.

use bevy_egui::egui::{Stroke, Ui, Vec2, vec2};

use super::{FigureUi, playback_buttons};
use crate::engine::genres::cave::stamp::Verdict;
use crate::engine::grid::ring::Ring;
use crate::engine::{Genre, Mark, Pos};
use crate::play::content::notes::stamp::Stamp;
use crate::play::content::notes::{Input, Live};
use crate::ui::painter::BoardPainter;
use crate::ui::theme::icons;
use crate::ui::widgets::text;

impl FigureUi for Stamp {
    fn genre(&self) -> Genre {
        Genre::CAVE
    }

    fn overhang(&self) -> f32 {
        0.75
    }

    fn paint(&self, ui: &Ui, painter: &BoardPainter) {
        painter.cells(self.board(), |_| false);
        painter.boundary_of(self.board());
        match self.chosen {
            Some(cell) => ring(ui, painter, self, cell),
            None => painter.targets(self.last_flip),
        }
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        playback_buttons(ui, self.genre(), self.playing, inputs);
    }
}

/// The eight neighbours as beads on a band, with a notch wherever the mark changes.
fn ring(ui: &Ui, painter: &BoardPainter, stamp: &Stamp, cell: Pos) {
    let (palette, shapes, unit) = (painter.palette, &painter.painter, painter.cell);
    let centre = painter.rect(cell).center();
    let beads = Ring::OFFSETS.map(|(rows, cols)| {
        let neighbour = stamp.size().offset(cell, (rows, cols));
        let mark = neighbour.map_or(Mark::Shaded, |it| stamp.board()[it]);
        (vec2(cols as f32, rows as f32), mark)
    });
    let place = |towards: Vec2, radius: f32| centre + towards.normalized() * radius * unit;
    shapes.circle_stroke(centre, 0.7 * unit, Stroke::new(0.6 * unit, palette.hint));
    for (index, (towards, mark)) in beads.into_iter().enumerate() {
        let rim = Stroke::new(1.2, palette.on_hint);
        let fill = painter.terrain.fill(mark);
        shapes.circle(place(towards, 1.0), 0.23 * unit, fill, rim);
        let (next_towards, next_mark) = beads[(index + 1) % beads.len()];
        if next_mark != mark {
            let between = towards.normalized() + next_towards.normalized();
            let notch = [0.7, 1.3].map(|radius| place(between, radius));
            shapes.line_segment(notch, Stroke::new(0.09 * unit, palette.on_hint));
        }
    }
    let (icon, ground, ink) = match stamp.verdict() {
        Some(Verdict::Allowed) => (icons::CHECK, palette.accent, palette.on_accent),
        _ => (icons::X, palette.error, palette.on_error),
    };
    shapes.circle_filled(centre, 0.3 * unit, ground);
    text::icon(ui, centre, icon, (0.4 * unit).round(), ink);
}
