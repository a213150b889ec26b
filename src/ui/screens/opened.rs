//! Puzzles from elsewhere.

use bevy::prelude::{Res, Result};

use super::game_list::game_list;
use crate::game::{Action, DeviceRequest, Library, Overview};
use crate::platform::app::IS_DESKTOP;
use crate::play::progress::sources::List;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, layout, text};

pub fn show(mut canvas: Canvas, library: Res<Library>, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let palette = palette(&ui);
    let back = layout::page(&mut ui, "Open a link", "", layout::COLUMN, |ui| {
        layout::card(ui, |ui| {
            layout::heading(ui, "Bring your own puzzle");
            let how = "Copy a puzz.link address for Cave or Creek, with or without the message round it. Karst checks it, grades it and can give hints on it.";
            text::BODY.paragraph(ui, how, palette.ink);
            ui.add_space(layout::GAP);
            let paste = Button::filled("Paste a link", palette.accent, palette.on_accent)
                .icon(icons::CLIPBOARD_TEXT);
            canvas.send_if(paste.show(ui), Action::Device(DeviceRequest::Paste));
            if IS_DESKTOP {
                ui.add_space(layout::GAP);
                layout::note(
                    ui,
                    "You can also press Ctrl+V on any screen, or drop a pzprv3 file on the window.",
                );
            }
        });
        game_list(ui, &mut canvas, &library, &overview, List::Opened);
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}
