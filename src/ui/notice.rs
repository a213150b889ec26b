//! The notice that is showing: over the foot of the screen, clear of the title and of Back.

use bevy::prelude::{Res, Result};
use bevy_egui::egui::{Align, Align2, Id, Rect, Sense, Ui, vec2};

use super::canvas::Canvas;
use super::targets;
use super::theme::palette;
use super::widgets::layout::HEADER_HEIGHT;
use super::widgets::{Label, report, text};
use crate::game::{Action, Notice, Notices};

const WIDEST: f32 = 480.0;

/// Has this frame's notice stand on the bottom of `room`, so that it hides no control below.
pub fn keep_in(ui: &Ui, room: Rect) {
    ui.data_mut(|data| data.insert_temp(room_id(), room));
}

fn room_id() -> Id {
    Id::new("notice's room")
}

pub(super) fn show(mut canvas: Canvas, notices: Res<Notices>) -> Result {
    let ui = canvas.notice_layer()?;
    let given = ui.data_mut(|data| {
        let room = data.get_temp::<Rect>(room_id());
        data.remove::<Rect>(room_id());
        room
    });
    let Some(sentence) = &notices.showing().map(Notice::sentence) else {
        return Ok(());
    };
    let (palette, page) = (palette(&ui), ui.max_rect().shrink(8.0));
    let below_header = page.with_min_y(ui.max_rect().top() + HEADER_HEIGHT);
    // A dialog has the foot of the screen.
    let (room, align) = if canvas.has_dialog() {
        (below_header, Align2::CENTER_TOP)
    } else {
        (given.unwrap_or(below_header), Align2::CENTER_BOTTOM)
    };
    let padding = vec2(16.0, 12.0);
    let width = room.width().min(WIDEST) - 2.0 * padding.x;
    let words = text::BODY.aligned(&ui, sentence, palette.page, width, Align::Center);
    let pill = align.align_size_within_rect(words.size() + 2.0 * padding, room);
    let pill = pill.translate(vec2(0.0, (room.top() - pill.top()).max(0.0)));
    ui.painter().rect_filled(pill, 16.0, palette.ink);
    let response = targets::interact(&ui, pill, Label::keyed(sentence, sentence), Sense::CLICK);
    report::announce(&ui, || sentence.clone());
    report::claim(&ui, pill, &[sentence]);
    text::paint(&ui, pill.min + padding, words, palette.page);
    canvas.send_if(targets::is_clicked(&response), Action::DismissNotice);
    Ok(())
}
