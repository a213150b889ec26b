//! The ladder.

use bevy_egui::egui::Ui;

use super::{FigureUi, accent, reading};
use crate::engine::{Genre, Rung};
use crate::play::content::notes::ladder::Ladder;
use crate::play::content::notes::{Input, Live};
use crate::text::{names, say};
use crate::ui::painter::BoardPainter;
use crate::ui::theme::icons;
use crate::ui::widgets::layout::{self, GAP};
use crate::ui::widgets::{Button, Label, choice, label, progress_bar};
use crate::ui::words;

impl FigureUi for Ladder {
    fn genre(&self) -> Genre {
        self.genre
    }

    fn paint(&self, _: &Ui, painter: &BoardPainter) {
        match &self.ascent {
            Some(ascent) => painter.position(&ascent.puzzle, &self.board()),
            None => painter.cells(&self.board(), |_| false),
        }
        if let Some(cell) = self.chosen {
            painter.cursor(cell);
        }
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let rungs = self.genre.techniques().rungs().iter();
        let name = |rung: Rung| Label::keyed(rung, say!("title-rung", rung));
        let rungs: Vec<_> = rungs.map(|&it| (it, name(it))).collect();
        let sizes = Self::SIZES.map(|it| (it, Label::keyed(it, names::size(it))));
        let (mut genre, mut size, mut rung) = (self.genre, self.size(), self.rung);
        let accent = accent(ui, genre);
        choice(ui, label!("note-ladder-rungs"), &mut rung, &rungs, accent);
        ui.add_space(8.0);
        let name = label!("note-ladder-genres");
        choice(ui, name, &mut genre, &words::genres(), accent);
        ui.add_space(8.0);
        choice(ui, label!("note-ladder-sizes"), &mut size, &sizes, accent);
        inputs.extend((rung != self.rung).then_some(Input::Rung(rung)));
        inputs.extend((genre != self.genre).then_some(Input::Genre(genre)));
        inputs.extend((size != self.size()).then_some(Input::Resize(size)));
    }

    fn details(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        layout::card(ui, |ui| {
            layout::heading(ui, &say!("note-ladder-decided"));
            for &rung in self.genre.techniques().rungs() {
                let ascent = self.ascent.as_ref();
                let (reach, blanks) =
                    ascent.map_or((0, 0), |it| (it.reach(rung), it.blanks_at_start()));
                let name = say!("title-up-to-rung", rung);
                reading(ui, &name, &reach.to_string());
                let (bar, share) = (layout::strip(ui, 6.0), reach as f32 / blanks.max(1) as f32);
                progress_bar(ui, bar, &name, share, accent(ui, self.genre));
            }
            ui.add_space(2.0 * GAP);
            let another = Button::quiet(label!("note-ladder-another")).icon(icons::SHUFFLE);
            inputs.extend(another.show(ui).then_some(Input::Shuffle));
        });
    }
}
