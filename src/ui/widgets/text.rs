//! The type scale. Words that are painted through here are reported to AccessKit as well.

use std::sync::Arc;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, Sense, Ui, Vec2, vec2};

use super::{report, wrapping};
use crate::ui::theme::{Appearance, Weight, icons};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    size: f32,
    weight: Weight,
    /// How much of the player's choice of larger text it follows.
    most_growth: f32,
    role: Option<Role>,
}

pub const DISPLAY: Style = Style::new(34.0, Weight::Bold).reported_as(Some(Role::Heading));
pub const TITLE: Style = Style::new(22.0, Weight::Bold).reported_as(Some(Role::Heading));
pub const SECTION: Style = Style::new(19.0, Weight::Bold).reported_as(Some(Role::Heading));
pub const HEADING: Style = Style::new(17.0, Weight::Semibold).reported_as(Some(Role::Heading));
pub const LABEL: Style = Style::new(15.0, Weight::Semibold);
pub const BODY: Style = Style::new(15.0, Weight::Regular);
pub const CAPTION: Style = Style::new(13.5, Weight::Regular);
pub const TOOL: Style = Style::new(12.0, Weight::Semibold);

impl Style {
    const fn new(size: f32, weight: Weight) -> Self {
        Self {
            size,
            weight,
            most_growth: f32::INFINITY,
            role: Some(Role::Label),
        }
    }

    /// `None` is for words that something else reports better.
    pub const fn reported_as(self, role: Option<Role>) -> Self {
        Self { role, ..self }
    }

    pub fn font(self, ui: &Ui) -> FontId {
        let growth = Appearance::of(ui.ctx()).text_scale.min(self.most_growth);
        FontId::new(self.size * growth, self.weight.family())
    }

    /// Smaller by `factor`, or by as much as [`least_factor`] allows.
    pub fn tightened(self, ui: &Ui, factor: f32) -> Self {
        // In half points, since each size has glyphs of its own.
        let size = (2.0 * self.font(ui).size * factor.max(least_factor(ui))).round() / 2.0;
        Self {
            most_growth: size / self.size,
            ..self
        }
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
        let size = (self.size * factor * 2.0).floor().max(12.0) / 2.0;
        Self { size, ..self }
    }

    pub fn height(self, ui: &Ui) -> f32 {
        (self.font(ui).size * 1.36).round()
    }

    pub fn width(self, ui: &Ui, text: &str) -> f32 {
        let line = self.fitted(ui, text, Color32::PLACEHOLDER, f32::INFINITY);
        line.size().x
    }

    pub fn wrapped(self, ui: &Ui, text: &str, colour: Color32, width: f32) -> Arc<Galley> {
        self.aligned(ui, text, colour, width, Align::LEFT)
    }

    /// With `Align::Center`, the galley is painted from the middle of its top edge. The type
    /// shrinks a little, if that keeps a long word whole.
    pub fn aligned(
        self,
        ui: &Ui,
        text: &str,
        colour: Color32,
        width: f32,
        align: Align,
    ) -> Arc<Galley> {
        let lay = |style: Self| {
            let format = TextFormat {
                line_height: Some(style.height(ui)),
                ..TextFormat::simple(style.font(ui), colour)
            };
            let mut job = LayoutJob::single_section(text.to_owned(), format);
            job.wrap.max_width = width.max(1.0);
            job.halign = align;
            wrapping::lay_out(ui, job)
        };
        let natural = lay(self);
        if !wrapping::splits_a_word(&natural) {
            return natural;
        }
        let smaller = [0.93, 0.86, 0.78].into_iter();
        let mut smaller = smaller.map(|factor| lay(self.tightened(ui, factor)));
        (smaller.find(|lines| !wrapping::splits_a_word(lines))).unwrap_or(natural)
    }

