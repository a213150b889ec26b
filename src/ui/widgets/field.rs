//! A line of text to type in.

use bevy_egui::egui::{Align, Frame, Response, Sense, StrokeKind, TextEdit, Ui, UiBuilder, vec2};

use super::layout::{GAP, strip};
use super::{Label, TOUCH_SIZE, text};
use crate::ui::targets;
use crate::ui::theme::palette;

/// Adds the field to the layout, under its name. It takes up to `longest` characters.
pub fn text_field(ui: &mut Ui, name: Label, value: &mut String, longest: usize) -> Response {
    let palette = palette(ui);
    text::CAPTION.paragraph(ui, &name.text, palette.soft_ink);
    ui.add_space(4.0);
    let (rect, id) = (strip(ui, TOUCH_SIZE), ui.id().with(name.id));
    ui.add_space(GAP);
    ui.painter().rect_filled(rect, 12.0, palette.well);
    targets::declare(ui, id, rect, None);
    let inner = rect.shrink2(vec2(GAP, 0.0));
    let mut child = ui.new_child(UiBuilder::new().max_rect(inner).sense(Sense::hover()));
    let cursor = &mut child.visuals_mut().text_cursor;
    // A blinking one would keep the loop awake.
    (cursor.blink, cursor.stroke.color) = (false, palette.accent);
    child.visuals_mut().selection.bg_fill = palette.accent.gamma_multiply(0.3);
    child.visuals_mut().selection.stroke.color = palette.ink;
    let field = TextEdit::singleline(value)
        .id(id)
        .char_limit(longest)
        .font(text::BODY.font(ui))
        .text_color(palette.ink)
        .frame(Frame::NONE)
        .vertical_align(Align::Center);
    let response = child.add_sized(inner.size(), field);
    ui.ctx()
        .accesskit_node_builder(id, |node| node.set_label(name.text));
    if response.has_focus() {
        ui.painter()
            .rect_stroke(rect, 12.0, (2.0, palette.accent), StrokeKind::Inside);
    }
    response
}
