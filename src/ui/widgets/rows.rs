//! Full-width rows inside a card.

use std::ops::RangeInclusive;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Ui, pos2, vec2};

use super::layout::strip;
use super::{Control, Label, TOUCH_SIZE, ease, icon_button, report, text};
use crate::text::say;
use crate::ui::theme::{icons, palette};

/// Lays out a title over an optional note, leaving `left` and `right` clear. Paint it afterwards,
/// so that it lies over the row's ground.
fn labelled(
    ui: &mut Ui,
    title: &str,
    note: &str,
    left: f32,
    right: f32,
) -> (Rect, impl FnOnce(&Ui) + use<>) {
    let palette = palette(ui);
    let width = ui.available_width() - left - right;
    let title = text::LABEL.wrapped(ui, title, palette.ink, width);
    let note = (!note.is_empty()).then(|| text::CAPTION.wrapped(ui, note, palette.soft_ink, width));
    let height = title.size().y + note.as_ref().map_or(0.0, |note| note.size().y);
    let rect = strip(ui, (height + 14.0).max(50.0));
    let paint = move |ui: &Ui| {
        let top = pos2(rect.left() + left, rect.center().y - height / 2.0);
        let below = top + vec2(0.0, title.size().y);
        text::paint(ui, top, title, palette.ink);
        if let Some(note) = note {
            text::paint(ui, below, note, palette.soft_ink);
        }
    };
    (rect, paint)
}

pub fn row_control(ui: &Ui, rect: Rect, name: Label) -> Control {
    let control = Control::new(ui, rect, name, true);
    control.paint(ui, rect.expand2(vec2(8.0, 0.0)), 12.0, Color32::TRANSPARENT);
    control
}

pub fn link_row(ui: &mut Ui, icon: &str, title: Label, note: &str) -> bool {
    let (rect, paint_label) = labelled(ui, &title.text, note, 38.0, 0.0);
    let control = row_control(ui, rect, title);
    let centre = rect.left_center() + vec2(12.0, 0.0);
    text::icon(ui, centre, icon, 23.0, palette(ui).accent);
    paint_label(ui);
    control.clicked()
}

pub fn switch_row(ui: &mut Ui, title: Label, note: &str, on: &mut bool) {
    let palette = palette(ui);
    let (rect, paint_label) = labelled(ui, &title.text, note, 0.0, 62.0);
    let thumb_id = ui.id().with((title.id, "switch"));
    let control = row_control(ui, rect, title);
    *on ^= control.clicked();
    control.report_state(Role::Switch, *on);
    paint_label(ui);
    let share = ease(ui, thumb_id, f32::from(*on));
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(50.0, 30.0), rect);
    let fill = palette.faint_ink.lerp_to_gamma(palette.accent, share);
    ui.painter().rect_filled(track, 15.0, fill);
    let thumb = track.left_center() + vec2(15.0 + 20.0 * share, 0.0);
    ui.painter().circle_filled(thumb, 12.0, palette.card);
    let ink = palette.accent.gamma_multiply(share);
    text::icon(ui, thumb, icons::CHECK, 14.0, ink);
}

/// A number between a minus and a plus, which move it by `step`.
pub fn stepper_row(
    ui: &mut Ui,
    title: Label,
    shown: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
    step: usize,
) {
    const VALUE_WIDTH: f32 = 68.0;
    let palette = palette(ui);
    let (rect, paint_label) = labelled(ui, &title.text, "", 0.0, 2.0 * TOUCH_SIZE + VALUE_WIDTH);
    let name = title.text.as_str();
    report::node(ui, rect, Role::SpinButton, |node| {
        node.set_label(name);
        node.set_value(shown);
        node.set_numeric_value(*value as f64);
        node.set_min_numeric_value(*range.start() as f64);
        node.set_max_numeric_value(*range.end() as f64);
    });
    report::claim(ui, rect, &[name, shown]);
    paint_label(ui);
    let middle = rect.right_center() - vec2(TOUCH_SIZE + VALUE_WIDTH / 2.0, 0.0);
    let value_rect = Rect::from_center_size(middle, vec2(VALUE_WIDTH - 4.0, rect.height()));
    text::LABEL.centred(ui, value_rect, shown, palette.ink);
    let (less, more) = (value.saturating_sub(step), value.saturating_add(step));
    for (side, icon, name, to) in [
        (-1.0, icons::MINUS, say!("control-less", name), less),
        (1.0, icons::PLUS, say!("control-more", name), more),
    ] {
        let to = to.clamp(*range.start(), *range.end());
        let centre = middle + vec2(side * (TOUCH_SIZE + VALUE_WIDTH) / 2.0, 0.0);
        ui.painter().circle_filled(centre, 19.0, palette.well);
        let label = Label::keyed((title.id, icon), name);
        let ink = (to != *value).then_some(palette.ink);
        if icon_button(ui, centre, icon, label, ink) {
            *value = to;
        }
    }
}

/// `name` is reported, but not painted.
pub fn progress_bar(ui: &Ui, rect: Rect, name: &str, share: f32, colour: Color32) {
    report::node(ui, rect, Role::ProgressIndicator, |node| {
        node.set_label(name);
        node.set_numeric_value(share.clamp(0.0, 1.0).into());
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(1.0);
    });
    let radius = rect.height() / 2.0;
    ui.painter()
        .rect_filled(rect, radius, colour.gamma_multiply(0.22));
    if share > 0.0 {
        let width = (rect.width() * share.min(1.0)).max(rect.height());
        ui.painter()
            .rect_filled(rect.with_max_x(rect.left() + width), radius, colour);
    }
}

/// Three dots, under the number of a level or a day that is half played.
pub fn under_way_mark(ui: &Ui, centre: Pos2, colour: Color32) {
    for offset in [-5.5, 0.0, 5.5] {
        ui.painter()
            .circle_filled(centre + vec2(offset, 0.0), 1.8, colour);
    }
}
