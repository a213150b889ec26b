//! Pages, cards and the arithmetic of rectangles.

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align2, Frame, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::{TOUCH_SIZE, icon_button, label, text};
use crate::ui::theme::{Appearance, icons, palette};

pub const MARGIN: f32 = 16.0;
pub const GAP: f32 = 12.0;
pub const CARD_RADIUS: f32 = 20.0;
pub const HEADER_HEIGHT: f32 = 56.0;
/// The width of a page that is one column of cards.
pub const COLUMN: f32 = 520.0;
/// The width of a page that has two columns of cards where there is room.
pub const TWO_COLUMNS: f32 = 860.0;
/// The width of a page that spreads its cards over several columns.
pub const WIDE: f32 = 1120.0;

/// Takes the next `height` points of the layout, at full width.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover())
        .0
}

/// A line across the middle of the next `height` points.
pub fn rule(ui: &mut Ui, height: f32) {
    let (rect, stroke) = (strip(ui, height), (1.0, palette(ui).well));
    ui.painter().hline(rect.x_range(), rect.center().y, stroke);
}

pub fn columns(rect: Rect, count: usize, gap: f32) -> Vec<Rect> {
    let width = (rect.width() + gap) / count.max(1) as f32 - gap;
    (0..count)
        .map(|index| rect.min + vec2(index as f32 * (width + gap), 0.0))
        .map(|corner| Rect::from_min_size(corner, vec2(width, rect.height())))
        .collect()
}

/// Equal columns, unless some need more. Then the others give way, down to a finger's width.
pub fn columns_by_need(rect: Rect, needs: &[f32]) -> Vec<Rect> {
    let equal = rect.width() / needs.len() as f32;
    if equal <= TOUCH_SIZE {
        return columns(rect, needs.len(), 0.0);
    }
    let claims = needs.iter().map(|need| need.max(equal) - TOUCH_SIZE);
    let share = (equal - TOUCH_SIZE) * needs.len() as f32 / claims.clone().sum::<f32>();
    let mut rest = rect;
    let take = |claim| {
        let column;
        (column, rest) = rest.split_left_right_at_x(rest.left() + TOUCH_SIZE + claim * share);
        column
    };
    claims.map(take).collect()
}

/// Takes `width` from the end of `row` that is nearer the player's thumb. Gives it and the rest.
pub fn split_off_near_end(ui: &Ui, row: Rect, width: f32, gap: f32) -> (Rect, Rect) {
    split_off(row, Appearance::of(ui.ctx()).left_hand, width, gap)
}

pub fn split_off_far_end(ui: &Ui, row: Rect, width: f32, gap: f32) -> (Rect, Rect) {
    split_off(row, !Appearance::of(ui.ctx()).left_hand, width, gap)
}

pub fn split_off(row: Rect, from_left: bool, width: f32, gap: f32) -> (Rect, Rect) {
    if from_left {
        let edge = row.left() + width;
        (row.with_max_x(edge), row.with_min_x(edge + gap))
    } else {
        let edge = row.right() - width;
        (row.with_min_x(edge), row.with_max_x(edge - gap))
    }
}

/// A title between a way back and room for one more button. Says whether Back was pressed.
pub fn header(ui: &Ui, rect: Rect, title: &str, subtitle: &str) -> bool {
    let palette = palette(ui);
    let middle = title_room(rect);
    if subtitle.is_empty() {
        text::HEADING.centred(ui, middle, title, palette.ink);
    } else {
        let (above, below) = middle.split_top_bottom_at_y(middle.center().y + 4.0);
        text::HEADING.line(ui, above, Align2::CENTER_BOTTOM, title, palette.ink);
        let below = below.translate(vec2(0.0, 1.0));
        text::CAPTION.line(ui, below, Align2::CENTER_TOP, subtitle, palette.soft_ink);
    }
    let (centre, name) = (rect.left_center() + vec2(26.0, 0.0), label!("control-back"));
    icon_button(ui, centre, icons::CARET_LEFT, name, Some(palette.ink))
}

