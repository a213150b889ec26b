//! The size of a board.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Color32, Ui};

use super::{Label, choice, label, stepper_row};
use crate::engine::Size;

const USUAL_SIDES: [usize; 5] = [5, 7, 10, 14, 20];

/// Adds a choice of the usual squares, and a stepper for each side.
pub fn size_rows(ui: &mut Ui, size: &mut Size, sides: RangeInclusive<usize>, accent: Color32) {
    let sizes = USUAL_SIDES.map(|side| (Size::square(side), Label::keyed(side, side.to_string())));
    choice(ui, label!("free-play-size"), size, &sizes, accent);
    ui.add_space(4.0);
    for (name, side) in [
        (label!("free-play-width"), &mut size.width),
        (label!("free-play-height"), &mut size.height),
    ] {
        stepper_row(ui, name, &side.to_string(), side, sides.clone(), 1);
    }
}
