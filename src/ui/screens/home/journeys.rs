//! A card for each journey, with its scene and how far the player has come.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::engine::Genre;
use crate::game::{Action, Overview, Screen};
use crate::play::progress::journey::Journey;
use crate::text::say;
use crate::ui::canvas::Canvas;
use crate::ui::genres::{look, scene};
use crate::ui::theme::{palette, with_palette};
use crate::ui::widgets::layout::{self, CARD_RADIUS};
use crate::ui::widgets::{Control, progress_bar, text};
use crate::ui::words;

const GAP: f32 = 10.0;
const PADDING: f32 = 13.0;

pub fn height(ui: &Ui, width: f32) -> f32 {
    ((width / 3.4).min(190.0) + text::HEADING.height(ui) + 24.0).round()
}

pub fn show(ui: &mut Ui, canvas: &mut Canvas, overview: &Overview, height: f32) {
    let row = layout::strip(ui, height);
    let slots = layout::columns(row, Genre::ALL.len(), GAP);
    for (genre, rect) in Genre::ALL.into_iter().zip(slots) {
        let pressed = card(ui, rect, genre, &overview.genre(genre).journey);
        canvas.send_if(pressed, Action::Go(Screen::Journey(genre)));
    }
}

/// A journey that is not begun says what its puzzle is, in place of a bar.
fn card(ui: &Ui, rect: Rect, genre: Genre, journey: &Journey) -> bool {
    let (look, dark) = (look(genre), palette(ui).is_dark);
    let (lettering, ground) = (look.scenery().lettering(dark), look.scenery().ground(dark));
    let (ink, soft_ink) = (lettering.ink, lettering.soft_ink);
    let control = Control::new(ui, rect, words::genre(genre), true);
    // A dark ground would be lost on the dark page.
    let rim = Stroke::new(f32::from(dark), palette(ui).well);
    ui.painter()
        .rect(rect, CARD_RADIUS, ground, rim, StrokeKind::Inside);
    let (inner, solved, total) = (rect.shrink(PADDING), journey.solved(), journey.total());
    let motto =
        (solved == 0).then(|| text::CAPTION.wrapped(ui, &look.motto(), soft_ink, inner.width()));
    let foot_height = motto.as_ref().map_or(7.0, |motto| motto.size().y - 2.0);
    let (above, foot) = inner.split_top_bottom_at_y(inner.bottom() - foot_height);
    let (picture, line) = above.split_top_bottom_at_y(above.bottom() - text::HEADING.height(ui));
    if let Ok(answer) = look.emblem().parse() {
        scene(genre, &answer).cutout(
            ui,
            picture.expand2(vec2(5.0, 2.0)).translate(Vec2::UP * 3.0),
        );
    }
    let share = if motto.is_some() { 1.0 } else { 0.58 };
    let (room, _) = line.split_left_right_at_fraction(share);
    let name = text::HEADING.line(ui, room, Align2::LEFT_CENTER, &control.name, ink);
    if let Some(motto) = motto {
        text::paint(ui, foot.min, motto, soft_ink);
    } else {
        let (room, tally) = (
            line.with_min_x(name.right() + 6.0),
            say!("journey-tally", solved, total),
        );
        text::CAPTION.line(ui, room, Align2::RIGHT_CENTER, &tally, soft_ink);
        let bar = foot.with_min_y(foot.bottom() - 4.0);
        progress_bar(ui, bar, &control.name, solved as f32 / total as f32, ink);
    }
    with_palette(ui, lettering, || {
        control.paint(ui, rect, CARD_RADIUS, Color32::TRANSPARENT)
    });
    control.clicked()
}
