//! The card beside a board that speaks to the player: a hint, a lesson, a drill, a review.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Rect, Ui, Vec2, pos2, vec2};

use super::layout::{CARD_RADIUS, split_off_far_end};
use super::{Button, Control, Label, TOUCH_SIZE, icon_button, label, report, text};
use crate::ui::spoken;
use crate::ui::theme::{Appearance, icons, mirror_for_hand, palette};

const PADDING: f32 = 14.0;
const TITLE_HEIGHT: f32 = 30.0;
const BUTTON_GAP: f32 = 8.0;
const HEIGHT_ROUND_TEXT: f32 = 2.0 * PADDING + TITLE_HEIGHT + TOUCH_SIZE + 7.0;
const CARET_ROOM: f32 = 20.0;

/// `T` is what a button asks for.
pub struct Panel<T> {
    pub icon: &'static str,
    /// The icon's colour.
    pub tint: Color32,
    pub title: String,
    /// A word at the top right, such as "2 of 3".
    pub badge: String,
    pub text: String,
    /// For a screen reader: where the things are that the text points at.
    pub legend: String,
    /// Those of its other pages. It is as high as the longest needs, so that paging moves nothing.
    pub other_texts: Vec<String>,
    /// Takes the place of a text that would have to shrink below the normal size.
    pub short_text: Option<String>,
    /// Makes the title a way to somewhere, under this name.
    pub link: Option<(Label, T)>,
    /// From the least important to the most.
    pub buttons: Vec<(Button, T)>,
    /// What to do instead, where there are no buttons.
    pub prompt: String,
    /// What an arrow back, before the buttons, asks for.
    pub previous: Option<T>,
}

impl<T> Panel<T> {
    /// One with no badge, and nothing to press or to do.
    pub fn new(icon: &'static str, tint: Color32, title: String, text: String) -> Self {
        Self {
            icon,
            tint,
            title,
            badge: String::new(),
            text,
            legend: String::new(),
            other_texts: Vec::new(),
            short_text: None,
            link: None,
            buttons: Vec::new(),
            prompt: String::new(),
            previous: None,
        }
    }

    pub fn height(&self, ui: &Ui, width: f32) -> f32 {
        let (ink, width) = (palette(ui).ink, width - 2.0 * PADDING);
        let height = |words: &String| text::BODY.wrapped(ui, words, ink, width).size().y;
        let others = self.other_texts.iter().map(height);
        others.fold(height(&self.text), f32::max) + HEIGHT_ROUND_TEXT
    }

    fn fitted_text(&self, ui: &Ui, room: Vec2) -> Arc<Galley> {
        let ink = palette(ui).ink;
        let normal = text::BODY.scaled(Appearance::of(ui.ctx()).text_scale.recip());
        let overflows = || normal.wrapped(ui, &self.text, ink, room.x).size().y > room.y + 0.5;
        let short = self.short_text.as_ref().filter(|_| overflows());
        text::BODY.filling(ui, short.unwrap_or(&self.text), ink, room)
    }

    /// In a `rect` lower than [`Self::height`], the text shrinks to fit.
    pub fn show(mut self, ui: &Ui, rect: Rect) -> Option<T> {
        let palette = palette(ui);
        ui.painter().rect_filled(rect, CARD_RADIUS, palette.card);
        let inner = rect.shrink(PADDING);
        let top = Rect::from_min_size(inner.min, vec2(inner.width(), TITLE_HEIGHT - 8.0));
        let centre = top.left_center() + vec2(10.0, 0.0);
        text::icon(ui, centre, self.icon, 22.0, self.tint);
        let badge =
            text::CAPTION.line(ui, top, Align2::RIGHT_CENTER, &self.badge, palette.soft_ink);
        let caret_room = CARET_ROOM * f32::from(self.link.is_some());
        let across = top.left() + 30.0..=badge.left() - 8.0 - caret_room;
        let title = Rect::from_x_y_ranges(across, top.y_range().expand(PADDING - 4.0));
        let title = text::HEADING.line(ui, title, Align2::LEFT_CENTER, &self.title, palette.ink);
        let mut pressed = None;
        if let Some((name, request)) = self.link.take() {
            let caret = title.right_center() + vec2(CARET_ROOM / 2.0 + 1.0, 0.0);
            text::icon(ui, caret, icons::CARET_RIGHT, 16.0, palette.accent);
            let size = vec2(caret.x + CARET_ROOM - top.left(), TOUCH_SIZE);
            let place = Rect::from_min_size(rect.min + vec2(PADDING - 6.0, 2.0), size);
            let control = Control::new(ui, place, name, true);
            control.paint(
                ui,
                place.shrink2(vec2(0.0, 6.0)),
                12.0,
                Color32::TRANSPARENT,
            );
            pressed = control.clicked().then_some(request);
        }

        let width = inner.width();
        let room = vec2(width, rect.height() - HEIGHT_ROUND_TEXT);
        let corner = inner.min + vec2(0.0, TITLE_HEIGHT - 2.0);
        text::paint(ui, corner, self.fitted_text(ui, room), palette.ink);
        report::unseen(ui, Rect::from_min_size(corner, room), || {
            self.legend.clone()
        });
        report::announce(ui, || {
            spoken::sentences([self.text.clone(), self.legend.clone()])
        });
        for line in self.prompt.lines() {
            report::announce(ui, || line.to_owned());
        }

        let corner = pos2(inner.left(), inner.bottom() + 2.0 - TOUCH_SIZE);
        let mut row = Rect::from_min_size(corner, vec2(width, TOUCH_SIZE));
        if let Some(request) = self.previous {
            let arrow;
            (arrow, row) = split_off_far_end(ui, row, TOUCH_SIZE, BUTTON_GAP / 2.0);
            let (name, ink) = (label!("control-previous-page"), Some(palette.ink));
            if icon_button(ui, arrow.center(), icons::CARET_LEFT, name, ink) {
                pressed = Some(request);
            }
        }
        mirror_for_hand(ui, &mut self.buttons);
        let widths = Vec::from_iter(self.buttons.iter().map(|(it, _)| it.natural_width(ui)));
        let gaps = BUTTON_GAP * widths.len().saturating_sub(1) as f32;
        let stretch = (row.width() - gaps) / widths.iter().sum::<f32>().max(1.0);
        let mut corner = row.min;
        let height = row.height() / self.prompt.lines().count().max(1) as f32;
        for (index, words) in self.prompt.lines().enumerate() {
            let corner = row.min + vec2(0.0, index as f32 * height);
            let line = Rect::from_min_size(corner, vec2(row.width(), height));
            text::LABEL.centred(ui, line, words, palette.soft_ink);
        }
        for ((button, request), width) in self.buttons.into_iter().zip(widths) {
            let rect = Rect::from_min_size(corner, vec2(width * stretch, TOUCH_SIZE));
            corner.x = rect.right() + BUTTON_GAP;
            if button.at(ui, rect) {
                pressed = Some(request);
            }
        }
        pressed
    }
}
