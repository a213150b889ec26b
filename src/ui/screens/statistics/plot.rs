//! Times by tier and size: a row for each, a dot for each solve, and a bar at the median.

use std::time::Duration;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Color32, Pos2, Rangef, Rect, Ui, Vec2, pos2, remap_clamp, vec2};

use crate::engine::Tier;
use crate::play::progress::times::{Group, Times};
use crate::text::calendar::clock;
use crate::text::{names, say};
use crate::ui::theme::palette;
use crate::ui::widgets::{layout, report, text};

/// The times that the axis may begin and end at, in seconds. Its scale is logarithmic.
const TICKS: [u64; 9] = [3, 10, 30, 60, 180, 600, 1800, 3600, 10_800];
/// More would only hide one another. The median counts them all.
const MOST_DOTS: usize = 40;
const ROW_HEIGHT: f32 = 26.0;

struct Axis {
    ticks: &'static [u64],
    across: Rangef,
}

impl Axis {
    fn spanning(times: impl Iterator<Item = Duration> + Clone, across: Rangef) -> Self {
        let [least, most] = [times.clone().min(), times.max()].map(Option::unwrap_or_default);
        let up_to = |time| TICKS.partition_point(|&tick| Duration::from_secs(tick) <= time);
        let first = up_to(least).saturating_sub(1).min(TICKS.len() - 3);
        let last = up_to(most).clamp(first + 2, TICKS.len() - 1);
        let ticks = &TICKS[first..=last];
        Self { ticks, across }
    }

    fn x(&self, time: Duration) -> f32 {
        let [first, last] = [0, self.ticks.len() - 1].map(|end| (self.ticks[end] as f32).ln());
        remap_clamp(time.as_secs_f32().ln(), first..=last, self.across)
    }

    fn tick_times(&self) -> impl Iterator<Item = Duration> {
        self.ticks.iter().map(|&tick| Duration::from_secs(tick))
    }
}

pub fn show(ui: &mut Ui, times: &Times, colour: Color32) {
    let (palette, groups) = (palette(ui), times.groups());
    let widest = |words: &dyn Fn(&Group) -> String| {
        let widths = groups.iter().map(|it| text::CAPTION.width(ui, &words(it)));
        widths.fold(0.0, f32::max)
    };
    let (sizes, medians) = (
        widest(&|it| names::size(it.size)),
        widest(&|it| clock(it.median)),
    );
    let room = ui.available_rect_before_wrap();
    let across = Rangef::new(room.left() + sizes + 16.0, room.right() - medians - 16.0);
    let solves = groups.iter().flat_map(|group| &group.solves);
    let axis = Axis::spanning(solves.map(|solve| solve.time), across);

    text::HEADING.paragraph(ui, &say!("statistics-times"), palette.ink);
    legend(ui, colour);
    for of_tier in groups.chunk_by(|a, b| a.tier == b.tier) {
        text::LABEL.paragraph(ui, &tier_name(of_tier[0].tier), palette.ink);
        for group in of_tier {
            let rect = layout::strip(ui, ROW_HEIGHT);
            report::node(ui, rect, Role::Figure, |node| {
                node.set_label(summary(group))
            });
            if ui.is_rect_visible(rect) {
                row(ui, rect, group, &axis, colour);
            }
        }
        tick_labels(ui, &axis);
    }
}

pub fn tier_name(tier: Option<Tier>) -> String {
    tier.map_or_else(|| say!("statistics-ungraded"), names::tier)
}

fn summary(group: &Group) -> String {
    let times = || group.solves.iter().map(|solve| solve.time);
    let [least, most] = [times().min(), times().max()].map(|it| clock(it.unwrap_or_default()));
    let (tier, size) = (tier_name(group.tier), names::size(group.size));
    let (count, median) = (group.solves.len(), clock(group.median));
    say!("statistics-row", tier, size, count, median, least, most)
}

