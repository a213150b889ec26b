//! The type scale.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, Sense, Ui, vec2};

use crate::ui::theme::{Look, Weight, icons};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    size: f32,
    weight: Weight,
}

pub const DISPLAY: Style = Style {
    size: 34.0,
    weight: Weight::Bold,
};
pub const TITLE: Style = Style {
    size: 22.0,
    weight: Weight::Bold,
};
pub const HEADING: Style = Style {
    size: 17.0,
    weight: Weight::Semibold,
};
pub const LABEL: Style = Style {
    size: 15.0,
    weight: Weight::Semibold,
};
pub const BODY: Style = Style {
    size: 15.0,
    weight: Weight::Regular,
};
pub const CAPTION: Style = Style {
    size: 13.5,
    weight: Weight::Regular,
};
pub const TOOL: Style = Style {
    size: 12.0,
    weight: Weight::Semibold,
};

impl Style {
    fn font(self, ui: &Ui) -> FontId {
        FontId::new(
            self.size * Look::of(ui.ctx()).text_scale,
            self.weight.family(),
        )
    }

    /// The dark theme's glyphs are drawn for pale ink, so a dark label needs more weight there.
    fn inked(self, ui: &Ui, ink: Color32) -> Self {
        let is_thinned = ui.visuals().dark_mode && ink.intensity() < 0.2;
        let weight = match self.weight {
            Weight::Semibold if is_thinned => Weight::Bold,
            weight => weight,
        };
        Self { weight, ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self {
            size: (self.size * factor * 2.0).floor().max(12.0) / 2.0,
            ..self
        }
    }

    pub fn height(self, ui: &Ui) -> f32 {
        (self.font(ui).size * 1.36).round()
    }

    pub fn wrapped(self, ui: &Ui, text: &str, colour: Color32, width: f32) -> Arc<Galley> {
        self.aligned(ui, text, colour, width, Align::LEFT)
    }

    /// With `Align::Center`, the galley is painted from the middle of its top edge.
    pub fn aligned(
        self,
        ui: &Ui,
        text: &str,
        colour: Color32,
        width: f32,
        align: Align,
    ) -> Arc<Galley> {
        let format = TextFormat {
            line_height: Some(self.height(ui)),
            ..TextFormat::simple(self.font(ui), colour)
        };
        let mut job = LayoutJob::single_section(text.to_owned(), format);
        job.wrap.max_width = width.max(1.0);
        job.halign = align;
        ui.painter().layout_job(job)
    }

    /// One line, made smaller if that is what it takes to fit `width`.
    pub fn fitted(self, ui: &Ui, text: &str, colour: Color32, width: f32) -> Arc<Galley> {
        let mut font = self.inked(ui, colour).font(ui);
        let natural = ui
            .painter()
            .layout_no_wrap(text.to_owned(), font.clone(), colour);
        if natural.size().x <= width {
            return natural;
        }
        font.size = ((font.size * width / natural.size().x * 2.0).floor() / 2.0).max(6.0);
        ui.painter().layout_no_wrap(text.to_owned(), font, colour)
    }

    /// Paints one line within `rect`, and returns what it covered.
    pub fn line(self, ui: &Ui, rect: Rect, align: Align2, text: &str, colour: Color32) -> Rect {
        let galley = self.fitted(ui, text, colour, rect.width());
        let covered = align.align_size_within_rect(galley.size(), rect);
        ui.painter().galley(covered.min, galley, colour);
        covered
    }

    /// Adds wrapped text to the layout.
    pub fn paragraph(self, ui: &mut Ui, text: &str, colour: Color32) {
        let galley = self.wrapped(ui, text, colour, ui.available_width());
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y), Sense::hover());
        ui.painter().galley(rect.min, galley, colour);
    }
}

pub fn icon(ui: &Ui, centre: Pos2, icon: &str, size: f32, colour: Color32) {
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        icon,
        FontId::new(size, icons::family()),
        colour,
    );
}
