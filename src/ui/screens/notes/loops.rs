//! Boards are loops.

use bevy_egui::egui::Ui;

use super::{FigureUi, buttons, reading};
use crate::engine::grid::boundary::edges;
use crate::engine::{Edge, Genre, Size};
use crate::play::content::notes::loops::Loops;
use crate::play::content::notes::{Input, Live};
use crate::play::session::position::Fault;
use crate::text::say;
use crate::ui::painter::{BoardPainter, Growth};
use crate::ui::widgets::{ease, label, layout, stepper_row};

impl FigureUi for Loops {
    fn genre(&self) -> Genre {
        Genre::CAVE
    }

    fn paint(&self, ui: &Ui, painter: &BoardPainter) {
        painter.cells(&self.board, |_| false);
        let fence: Vec<Edge> = edges(&self.board).collect();
        let growing = Edge::all(self.size()).filter_map(|edge| {
            let stands = fence.contains(&edge);
            let (root, share) = (edge.corner, ease(ui, ui.id().with(edge), stands.into()));
            stands.then_some((edge, Growth { root, share }))
        });
        painter.boundary(&growing.collect(), |cell| self.board[cell]);
        for violation in self.violations() {
            painter.fault(&Fault::Broken(violation), 1.0);
        }
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let row = [
            (label!("note-new"), Input::Shuffle),
            (label!("note-clear"), Input::Clear),
        ];
        buttons(ui, self.genre(), &row, inputs);
    }

    fn details(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        layout::card(ui, |ui| {
            let Size { width, height } = self.size();
            layout::heading(ui, &say!("note-loops-grid", width, height));
            let [boards, loops] = match self.counts {
                Some(counts) => [counts.boards, counts.loops].map(grouped),
                None => [(); 2].map(|()| say!("note-loops-counting")),
            };
            reading(ui, &say!("note-loops-boards"), &boards);
            reading(ui, &say!("note-loops-loops"), &loops);
            let mut size = self.size();
            let names = [label!("note-loops-width"), label!("note-loops-height")];
            for (name, side) in names.into_iter().zip([&mut size.width, &mut size.height]) {
                stepper_row(ui, name, &side.to_string(), side, Loops::SIDES, 1);
            }
            inputs.extend((size != self.size()).then_some(Input::Resize(size)));
        });
    }
}

fn grouped(number: u128) -> String {
    let last = format!("{:03}", number % 1_000);
    match number / 1_000 {
        0 => number.to_string(),
        thousands => say!("note-loops-digits", before = grouped(thousands), last),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_are_grouped_in_threes() {
        let grouped = [13, 1_049, 1_222_363].map(super::grouped);
        assert_eq!(grouped, ["13", "1,049", "1,222,363"]);
    }
}
