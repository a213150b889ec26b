//! Signs of what the fingers are doing: a hold that is about to erase, and a zoomed view.

use std::f32::consts::TAU;

use bevy_egui::egui::{Rect, Stroke, Ui, Vec2, pos2};

use crate::play::input::geometry::Point;
use crate::play::session::Session;
use crate::ui::genres::accent;
use crate::ui::theme::palette;

/// The ring of a long press stays away for this share of it, so that taps show none.
const RING_DELAY: f32 = 0.3;
/// Wide enough to show round a thumb.
const RING_RADIUS: f32 = 36.0;
const BAR_WIDTH: f32 = 4.0;

/// Bars like scroll bars, which say what part of the `board` lies in `view`.
pub fn position_bars(ui: &Ui, view: Rect, board: Rect) {
    let shown = board.intersect(view);
    for axis in [0, 1] {
        if shown.size()[axis] < board.size()[axis] - 1.0 {
            let scale = view.size()[axis] / board.size()[axis];
            let along = |at: f32| view.min[axis] + (at - board.min[axis]) * scale;
            let mut bar = Rect::from_min_size(view.max, Vec2::splat(BAR_WIDTH));
            (bar.min[axis], bar.max[axis]) = (along(shown.min[axis]), along(shown.max[axis]));
            ui.painter()
                .rect_filled(bar, BAR_WIDTH, palette(ui).soft_ink);
        }
    }
}

/// `share` is how near the press is to firing.
pub fn long_press_ring(ui: &Ui, session: &Session, at: Point, share: f32) {
    if share < RING_DELAY || !session.hold_would_erase() {
        return;
    }
    let centre = pos2(at.x, at.y);
    let sweep = ((share - RING_DELAY) / (1.0 - RING_DELAY)).min(1.0) * TAU;
    let arc = (0..=40u8).map(|step| {
        centre + Vec2::angled(f32::from(step) / 40.0 * sweep - TAU / 4.0) * RING_RADIUS
    });
    let track = Stroke::new(8.0, palette(ui).card.gamma_multiply(0.85));
    ui.painter().circle_stroke(centre, RING_RADIUS - 4.0, track);
    let stroke = Stroke::new(5.0, accent(ui, session.genre()));
    ui.painter().line(arc.collect(), stroke);
}