pub fn title_room(header: Rect) -> Rect {
    header.shrink2(vec2(TOUCH_SIZE + 10.0, 0.0))
}

/// A header over a scrolling body at most `width` wide. Says whether Back was pressed.
pub fn page(
    ui: &mut Ui,
    title: &str,
    subtitle: &str,
    width: f32,
    body: impl FnOnce(&mut Ui),
) -> bool {
    let top = strip(ui, HEADER_HEIGHT);
    let size = vec2(top.width().min(width + 2.0 * MARGIN), top.height());
    let bar = Rect::from_center_size(top.center(), size);
    let back = header(ui, bar, title, subtitle);
    scrolling(ui, width, |ui| {
        ui.add_space(4.0);
        body(ui);
    });
    back
}

/// Parts a screen into its page, and a main button that stays under the thumb as that scrolls.
pub fn above_main_button(ui: &Ui) -> (Rect, Rect) {
    let room = ui.max_rect();
    let (above, footer) = room.split_top_bottom_at_y(room.bottom() - 72.0);
    let size = vec2((footer.width() - 2.0 * MARGIN).min(420.0), 52.0);
    (
        above,
        Rect::from_center_size(footer.center() - vec2(0.0, 2.0), size),
    )
}

/// Parts a main button's place into its own, and that of a lesser one beside it.
pub fn with_second_button(ui: &Ui, place: Rect) -> (Rect, Rect) {
    split_off_near_end(ui, place, place.width() * 0.6, 8.0)
}

pub fn scroll_area() -> ScrollArea {
    ScrollArea::vertical()
        .scroll_source(ScrollSource::ALL)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
}

/// Scrolls to `rect` if it is out of view: smoothly, unless the player wants no motion.
pub fn bring_into_view(ui: &Ui, rect: Rect) {
    if Appearance::of(ui.ctx()).reduced_motion {
        ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
    } else {
        ui.scroll_to_rect(rect, None);
    }
}

/// Fills the rest of `ui` with a scrolling, centred column.
pub fn scrolling(ui: &mut Ui, width: f32, body: impl FnOnce(&mut Ui)) {
    scroll_area().show(ui, |ui| {
        let room = ui.available_rect_before_wrap();
        let inset = ((room.width() - width) / 2.0).max(MARGIN).round();
        let column = room.shrink2(vec2(inset, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), body);
        ui.add_space(4.0);
    });
}

/// A card round `body`, with the gap below it.
pub fn card(ui: &mut Ui, body: impl FnOnce(&mut Ui)) {
    Frame::new()
        .fill(palette(ui).card)
        .corner_radius(CARD_RADIUS)
        .inner_margin(MARGIN)
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            body(ui);
        });
    ui.add_space(GAP);
}

pub fn heading(ui: &mut Ui, title: &str) {
    text::HEADING.paragraph(ui, title, palette(ui).ink);
    ui.add_space(8.0);
}

pub fn note(ui: &mut Ui, words: &str) {
    text::CAPTION.paragraph(ui, words, palette(ui).soft_ink);
}

/// Lays `count` items out in rows, with as many columns as leave each at least `least_width`.
pub fn grid(ui: &mut Ui, count: usize, least_width: f32, mut item: impl FnMut(&mut Ui, usize)) {
    let across =
        (((ui.available_width() + GAP) / (least_width + GAP)) as usize).clamp(1, count.max(1));
    for first in (0..count).step_by(across) {
        let slots = columns(ui.available_rect_before_wrap(), across, GAP);
        let mut height: f32 = 0.0;
        for (index, slot) in (first..count).zip(slots) {
            let mut cell = ui.new_child(UiBuilder::new().id_salt(index).max_rect(slot));
            item(&mut cell, index);
            height = height.max(cell.min_rect().height());
        }
        strip(ui, height);
    }
}
