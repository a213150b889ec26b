//! Buttons.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align, Color32, Pos2, Rect, Ui, Vec2, vec2};

use super::layout::{CARD_RADIUS, GAP, strip};
use super::{Control, Label, TOUCH_SIZE, text};
use crate::ui::theme::palette;

const ICON_ROOM: f32 = 26.0;
const PADDING: f32 = 16.0;

pub struct Button {
    label: Label,
    icon: Option<&'static str>,
    /// The ground and the ink of a button that is not quiet.
    colours: Option<(Color32, Color32)>,
}

impl Button {
    pub fn quiet(label: Label) -> Self {
        Self {
            label,
            icon: None,
            colours: None,
        }
    }

    pub fn filled(label: Label, fill: Color32, ink: Color32) -> Self {
        Self {
            colours: Some((fill, ink)),
            ..Self::quiet(label)
        }
    }

    /// The main button of a screen or a card.
    pub fn primary(ui: &Ui, label: Label, accent: Color32) -> Self {
        Self::filled(label, accent, palette(ui).on_accent)
    }

    pub fn icon(mut self, icon: &'static str) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn natural_width(&self, ui: &Ui) -> f32 {
        text::LABEL.width(ui, &self.label.text) + self.icon_room() + 2.0 * PADDING
    }

    /// Adds the button to the layout at full width. Says whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let rect = strip(ui, 52.0);
        self.at(ui, rect)
    }

    pub fn at(self, ui: &Ui, rect: Rect) -> bool {
        let (fill, ink) = self.colours.unwrap_or((palette(ui).well, palette(ui).ink));
        let icon_room = self.icon_room();
        let control = Control::new(ui, rect, self.label, true);
        control.paint(ui, rect, 14.0, fill);
        let room = rect.size() - vec2(icon_room + PADDING, 0.0);
        let label = text::LABEL.boxed(ui, &control.name, ink, room, Align::Center);
        let content = Rect::from_center_size(rect.center(), label.size() + vec2(icon_room, 0.0));
        if let Some(icon) = self.icon {
            text::icon(ui, content.left_center() + vec2(9.0, 0.0), icon, 19.0, ink);
        }
        text::paint(ui, content.min + vec2(icon_room, 0.0), label, ink);
        control.clicked()
    }

    fn icon_room(&self) -> f32 {
        if self.icon.is_some() { ICON_ROOM } else { 0.0 }
    }
}

/// Adds a card that is one large button, with the gap below it. The caller paints its face.
pub fn card_button(ui: &mut Ui, name: Label, height: f32, fill: Color32) -> (Rect, Control) {
    let rect = strip(ui, height);
    ui.add_space(GAP);
    let control = Control::new(ui, rect, name, true);
    control.paint(ui, rect, CARD_RADIUS, fill);
    (rect, control)
}

/// A round button that shows only its icon.
pub fn icon_button(
    ui: &Ui,
    centre: Pos2,
    icon: &str,
    name: Label,
    colour: Option<Color32>,
) -> bool {
    let rect = Rect::from_center_size(centre, Vec2::splat(TOUCH_SIZE));
    let control = Control::new(ui, rect, name, colour.is_some());
    control.paint(ui, rect, TOUCH_SIZE / 2.0, Color32::TRANSPARENT);
    let ink = colour.unwrap_or(palette(ui).faint_ink);
    text::icon(ui, centre, icon, 24.0, ink);
    control.clicked()
}

/// An icon over its label. With no `colour` it can do nothing now. A tool that switches a mode
/// says in `lit` whether that is on, and any other gives `None`.
pub fn tool_button(
    ui: &Ui,
    rect: Rect,
    icon: &str,
    label: Label,
    colour: Option<Color32>,
    lit: Option<bool>,
) -> bool {
    let control = Control::new(ui, rect, label, colour.is_some());
    let lit = lit.inspect(|&on| control.report_state(Role::Button, on));
    let colour = colour.unwrap_or(palette(ui).faint_ink);
    let (fill, ink) = if lit == Some(true) {
        (colour, palette(ui).on_accent)
    } else {
        (Color32::TRANSPARENT, colour)
    };
    control.paint(ui, rect.shrink2(vec2(1.0, 0.0)), 14.0, fill);
    text::icon(ui, rect.center() - vec2(0.0, 9.0), icon, 25.0, ink);
    let room = vec2(rect.width() - 4.0, 16.0);
    let below = Rect::from_center_size(rect.center() + vec2(0.0, 15.0), room);
    text::TOOL.centred(ui, below, &control.name, ink);
    control.clicked()
}
