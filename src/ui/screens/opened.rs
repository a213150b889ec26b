//! Puzzles from elsewhere.

use bevy::prelude::{Res, Result};

use super::game_list::game_list;
use crate::game::{Action, DeviceRequest, Library, Overview};
use crate::platform::app::IS_DESKTOP;
use crate::play::progress::sources::List;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, label, layout, text};

pub fn show(mut canvas: Canvas, library: Res<Library>, overview: Res<Overview>) -> Result {
    let mut ui = canvas.ui()?;
    let palette = palette(&ui);
    let back = layout::page(&mut ui, &say!("opened-title"), "", layout::COLUMN, |ui| {
        layout::card(ui, |ui| {
            layout::heading(ui, &say!("opened-heading"));
            text::BODY.paragraph(ui, &say!("opened-how"), palette.ink);
            ui.add_space(layout::GAP);
            let paste = Button::primary(ui, label!("opened-paste"), palette.accent);
            let pressed = paste.icon(icons::CLIPBOARD_TEXT).show(ui);
            canvas.send_if(pressed, Action::Device(DeviceRequest::Paste));
            if IS_DESKTOP {
                ui.add_space(layout::GAP);
                layout::note(ui, &say!("opened-desktop-note"));
            }
        });
        game_list(ui, &mut canvas, &library, &overview, List::Opened);
    });
    canvas.send_if(back, Action::Back);
    Ok(())
}
