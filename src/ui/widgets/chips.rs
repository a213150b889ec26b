//! One of many.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use super::choice::radio_group;
use super::layout::strip;
use super::{Control, Label, TOUCH_SIZE, text};
use crate::ui::theme::palette;

const PADDING: f32 = 11.0;
const GAP: f32 = 6.0;

/// Like [`choice`](super::choice), for more options than a track holds: they fill as many rows as
/// their names need.
pub fn chips<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Label,
    value: &mut T,
    options: &[(T, Label)],
    accent: Color32,
) {
    let (palette, room) = (palette(ui), ui.available_width());
    let width = |(_, label): &(T, Label)| text::LABEL.width(ui, &label.text) + 2.0 * PADDING;
    let widths = Vec::from_iter(options.iter().map(width));
    let mut options = options.iter();
    radio_group(ui, name, |ui| {
        for widths in rows(&widths, room) {
            let row = strip(ui, TOUCH_SIZE);
            ui.add_space(GAP);
            let spare = (room - extent(widths)) / widths.len() as f32;
            let mut corner = row.min;
            for (width, (option, label)) in widths.iter().zip(&mut options) {
                let rect = Rect::from_min_size(corner, vec2(width + spare, TOUCH_SIZE));
                corner.x = rect.right() + GAP;
                let control = Control::new(ui, rect, label.clone(), true);
                let (fill, ink) = match option == value {
                    true => (accent, palette.on_accent),
                    false => (palette.well, palette.ink),
                };
                control.report_state(Role::RadioButton, option == value);
                control.paint(ui, rect, 14.0, fill);
                text::LABEL.centred(ui, rect.shrink(GAP), &control.name, ink);
                if control.clicked() {
                    *value = *option;
                }
            }
        }
    });
}

/// Each row takes as many as fit in `room`, and at least one.
fn rows(mut widths: &[f32], room: f32) -> impl Iterator<Item = &[f32]> {
    std::iter::from_fn(move || {
        let fitting = (2..=widths.len()).take_while(|&count| extent(&widths[..count]) <= room);
        let count = fitting.last().unwrap_or(1);
        widths.split_off(..count)
    })
}

fn extent(widths: &[f32]) -> f32 {
    widths.iter().map(|width| width + GAP).sum::<f32>() - GAP
}
