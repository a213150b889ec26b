//! One of a few.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use super::layout::{columns, strip};
use super::{Control, ease, text};
use crate::ui::theme::palette;

const HEIGHT: f32 = 48.0;
const RIM: f32 = 4.0;

/// A track with a thumb that slides to the chosen option. `face` paints an option in the ink that
/// it is given. Returns the index of an option that was pressed.
pub fn segments(
    ui: &Ui,
    rect: Rect,
    names: &[&str],
    chosen: Option<usize>,
    (track, thumb): (Color32, Color32),
    face: impl Fn(usize, Rect, Color32),
) -> Option<usize> {
    let palette = palette(ui);
    ui.painter().rect_filled(rect, 16.0, track);
    let inner = rect.shrink2(vec2(RIM, 0.0));
    let slots = columns(inner, names.len(), 0.0);
    let ground = |slot: Rect| slot.shrink2(vec2(0.0, RIM));
    if let Some(chosen) = chosen {
        let place = ease(ui, ui.id().with(names), chosen as f32);
        ui.painter().rect_filled(
            ground(slots[0].translate(vec2(place * slots[0].width(), 0.0))),
            12.0,
            thumb,
        );
    }
    let mut pressed = None;
    for (index, (&slot, name)) in slots.iter().zip(names).enumerate() {
        let control = Control::new(ui, slot, name, true);
        control.paint(ui, ground(slot), 12.0, Color32::TRANSPARENT);
        face(
            index,
            slot.shrink(RIM),
            if chosen == Some(index) {
                palette.on_accent
            } else {
                palette.ink
            },
        );
        pressed = pressed.or(control.clicked().then_some(index));
    }
    pressed
}

/// Adds labelled options to the layout, and sets `value` to one that is pressed. They take a
/// second row rather than become too small to read.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
    accent: Color32,
) {
    let width = |name: &str| {
        text::LABEL
            .fitted(ui, name, Color32::PLACEHOLDER, f32::INFINITY)
            .size()
            .x
    };
    let widest = options
        .iter()
        .map(|(_, name)| width(name.as_ref()))
        .fold(1.0, f32::max);
    // Labels share one size, so the widest decides it.
    let scale = |across: usize| {
        (((ui.available_width() - 2.0 * RIM) / across as f32 - 3.0 * RIM) / widest).min(1.0)
    };
    let across = match options.len() {
        many @ 4.. if scale(many) < text::least_factor(ui) => many.div_ceil(2),
        all => all.max(1),
    };
    let style = text::LABEL.tightened(ui, scale(across));
    ui.push_id(id, |ui| {
        for (index, row) in options.chunks(across).enumerate() {
            ui.add_space(if index > 0 { RIM } else { 0.0 });
            let rect = strip(ui, HEIGHT);
            let names: Vec<&str> = row.iter().map(|(_, name)| name.as_ref()).collect();
            let chosen = row.iter().position(|(option, _)| option == value);
            let face = |index: usize, slot, ink| {
                style.line(ui, slot, Align2::CENTER_CENTER, names[index], ink);
            };
            if let Some(index) =
                segments(ui, rect, &names, chosen, (palette(ui).well, accent), face)
            {
                *value = row[index].0;
            }
        }
    });
}
