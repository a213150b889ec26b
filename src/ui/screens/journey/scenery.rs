//! The map's ground, what lies about on it, and the trail. Only what is in view is painted.

use bevy_egui::egui::{Color32, Painter, Pos2, Rangef, Rect, Vec2, pos2};

use super::plan::{ChapterPlan, Plan};
use crate::engine::{Genre, Pos};
use crate::ui::genres::look;
use crate::ui::genres::map::Place;
use crate::ui::scene::Chance;
use crate::ui::widgets::shapes::{band, layer, wave};

/// How far the edge between two chapters rises and falls.
const SWELL: f32 = 10.0;
/// Faint beds cross the ground this far apart.
const BED: f32 = 120.0;
/// The ground is sown in squares of this side, with one thing to each.
const PLOT: f32 = 46.0;
/// Nothing that belongs to a chapter reaches further than this into the one before.
const OVERREACH: f32 = 220.0;

/// `is_reached` says whether the player has come to a stop, by its chapter's index and its own.
pub fn paint(
    painter: &Painter,
    genre: Genre,
    dark: bool,
    plan: &Plan,
    is_reached: impl Fn(usize, usize) -> bool,
    is_finished: bool,
) {
    let (look, view) = (look(genre), painter.clip_rect());
    let place = |index: usize| Place::new(painter, genre, index + 1, dark);
    let across = |heights: Rangef| Rect::from_x_y_ranges(view.x_range().expand(2.0), heights);
    let is_near = |heights: &Rangef| heights.expand(OVERREACH).intersects(view.y_range());
    let near = plan
        .chapters
        .iter()
        .enumerate()
        .filter(|(_, it)| is_near(&it.heights));
    let (Some(first), Some(last)) = (plan.chapters.first(), plan.chapters.last()) else {
        return;
    };
    let head = Rangef::new(plan.heights.min, first.heights.min + 2.0 * SWELL);
    let foot = Rangef::new(last.heights.max, plan.heights.max.max(view.bottom()));

    if head.intersects(view.y_range()) {
        look.paint_start(&place(0), across(head), plan.start);
    }
    for (index, chapter) in near.clone() {
        let is_last = index + 1 == plan.chapters.len();
        let bottom = if is_last {
            foot.max
        } else {
            chapter.heights.max + 2.0 * SWELL
        };
        ground(
            &place(index),
            across(Rangef::new(chapter.heights.min, bottom)),
            index,
        );
    }
    let mut trails = Vec::new();
    for (index, chapter) in near.clone() {
        let legs = chapter
            .stops
            .iter()
            .map(|stop| stop.leg.points())
            .enumerate();
        trails.extend(legs.map(|(stop, points)| (index, points, is_reached(index, stop))));
    }
    if is_near(&foot) {
        trails.push((plan.chapters.len() - 1, plan.last_leg.points(), is_finished));
    }
    trails.retain(|(_, points, _)| {
        Rect::from_points(points)
            .expand(2.0 * PLOT)
            .intersects(view)
    });
    let is_off_trail = |at: Pos2, room: f32| {
        let mut spans = trails
            .iter()
            .flat_map(|(_, points, _)| points.array_windows());
        spans.all(|&[from, to]| Rect::from_two_pos(from, to).distance_sq_to_pos(at) > room * room)
    };
    for (index, chapter) in near {
        sow(genre, &place(index), index, chapter, is_off_trail);
    }
    for (index, points, is_travelled) in &trails {
        look.paint_trail(&place(*index), points, *is_travelled);
    }
    if foot.intersects(view.y_range()) {
        look.paint_end(&place(plan.chapters.len() - 1), across(foot), plan.end);
    }
}

fn ground(place: &Place, rect: Rect, index: usize) {
    let (colours, seed) = (place.colours, index as f32);
    if index > 0 {
        let seam = rect
            .with_max_y(rect.top() + 3.0 * SWELL)
            .translate(Vec2::UP * 6.0);
        layer(
            place.painter,
            seam,
            SWELL,
            seed + 0.06,
            [Color32::BLACK.gamma_multiply(0.12); 2],
        );
    }
    layer(
        place.painter,
        rect,
        SWELL,
        seed,
        [colours.ground, colours.lower_ground()],
    );
    let (count, view) = (
        (rect.height() / BED) as u8,
        place.painter.clip_rect().y_range(),
    );
    let beds = (1..count).map(|bed| rect.top() + BED * f32::from(bed));
    for height in beds.filter(|&height| view.expand(BED).contains(height)) {
        let seed = seed + (height - rect.top()).round();
        band(
            place.painter,
            rect.x_range(),
            12.0,
            [Color32::from_white_alpha(7); 2],
            |x| {
                [(0.0, seed), (BED * 0.3, seed + 0.4)]
                    .map(|(drop, seed)| height + drop + SWELL * wave(x, seed))
            },
        );
    }
}

/// Ornaments go where there is room for them, and grain anywhere but under words.
fn sow(
    genre: Genre,
    place: &Place,
    index: usize,
    chapter: &ChapterPlan,
    is_off_trail: impl Fn(Pos2, f32) -> bool,
) {
    let (view, heights) = (place.painter.clip_rect(), chapter.heights.shrink(SWELL));
    let words = [chapter.heading, chapter.note, chapter.caption];
    let words = words.iter().filter(|rect| rect.is_positive());
    let levels = chapter
        .stops
        .iter()
        .map(|stop| &stop.rect)
        .chain(&chapter.extras);
    let rows = (heights.span() / PLOT) as usize;
    for row in 0..rows {
        let y = heights.min + heights.span() * (row as f32 + 0.5) / rows as f32;
        if !view.y_range().expand(PLOT).contains(y) {
            continue;
        }
        for col in 0..=(view.width() / PLOT) as usize {
            let mut chance = Chance::keyed(index).at(Pos::new(row, col));
            let [dx, dy, size, kind] = chance.shares();
            let at = pos2(
                view.left() + PLOT * (col as f32 + dx),
                y + PLOT * 0.6 * (dy - 0.5),
            );
            let radius = 14.0 + 7.0 * size;
            let is_clear_of = |rect: &Rect| rect.distance_to_pos(at) > radius + 3.0;
            if !words.clone().all(is_clear_of) {
                continue;
            }
            // Every other plot, so that two seldom touch.
            let is_due = (row + col) % 2 == 0 && kind < look(genre).lushness();
            if is_due && levels.clone().all(is_clear_of) && is_off_trail(at, radius + 12.0) {
                look(genre).paint_ornament(place, at, radius, &mut chance);
            } else if kind > 0.25 {
                look(genre).paint_grain(place, at, &mut chance);
            }
        }
    }
}
