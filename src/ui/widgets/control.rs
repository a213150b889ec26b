//! What every control has in common: a name, a hit area, and hover, press and focus feedback.

use bevy_egui::egui::{
    Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType,
};

use crate::ui::targets;
use crate::ui::theme::{Look, palette};

/// The least width and height of a control.
pub const TOUCH_SIZE: f32 = 44.0;

pub struct Control {
    response: Response,
}

impl Control {
    /// `name` is unique within `ui`.
    pub fn new(ui: &Ui, rect: Rect, name: &str, enabled: bool) -> Self {
        let sense = if enabled {
            Sense::click()
        } else {
            Sense::hover()
        };
        let response = targets::interact(ui, rect, name, sense);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
        if enabled && response.hovered() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        #[cfg(test)]
        if enabled {
            let entry = (name.to_owned(), rect, ui.clip_rect());
            ui.data_mut(|data| {
                data.get_temp_mut_or_default::<Register>(Id::NULL)
                    .push(entry)
            });
        }
        Self { response }
    }

    /// Paints the control's ground in `rect`. A transparent `fill` shows only under the pointer.
    pub fn paint(&self, ui: &Ui, rect: Rect, radius: f32, fill: Color32) {
        let palette = palette(ui);
        let live = self.response.sense.senses_click();
        let emphasis = match (
            self.response.is_pointer_button_down_on() && targets::is_aimed(&self.response),
            self.response.hovered(),
        ) {
            (true, _) if live => 0.13,
            (_, true) if live => 0.06,
            _ => 0.0,
        };
        let ground = if fill == Color32::TRANSPARENT {
            // Opposite blends are unequal in linear light; a middle grey suits both themes.
            Color32::from_gray(112).gamma_multiply(2.2 * emphasis)
        } else {
            fill.lerp_to_gamma(palette.ink, emphasis)
        };
        ui.painter().rect_filled(rect, radius, ground);
        if self.response.has_focus() {
            ui.painter().rect_stroke(
                rect,
                radius,
                Stroke::new(2.5, palette.ink),
                StrokeKind::Inside,
            );
        }
    }

    pub fn clicked(&self) -> bool {
        targets::is_clicked(&self.response)
    }
}

/// Follows `target` over a moment, or at once for a player who wants no motion.
pub fn ease(ui: &Ui, id: Id, target: f32) -> f32 {
    if Look::of(ui.ctx()).reduced_motion {
        target
    } else {
        ui.ctx().animate_value_with_time(id, target, 0.14)
    }
}

#[cfg(test)]
type Register = Vec<(String, Rect, Rect)>;

/// The name, area and clip of each live control drawn since the last call.
#[cfg(test)]
pub fn controls_on_screen(ctx: &bevy_egui::egui::Context) -> Register {
    ctx.data_mut(|data| data.remove_temp(Id::NULL))
        .unwrap_or_default()
}
