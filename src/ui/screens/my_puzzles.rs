//! Puzzles from elsewhere, and the player's own.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::Ui;

use super::game_list::game_list;
use crate::engine::Size;
use crate::game::{Action, DeviceRequest, Dialog, Library, Overview};
use crate::platform::app::IS_DESKTOP;
use crate::play::progress::sources::List;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::icons;
use crate::ui::widgets::{label, layout, link_row};

/// The commonest in books.
const FIRST_SIZE: Size = Size::square(10);

pub fn show(mut canvas: Canvas, library: Res<Library>, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let back = layout::page(
        &mut ui,
        &say!("my-puzzles-title"),
        "",
        layout::COLUMN,
        |ui| {
            layout::card(ui, |ui| ways_in(ui, &mut canvas, &overview));
            game_list(ui, &mut canvas, &library, &overview, List::Mine);
        },
    );
    canvas.send_if(back, Action::Back);
    Ok(())
}

fn ways_in(ui: &mut Ui, canvas: &mut Canvas, overview: &Overview) {
    let mut link = |icon, name, note: String, action| {
        canvas.send_if(link_row(ui, icon, name, &note), action);
    };
    let (name, note) = (label!("my-puzzles-paste"), say!("my-puzzles-paste-note"));
    link(
        icons::CLIPBOARD_TEXT,
        name,
        note,
        Action::Device(DeviceRequest::Paste),
    );
    let (name, note) = (label!("my-puzzles-file"), say!("my-puzzles-file-note"));
    link(
        icons::FOLDER_OPEN,
        name,
        note,
        Action::Device(DeviceRequest::OpenFile),
    );
    let (name, note) = (label!("my-puzzles-new"), say!("my-puzzles-new-note"));
    let new = Dialog::NewDraft(overview.journey_genre, FIRST_SIZE);
    link(icons::PENCIL_SIMPLE, name, note, Action::Open(new));
    if IS_DESKTOP {
        ui.add_space(4.0);
        layout::note(ui, &say!("my-puzzles-desktop-note"));
    }
}
