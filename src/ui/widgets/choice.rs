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

/// Adds a row of labelled options to the layout, and sets `value` to one that is pressed.
pub fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
    accent: Color32,
) {
    ui.push_id(id, |ui| {
        let rect = strip(ui, HEIGHT);
        let names: Vec<&str> = options.iter().map(|(_, name)| name.as_ref()).collect();
        let chosen = options.iter().position(|(option, _)| option == value);
        // Labels share one size, so the widest decides it.
        let room = (rect.width() - 2.0 * RIM) / names.len() as f32 - 2.0 * RIM;
        let width = |name| {
            text::LABEL
                .fitted(ui, name, Color32::PLACEHOLDER, f32::INFINITY)
                .size()
                .x
        };
        let style = text::LABEL
            .scaled((room / names.iter().copied().map(width).fold(1.0, f32::max)).min(1.0));
        let face = |index: usize, slot, ink| {
            style.line(ui, slot, Align2::CENTER_CENTER, names[index], ink);
        };
        if let Some(index) = segments(ui, rect, &names, chosen, (palette(ui).well, accent), face) {
            *value = options[index].0;
        }
    });
}
