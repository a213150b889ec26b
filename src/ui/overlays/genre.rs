//! Asks which genre a grid is, and shows it both ways.

use bevy::prelude::Result;
use bevy_egui::egui::{Rect, Ui};

use super::card::{dialog, introduce};
use crate::engine::Puzzle;
use crate::game::{Action, Dialog, Start};
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::{accent, look};
use crate::ui::painter::BoardPainter;
use crate::ui::theme::palette;
use crate::ui::widgets::{Button, Control, Label, label, layout, text};
use crate::ui::words;

const NAME_HEIGHT: f32 = 36.0;

pub fn show(mut canvas: Canvas) -> Result {
    let Some(Dialog::WhichGenre(readings)) = canvas.dialog() else {
        return Ok(());
    };
    let mut ui = canvas.overlay("genre")?;
    let mut cancelled = false;
    let dismissed = dialog(&mut ui, |ui| {
        introduce(ui, &say!("which-genre-title"), &say!("which-genre-note"));
        let row = layout::strip(
            ui,
            ui.available_width() / readings.len() as f32 + NAME_HEIGHT,
        );
        for (slot, reading) in layout::columns(row, readings.len(), 8.0)
            .into_iter()
            .zip(readings)
        {
            let pressed = option(ui, slot, &reading.puzzle);
            canvas.send_if(pressed, Action::Start(Start::Imported(reading.into())));
        }
        ui.add_space(layout::GAP);
        cancelled = Button::quiet(label!("dialog-cancel")).show(ui);
        ui.add_space(10.0);
    });
    canvas.send_if(cancelled || dismissed, Action::CloseDialog);
    Ok(())
}

fn option(ui: &Ui, rect: Rect, puzzle: &Puzzle) -> bool {
    let genre = puzzle.genre();
    let control = Control::new(
        ui,
        rect,
        Label::coded(genre.id(), words::shape(puzzle)),
        true,
    );
    control.paint(ui, rect, 14.0, palette(ui).page);
    let (picture, name) = rect.split_top_bottom_at_y(rect.bottom() - NAME_HEIGHT);
    let painter = BoardPainter::fitted(ui, picture.shrink(8.0), look(genre), puzzle.size());
    painter.position(puzzle, &puzzle.start());
    text::LABEL.centred(ui, name.shrink(4.0), &control.name, accent(ui, genre));
    control.clicked()
}
