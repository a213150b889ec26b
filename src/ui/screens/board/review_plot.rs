//! The time before each move of a review, as bars that can be scrubbed.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Rangef, Rect, Sense, Ui, lerp, pos2, remap_clamp, vec2};

use super::review_panel::sign;
use crate::game::Action;
use crate::play::session::{Command, Playback};
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::targets;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::layout::CARD_RADIUS;
use crate::ui::widgets::{TOUCH_SIZE, icon_button, label, text};

const ICON: f32 = 14.0;
/// A tap this near a moment goes to it, since one bar may be narrower than a finger can aim.
const SNAP: f32 = 9.0;
/// From this height on there is room for a heading.
const ROOMY: f32 = 100.0;

/// With the gap under it, in a window of this height.
pub fn height(window: f32) -> f32 {
    if window > 720.0 { 124.0 } else { 72.0 }
}

pub fn show(ui: &Ui, canvas: &mut Canvas, rect: Rect, playback: &Playback) {
    let (palette, mut rect) = (palette(ui), rect.with_max_y(rect.bottom() - 8.0));
    ui.painter().rect_filled(rect, CARD_RADIUS, palette.card);
    if rect.height() > ROOMY {
        let heading;
        (heading, rect) = rect.split_top_bottom_at_y(rect.top() + 32.0);
        let (room, words) = (heading.shrink2(vec2(14.0, 0.0)), say!("review-plot"));
        text::CAPTION.line(ui, room, Align2::LEFT_BOTTOM, &words, palette.soft_ink);
    }
    let mut seek = |index: Option<usize>| {
        if let Some(index) = index.filter(|&index| index != playback.index) {
            canvas.send(Action::Play(Command::Seek(index)));
        }
    };
    let ends = rect.shrink2(vec2(TOUCH_SIZE / 2.0, 0.0));
    for (centre, icon, name, to) in [
        (
            ends.left_center(),
            icons::CARET_LEFT,
            label!("review-earlier"),
            playback.earlier(),
        ),
        (
            ends.right_center(),
            icons::CARET_RIGHT,
            label!("review-later"),
            playback.later(),
        ),
    ] {
        let pressed = icon_button(ui, centre, icon, name, to.map(|_| palette.ink));
        seek(to.filter(|_| pressed));
    }
    let plot = Plot {
        rect: rect.shrink2(vec2(TOUCH_SIZE, 0.0)),
        playback,
    };
    seek(plot.scrubbed(ui));
    plot.paint(ui);
}

struct Plot<'a> {
    rect: Rect,
    playback: &'a Playback,
}

impl Plot<'_> {
    /// There is a place for each turn, and one more for the end.
    fn places(&self) -> Rangef {
        Rangef::new(0.0, self.playback.review.turns().len() as f32)
    }

    fn across(&self) -> Rangef {
        self.rect.x_range().shrink(6.0)
    }

    fn x(&self, index: usize) -> f32 {
        remap_clamp(index as f32, self.places(), self.across())
    }

    fn scrubbed(&self, ui: &Ui) -> Option<usize> {
        let sense = Sense::CLICK | Sense::DRAG;
        let response = targets::interact(ui, self.rect, label!("review-plot"), sense);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(Role::Slider);
            node.set_numeric_value(self.playback.index as f64);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(self.places().max.into());
        });
        let x = response
            .interact_pointer_pos()
            .filter(|_| targets::is_aimed(&response))?
            .x;
        let distance = |&index: &usize| (self.x(index) - x).abs();
        let moments = self.playback.review.moments();
        let near = moments.filter(|index| response.clicked() && distance(index) < SNAP);
        let nearest = near.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.or(Some(
            remap_clamp(x, self.across(), self.places()).round() as usize
        ))
    }

    /// Heights go by the square root, or one long pause would flatten the rest.
    fn paint(&self, ui: &Ui) {
        let (palette, turns) = (palette(ui), self.playback.review.turns());
        let (floor, ceiling) = (self.rect.bottom() - 15.0, self.rect.top() + ICON + 7.0);
        let longest = turns
            .iter()
            .map(|turn| turn.pause.as_secs_f32())
            .fold(1.0, f32::max);
        let width = (self.across().span() / self.places().span() * 0.7).clamp(1.0, 7.0);
        let mut clear_from = f32::NEG_INFINITY;
        for (index, turn) in turns.iter().enumerate() {
            let (x, sign) = (self.x(index), sign(ui, turn.moment()));
            let share = (turn.pause.as_secs_f32() / longest).sqrt();
            let top = lerp(floor - 2.0..=ceiling, share);
            let bar = Rect::from_x_y_ranges(Rangef::point(x).expand(width / 2.0), top..=floor);
            let plain = if index < self.playback.index {
                palette.soft_ink
            } else {
                palette.faint_ink
            };
            (ui.painter()).rect_filled(bar, 1.5, sign.map_or(plain, |(_, colour)| colour));
            if let Some((icon, colour)) = sign.filter(|_| x >= clear_from) {
                text::icon(ui, pos2(x, top - ICON / 2.0 - 1.0), icon, ICON, colour);
                clear_from = x + ICON * 0.7;
            }
        }
        let (thumb, track) = (
            pos2(self.x(self.playback.index), floor + 7.0),
            (2.0, palette.well),
        );
        ui.painter().hline(self.across(), thumb.y, track);
        ui.painter().circle_filled(thumb, 5.5, palette.ink);
    }
}
