//! The rule that nobody stated.

use bevy_egui::egui::Ui;

use super::{Page, buttons};
use crate::engine::Genre;
use crate::play::content::notes::Input;
use crate::play::content::notes::chequer::Chequer;
use crate::ui::painter::BoardPainter;

impl Page for Chequer {
    fn genre(&self) -> Genre {
        Genre::CAVE
    }

    fn paint(&self, _: &Ui, painter: &BoardPainter) {
        painter.cells(&self.board, |_| false);
        match self.cut_off() {
            Some(pocket) => painter.wrong_cells(&pocket, 1.0),
            None => painter.outline(
                &Vec::from_iter(Self::block()),
                painter.palette.hint_ink,
                1.0,
            ),
        }
    }

    fn caption(&self) -> String {
        Self::caption(self)
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let row = [("Join for me", Input::Shuffle), ("Clear", Input::Clear)];
        buttons(ui, self.genre(), &row, inputs);
    }
}
