//! The closed form.

use bevy_egui::egui::Ui;

use super::{FigureUi, playback_buttons};
use crate::engine::Genre;
use crate::play::content::notes::Input;
use crate::play::content::notes::closed_form::ClosedForm;
use crate::ui::painter::{BoardPainter, ClueLook};

impl FigureUi for ClosedForm {
    fn genre(&self) -> Genre {
        Genre::CREEK
    }

    fn paint(&self, _: &Ui, painter: &BoardPainter) {
        painter.cells(&self.board(), |_| false);
        painter.targets([self.cursor]);
        for (corner, number) in self.puzzle.numbers() {
            let is_term = self.terms().any(|(term, _)| term == corner);
            let (sign, look) = match (is_term, corner.distance(self.cursor) % 2) {
                (false, _) => ("", ClueLook::Finished),
                (true, 0) => ("+", ClueLook::Lit),
                (true, _) => ("−", ClueLook::Inspected),
            };
            let centre = painter.clue_centre(corner);
            painter.clue(centre, &format!("{sign}{number}"), look);
        }
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        playback_buttons(ui, self.genre(), self.playing, inputs);
    }
}