    /// One line, made smaller if that is what it takes to fit `width`.
    pub fn fitted(self, ui: &Ui, text: &str, colour: Color32, width: f32) -> Arc<Galley> {
        let mut font = self.inked(ui, colour).font(ui);
        let lay = |font| ui.painter().layout_no_wrap(text.to_owned(), font, colour);
        let natural = lay(font.clone());
        if natural.size().x <= width {
            return natural;
        }
        font.size = ((font.size * width / natural.size().x * 2.0).floor() / 2.0).max(6.0);
        lay(font)
    }

    /// One line if it fits `room` at no less than the normal text size, or else several.
    pub fn boxed(
        self,
        ui: &Ui,
        text: &str,
        colour: Color32,
        room: Vec2,
        align: Align,
    ) -> Arc<Galley> {
        let line = self.fitted(ui, text, colour, room.x);
        let mut sections = line.job.sections.iter();
        let least = self.size * self.most_growth.min(1.0);
        if sections.all(|section| section.format.font_id.size >= least) {
            return line;
        }
        let font = FontId::new(least, self.inked(ui, colour).weight.family());
        let mut job = LayoutJob::simple(text.to_owned(), font, colour, room.x.max(1.0));
        job.halign = align;
        let lines = wrapping::lay_out(ui, job);
        let fits = lines.size().y <= room.y && !wrapping::splits_a_word(&lines);
        if fits { lines } else { line }
    }

    /// Wrapped, and made smaller if that is what it takes to fit `room`.
    pub fn filling(self, ui: &Ui, text: &str, colour: Color32, room: Vec2) -> Arc<Galley> {
        let lay = |scale| self.scaled(scale).wrapped(ui, text, colour, room.x);
        let mut tries = [1.0, 0.92, 0.85, 0.8, 0.7].into_iter().map(lay);
        let fitting = tries.find(|words| words.size().y <= room.y + 0.5);
        fitting.unwrap_or_else(|| lay(0.62))
    }

    /// Paints a few words within `rect`, and returns what they covered.
    pub fn line(self, ui: &Ui, rect: Rect, align: Align2, text: &str, colour: Color32) -> Rect {
        let galley = self.boxed(ui, text, colour, rect.size(), align.x());
        let covered = align.align_size_within_rect(galley.size(), rect);
        paint_as(ui, self.role, covered.min, galley, colour);
        covered
    }

    pub fn centred(self, ui: &Ui, rect: Rect, text: &str, colour: Color32) {
        self.line(ui, rect, Align2::CENTER_CENTER, text, colour);
    }

    /// Adds wrapped text to the layout.
    pub fn paragraph(self, ui: &mut Ui, text: &str, colour: Color32) {
        let galley = self.wrapped(ui, text, colour, ui.available_width());
        let (rect, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y), Sense::hover());
        paint_as(ui, self.role, rect.min, galley, colour);
    }
}

/// How far a row of labels may shrink to fit. Larger text never ends up smaller than normal.
pub fn least_factor(ui: &Ui) -> f32 {
    match Appearance::of(ui.ctx()).text_scale {
        1.0 => 0.8,
        larger => 1.0 / larger,
    }
}

/// Paints from the top left corner, however the lines are aligned.
pub fn paint(ui: &Ui, corner: Pos2, galley: Arc<Galley>, colour: Color32) {
    paint_as(ui, Some(Role::Label), corner, galley, colour);
}

pub fn paint_as(ui: &Ui, role: Option<Role>, corner: Pos2, galley: Arc<Galley>, colour: Color32) {
    if let Some(role) = role {
        let rect = Rect::from_min_size(corner, galley.size());
        report::text(ui, rect, role, galley.text());
    }
    let origin = corner - galley.rect.min.to_vec2();
    ui.painter().galley(origin, galley, colour);
}

pub fn icon(ui: &Ui, centre: Pos2, icon: &str, size: f32, colour: Color32) {
    let font = FontId::new(size, icons::family());
    ui.painter()
        .text(centre, Align2::CENTER_CENTER, icon, font, colour);
}
