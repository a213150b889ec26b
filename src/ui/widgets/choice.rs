//! One of a few.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use super::layout::{columns, strip};
use super::{Control, Label, ease, text};
use crate::ui::theme::palette;

const HEIGHT: f32 = 48.0;
const RIM: f32 = 4.0;

/// A track with a thumb that slides to the chosen option. `face` paints an option in the ink that
/// it is given. Returns the index of an option that was pressed.
pub fn segments(
    ui: &Ui,
    rect: Rect,
    labels: &[Label],
    chosen: Option<usize>,
    (track, thumb): (Color32, Color32),
    face: impl Fn(usize, Rect, Color32),
) -> Option<usize> {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 16.0, track);
    let inner = rect.shrink2(vec2(RIM, 0.0));
    let slots = columns(inner, labels.len(), 0.0);
    let ground = |slot: Rect| slot.shrink2(vec2(0.0, RIM));
    if let Some(chosen) = chosen {
        let id = labels.iter().fold(ui.id(), |id, label| id.with(label.id));
        let place = ease(ui, id, chosen as f32);
        let slot = slots[0].translate(vec2(place * slots[0].width(), 0.0));
        ui.painter().rect_filled(ground(slot), 12.0, thumb);
    }
    let mut pressed = None;
    for (index, (&slot, label)) in slots.iter().zip(labels).enumerate() {
        let control = Control::new(ui, slot, label.clone(), true);
        let is_chosen = chosen == Some(index);
        control.report_state(Role::RadioButton, is_chosen);
        control.paint(ui, ground(slot), 12.0, Color32::TRANSPARENT);
        let ink = if is_chosen {
            palette.on_accent
        } else {
            palette.ink
        };
        face(index, slot.shrink(RIM), ink);
        pressed = pressed.or(control.clicked().then_some(index));
    }
    pressed
}

/// Adds labelled options to the layout, and sets `value` to one that is pressed. They take a
/// second row rather than become too small to read. `name` is reported, but not painted.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Label,
    value: &mut T,
    options: &[(T, Label)],
    accent: Color32,
) {
    let (values, labels): (Vec<T>, Vec<Label>) = options.iter().cloned().unzip();
    let width = |label: &Label| text::LABEL.width(ui, &label.text);
    let widest = labels.iter().map(width).fold(1.0, f32::max);
    // Labels share one size, so the widest decides it.
    let scale = |across: usize| {
        (((ui.available_width() - 2.0 * RIM) / across as f32 - 3.0 * RIM) / widest).min(1.0)
    };
    let across = match options.len() {
        many @ 4.. if scale(many) < text::least_factor(ui) => many.div_ceil(2),
        all => all.max(1),
    };
    let style = text::LABEL.tightened(ui, scale(across));
    radio_group(ui, name, |ui| {
        let rows = values.chunks(across).zip(labels.chunks(across));
        for (index, (values, labels)) in rows.enumerate() {
            ui.add_space(if index > 0 { RIM } else { 0.0 });
            let (rect, colours) = (strip(ui, HEIGHT), (palette(ui).well, accent));
            let chosen = values.iter().position(|option| option == value);
            let face = |index: usize, slot, ink| {
                style.centred(ui, slot, &labels[index].text, ink);
            };
            if let Some(index) = segments(ui, rect, labels, chosen, colours, face) {
                *value = values[index];
            }
        }
    });
}

pub(super) fn radio_group(ui: &mut Ui, name: Label, options: impl FnOnce(&mut Ui)) {
    ui.push_id(name.id, |ui| {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |group| {
            group.set_role(Role::RadioGroup);
            group.set_label(name.text);
        });
        options(ui);
    });
}
