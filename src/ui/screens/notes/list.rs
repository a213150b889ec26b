//! The list of field notes.

use bevy::prelude::Result;
use bevy_egui::egui::{Ui, vec2};

use crate::engine::Genre;
use crate::game::{Action, Screen};
use crate::play::content::notes::Note;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::emblem;
use crate::ui::theme::palette;
use crate::ui::widgets::layout::{self, MARGIN, TWO_COLUMNS};
use crate::ui::widgets::{Label, card_button, text};

pub fn list(mut canvas: Canvas) -> Result {
    let mut ui = canvas.ui()?;
    let (title, subtitle) = (say!("notes-title"), say!("notes-subtitle"));
    let back = layout::page(&mut ui, &title, &subtitle, TWO_COLUMNS, |ui| {
        layout::grid(ui, Note::ALL.len(), 330.0, |ui, index| {
            let note = Note::ALL[index];
            canvas.send_if(entry(ui, note), Action::Go(Screen::Note(note)));
        });
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn entry(ui: &mut Ui, note: Note) -> bool {
    const EMBLEM: f32 = 64.0;
    let palette = palette(ui);
    let width = ui.available_width() - EMBLEM - 3.0 * MARGIN;
    let title = text::HEADING.wrapped(ui, &note.title(), palette.ink, width);
    let gist = text::CAPTION.wrapped(ui, &note.gist(), palette.soft_ink, width);
    let height = title.size().y + gist.size().y;
    let name = Label::keyed(note, title.text());
    let (rect, control) = card_button(ui, name, height.max(EMBLEM) + 2.0 * MARGIN, palette.card);
    let (rows, genre) = picture(note);
    let emblem = emblem(ui, rect, EMBLEM, genre, rows);
    let top = emblem.right_center() + vec2(MARGIN, -height / 2.0);
    let below = top + vec2(0.0, title.size().y);
    text::paint(ui, top, title, palette.ink);
    text::paint(ui, below, gist, palette.soft_ink);
    control.clicked()
}

/// A small picture for the list, and whose colours it takes.
fn picture(note: Note) -> (&'static str, Genre) {
    match note {
        Note::Loops => ("#..#/#.##/...#/.#..", Genre::CAVE),
        Note::Chequer => ("????/?.#?/?#.?/????", Genre::CAVE),
        Note::Stamp => ("##.#/#..#/#.##/####", Genre::CAVE),
        Note::ClosedForm => (".#.#/##../.#??/????", Genre::CREEK),
        Note::Twins => (".#../#.#./.#../.#.#", Genre::CREEK),
        Note::Ladder => ("???./??#./?.../#.##", Genre::CAVE),
    }
}
