//! Boards are loops.

use bevy_egui::egui::Ui;

use super::{Page, buttons, reading};
use crate::engine::genres::cave::boundary::edges;
use crate::engine::{Edge, Genre};
use crate::play::content::notes::loops::Loops;
use crate::play::content::notes::{Input, Live};
use crate::play::session::position::Fault;
use crate::ui::painter::{BoardPainter, Growth};
use crate::ui::widgets::{ease, layout, stepper_row};
use crate::ui::words;

impl Page for Loops {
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

    fn caption(&self) -> String {
        Self::caption(self)
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let row = [("New", Input::Shuffle), ("Clear", Input::Clear)];
        buttons(ui, self.genre(), &row, inputs);
    }

    fn details(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        layout::card(ui, |ui| {
            layout::heading(ui, &format!("On a {} grid", words::size(self.size())));
            let counts = self.counts.map(|counts| [counts.boards, counts.loops]);
            for (index, name) in ["Boards", "Loops"].into_iter().enumerate() {
                let count = counts.map_or("Counting…".into(), |it| with_commas(it[index]));
                reading(ui, name, &count);
            }
            let mut size = self.size();
            for (name, side) in [("Width", &mut size.width), ("Height", &mut size.height)] {
                stepper_row(ui, name, &side.to_string(), side, Loops::SIDES, 1);
            }
            inputs.extend((size != self.size()).then_some(Input::Resize(size)));
        });
    }
}

fn with_commas(number: u128) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1_000),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_are_grouped_in_threes() {
        let grouped = [13, 1_049, 1_222_363].map(super::with_commas);
        assert_eq!(grouped, ["13", "1,049", "1,222,363"]);
    }
}
