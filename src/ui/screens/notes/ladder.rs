//! The ladder.

use bevy_egui::egui::Ui;

use super::{Page, accent, reading};
use crate::engine::Genre;
use crate::play::content::notes::ladder::Ladder;
use crate::play::content::notes::{Input, Live};
use crate::ui::painter::BoardPainter;
use crate::ui::theme::icons;
use crate::ui::widgets::layout::{self, GAP};
use crate::ui::widgets::{Button, choice, progress_bar};
use crate::ui::words;

impl Page for Ladder {
    fn genre(&self) -> Genre {
        self.genre
    }

    fn paint(&self, _: &Ui, painter: &BoardPainter) {
        match &self.ascent {
            Some(ascent) => painter.position(&ascent.puzzle, &self.board()),
            None => painter.cells(&self.board(), |_| false),
        }
        self.chosen
            .into_iter()
            .for_each(|cell| painter.cursor(cell));
    }

    fn caption(&self) -> String {
        Self::caption(self)
    }

    fn controls(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        let rungs = self.genre.techniques().rungs().iter();
        let rungs: Vec<_> = rungs.map(|&it| (it, words::capitalised(it.id()))).collect();
        let sizes = Self::SIZES.map(|size| (size, words::size(size)));
        let (mut genre, mut size, mut rung) = (self.genre, self.size(), self.rung);
        let accent = accent(ui, genre);
        choice(ui, "rung", &mut rung, &rungs, accent);
        ui.add_space(8.0);
        choice(ui, "genre", &mut genre, &words::genres(), accent);
        ui.add_space(8.0);
        choice(ui, "size", &mut size, &sizes, accent);
        inputs.extend((rung != self.rung).then_some(Input::Rung(rung)));
        inputs.extend((genre != self.genre).then_some(Input::Genre(genre)));
        inputs.extend((size != self.size()).then_some(Input::Resize(size)));
    }

    fn details(&self, ui: &mut Ui, inputs: &mut Vec<Input>) {
        layout::card(ui, |ui| {
            layout::heading(ui, "Blanks decided on this puzzle");
            for &rung in self.genre.techniques().rungs() {
                let ascent = self.ascent.as_ref();
                let (reach, blanks) =
                    ascent.map_or((0, 0), |it| (it.reach(rung), it.blanks_at_start()));
                reading(ui, &format!("Up to {}", rung.id()), &reach.to_string());
                let bar = layout::strip(ui, 6.0);
                progress_bar(
                    ui,
                    bar,
                    reach as f32 / blanks.max(1) as f32,
                    accent(ui, self.genre),
                );
            }
            ui.add_space(2.0 * GAP);
            let another = Button::quiet("Another puzzle")
                .icon(icons::SHUFFLE)
                .show(ui);
            inputs.extend(another.then_some(Input::Shuffle));
        });
    }
}
