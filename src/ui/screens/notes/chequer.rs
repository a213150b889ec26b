//! The rule that nobody stated.

use bevy_egui::egui::Ui;

use super::{FigureUi, buttons};
use crate::engine::Genre;
use crate::play::content::notes::Input;
use crate::play::content::notes::chequer::Chequer;
use crate::ui::painter::BoardPainter;
use crate::ui::widgets::label;

impl FigureUi for Chequer {
    fn genre(&self) -> Genre {
        Genre::CAVE
    }

    fn paint(&self, _: &Ui, painter: &BoardPainter) {
        painter.cells(&self.board, |_| false);
        let colour = painter.palette.hint_ink;
        match self.cut_off() {
            Some(pocket) => painter.wrong_cells(&pocket, 1.0),
            None => painter.outline(&Vec::from_iter(Self::block()), colour, 1.0),
        }
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let row = [
            (label!("note-chequer-join"), Input::Shuffle),
            (label!("note-clear"), Input::Clear),
        ];
        buttons(ui, self.genre(), &row, inputs);
    }
}
