//! The card that every dialog stands on.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Align2, Color32, ScrollArea, Sense, Ui, UiBuilder, vec2};

use crate::ui::targets;
use crate::ui::theme::palette;
use crate::ui::widgets::layout::{self, CARD_RADIUS, MARGIN};
use crate::ui::widgets::{Button, Label, label, text};

const DIALOG_WIDTH: f32 = 380.0;

/// Dims the screen, and says whether it was pressed.
pub fn dim(ui: &Ui) -> bool {
    let window = ui.clip_rect();
    ui.ctx()
        .accesskit_node_builder(ui.unique_id(), |node| node.set_role(Role::Dialog));
    ui.painter()
        .rect_filled(window, 0.0, Color32::from_black_alpha(115));
    targets::is_clicked(&targets::interact(
        ui,
        window,
        label!("dialog-dismiss"),
        Sense::CLICK,
    ))
}

/// A card over a dimmed screen: at the bottom of a phone, under the thumb. Says whether the
/// player pressed outside it.
pub fn dialog(ui: &mut Ui, body: impl FnOnce(&mut Ui)) -> bool {
    let (is_dismissed, room) = (dim(ui), ui.max_rect().shrink(8.0));

    // The body's height is known only once it has been laid out, so a new height takes two passes.
    let height_id = ui.id().with("height");
    let height = ui.data(|data| data.get_temp(height_id)).unwrap_or(0.0_f32);
    let size = vec2(DIALOG_WIDTH, height + MARGIN).min(room.size());
    let align = if room.width() < 1.4 * DIALOG_WIDTH {
        Align2::CENTER_BOTTOM
    } else {
        Align2::CENTER_CENTER
    };
    let card = align.align_size_within_rect(size, room);
    ui.painter()
        .rect_filled(card, CARD_RADIUS + 4.0, palette(ui).card);
    targets::interact(ui, card, Label::keyed("card", ""), Sense::CLICK);
    let mut inner = ui.new_child(UiBuilder::new().max_rect(card.shrink(MARGIN / 2.0)));
    let shown = ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(&mut inner, |ui| {
            egui::Frame::new()
                .inner_margin(vec2(MARGIN - 4.0, 0.0))
                .show(ui, body);
        });
    if (shown.content_size.y - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(height_id, shown.content_size.y));
        ui.ctx().request_discard("a dialog's height changed");
    }
    is_dismissed
}

/// A dialog's heading and what it has to say.
pub fn introduce(ui: &mut Ui, heading: &str, note: &str) {
    ui.add_space(12.0);
    text::HEADING.paragraph(ui, heading, palette(ui).ink);
    if !note.is_empty() {
        layout::note(ui, note);
    }
    ui.add_space(16.0);
}

/// Ends a dialog with Cancel and `confirm`. Says which was pressed, if either was.
pub fn conclude(ui: &mut Ui, confirm: Button) -> Option<bool> {
    ui.add_space(layout::GAP);
    let row = layout::strip(ui, 52.0);
    ui.add_space(10.0);
    let (near, far) = layout::with_second_button(ui, row);
    let cancelled = Button::quiet(label!("dialog-cancel")).at(ui, far);
    let confirmed = confirm.at(ui, near);
    (cancelled || confirmed).then_some(confirmed)
}