fn row(ui: &Ui, rect: Rect, group: &Group, axis: &Axis, colour: Color32) {
    let (palette, style, y) = (
        palette(ui),
        text::CAPTION.reported_as(None),
        rect.center().y,
    );
    let band = Rect::from_x_y_ranges(axis.across.expand(8.0), rect.y_range().shrink(2.0));
    ui.painter().rect_filled(band, 7.0, palette.page);
    for tick in axis.tick_times() {
        let stroke = (1.0, palette.faint_ink.gamma_multiply(0.5));
        ui.painter().vline(axis.x(tick), band.y_range(), stroke);
    }
    // In three lanes, so that like times do not hide one another.
    let lanes = [0.0, -4.5, 4.5].into_iter().cycle();
    for (solve, lane) in group.solves.iter().rev().take(MOST_DOTS).zip(lanes) {
        dot(
            ui,
            pos2(axis.x(solve.time), y + lane),
            solve.is_unaided(),
            colour,
        );
    }
    median_bar(ui, pos2(axis.x(group.median), y));
    style.line(
        ui,
        rect,
        Align2::LEFT_CENTER,
        &names::size(group.size),
        palette.soft_ink,
    );
    style.line(
        ui,
        rect,
        Align2::RIGHT_CENTER,
        &clock(group.median),
        palette.ink,
    );
}

fn dot(ui: &Ui, centre: Pos2, is_unaided: bool, colour: Color32) {
    if is_unaided {
        ui.painter()
            .circle_filled(centre, 3.4, colour.gamma_multiply(0.85));
    } else {
        ui.painter().circle_stroke(centre, 2.5, (1.4, colour));
    }
}

fn median_bar(ui: &Ui, centre: Pos2) {
    let bar = Rect::from_center_size(centre, vec2(2.5, 20.0));
    ui.painter().rect_filled(bar, 1.0, palette(ui).ink);
}

fn legend(ui: &mut Ui, colour: Color32) {
    enum Sign {
        Dot { is_unaided: bool },
        Median,
    }
    let entries = [
        (say!("statistics-unaided"), Sign::Dot { is_unaided: true }),
        (say!("statistics-aided"), Sign::Dot { is_unaided: false }),
        (say!("statistics-median"), Sign::Median),
    ];
    let mut room = Rect::NOTHING;
    for (words, sign) in entries {
        if text::CAPTION.width(ui, &words) + 14.0 > room.width() {
            room = layout::strip(ui, ROW_HEIGHT);
        }
        let centre = room.left_center() + Vec2::X * 4.0;
        match sign {
            Sign::Dot { is_unaided } => dot(ui, centre, is_unaided, colour),
            Sign::Median => median_bar(ui, centre),
        }
        room.min.x += 14.0;
        let words = text::CAPTION.line(ui, room, Align2::LEFT_CENTER, &words, palette(ui).soft_ink);
        room.min.x = words.right() + 14.0;
    }
}

/// As many as fit.
fn tick_labels(ui: &mut Ui, axis: &Axis) {
    let (rect, style) = (
        layout::strip(ui, text::TOOL.height(ui) + 4.0),
        text::TOOL.reported_as(None),
    );
    let mut free_from = rect.left();
    for tick in axis.tick_times() {
        let size = vec2(style.width(ui, &clock(tick)) + 6.0, rect.height());
        let place = Rect::from_center_size(pos2(axis.x(tick), rect.center().y), size);
        if place.left() >= free_from {
            style.centred(ui, place, &clock(tick), palette(ui).soft_ink);
            free_from = place.right();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_spans_the_times_and_keeps_any_time_on_the_plot() {
        let across = Rangef::new(0.0, 100.0);
        let axis = |seconds: [u64; 2]| {
            Axis::spanning(seconds.map(Duration::from_secs).into_iter(), across)
        };
        assert_eq!(axis([45, 200]).ticks, [30, 60, 180, 600]);
        for seconds in [[0, 0], [60, 60], [0, u64::MAX], [u64::MAX; 2]] {
            let places = seconds.map(|time| axis(seconds).x(Duration::from_secs(time)));
            assert!(places.iter().all(|&x| across.contains(x)), "{places:?}");
        }
    }
}
