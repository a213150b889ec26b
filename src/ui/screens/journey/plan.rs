//! Where everything on the map lies. The trail winds to and fro through each chapter's levels, and
//! passes its heading down one side.

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{Color32, Pos2, Rangef, Rect, Stroke, Vec2, lerp, pos2, vec2};

const START_HEIGHT: f32 = 164.0;
const END_HEIGHT: f32 = 280.0;
/// The room that the trail takes beside a heading.
const LANE: f32 = 40.0;
/// Above a chapter's heading, and below its last row.
const PADDING: f32 = 26.0;
const ROW_GAP: f32 = 20.0;
const WIDEST_PLATE: f32 = 250.0;
const WIDEST_HEADING: f32 = 400.0;

/// The sizes that follow from the map's width.
#[derive(Clone, Copy)]
pub struct Measures {
    column: Rangef,
    /// The side of a level's square.
    pub tile: f32,
    /// How many levels fit in a row.
    across: usize,
    /// How many of those places a finale takes.
    finale_places: usize,
}

impl Measures {
    pub fn of(column: Rangef) -> Self {
        let tile = (column.span() / 5.4).clamp(54.0, 66.0) + (column.span() / 60.0 - 6.0).max(0.0);
        let across = ((column.span() / (tile * 1.5)) as usize).max(4);
        let pitch = column.span() / across as f32;
        Self {
            column,
            tile: tile.min(pitch - 6.0).floor(),
            across,
            finale_places: if pitch < 115.0 { 3 } else { 2 },
        }
    }

    pub fn heading_width(&self) -> f32 {
        (self.column.span() - LANE).min(WIDEST_HEADING)
    }

    pub fn plate_width(&self) -> f32 {
        (self.pitch() * self.finale_places as f32 - 16.0).min(WIDEST_PLATE)
    }

    fn pitch(&self) -> f32 {
        (self.column.span() - 8.0) / self.across as f32
    }

    /// Where the trail runs down the left side, for -1, or the right, for 1.
    fn lane(&self, side: f32) -> f32 {
        self.column.center() + side * (self.column.span() / 2.0 - 8.0)
    }

    /// How many places each row has. They are as even as can be, and the last holds the finale.
    fn rows(&self, levels: usize) -> Vec<usize> {
        let places = levels + self.finale_places;
        let before = places.div_ceil(self.across) - 1;
        let last = places.div_ceil(before + 1).max(self.finale_places);
        let rows = (0..before).map(|row| (places - last + before - 1 - row) / before);
        rows.chain([last]).collect()
    }
}

/// What a chapter has to find room for. A height is 0 for words that are not there.
pub struct Needs {
    pub heading_height: f32,
    /// Not counting the finale.
    pub levels: usize,
    pub plate_height: f32,
    pub note_height: f32,
    pub caption_height: f32,
    pub extras: usize,
}

/// A stretch of the trail, as cubic curves.
#[derive(Default)]
pub struct Leg(Vec<[Pos2; 4]>);

impl Leg {
    pub fn points(&self) -> Vec<Pos2> {
        let flatten = |&bends: &[Pos2; 4]| {
            CubicBezierShape::from_points_stroke(bends, false, Color32::TRANSPARENT, Stroke::NONE)
                .flatten(Some(0.15))
        };
        let mut points = Vec::from_iter(self.0.iter().flat_map(flatten));
        points.dedup_by(|a, b| a.distance(*b) < 0.5);
        points
    }
}

pub struct Stop {
    pub rect: Rect,
    /// The way here from the stop before.
    pub leg: Leg,
}

pub struct ChapterPlan {
    pub heights: Rangef,
    pub heading: Rect,
    /// The last is the finale.
    pub stops: Vec<Stop>,
    /// Under the finale.
    pub note: Rect,
    /// Over the extras.
    pub caption: Rect,
    pub extras: Vec<Rect>,
}

pub struct Plan {
    pub heights: Rangef,
    pub start: Pos2,
    pub chapters: Vec<ChapterPlan>,
    pub last_leg: Leg,
    pub end: Pos2,
}

impl Plan {
    pub fn new(measures: Measures, top: f32, needs: &[Needs]) -> Self {
        let start = pos2(measures.lane(1.0) - 76.0, top + START_HEIGHT - 44.0);
        let mut pen = Pen {
            measures,
            at: start,
            heading: Vec2::Y,
            leg: Leg::default(),
            side: 1.0,
            top: top + START_HEIGHT,
        };
        let chapters = needs.iter().map(|needs| pen.chapter(needs)).collect();
        let end = pos2(measures.column.center(), pen.top + 96.0);
        let turn = pos2(measures.lane(pen.side), pen.top - 8.0);
        pen.curve_to(turn, Vec2::Y);
        for height in [end.y - 16.0, end.y] {
            pen.curve_to(pos2(end.x, height), Vec2::Y);
        }
        Self {
            heights: Rangef::new(top, pen.top + END_HEIGHT),
            start,
            chapters,
            last_leg: pen.leg,
            end,
        }
    }
}

/// Lays the trail and what lies along it, from the top down.
struct Pen {
    measures: Measures,
    at: Pos2,
    /// Down, left or right.
    heading: Vec2,
    /// Since the last stop.
    leg: Leg,
    /// Where the next row begins: -1 on the left, 1 on the right.
    side: f32,
    /// Of the room that is still free.
    top: f32,
}

impl Pen {
    fn chapter(&mut self, needs: &Needs) -> ChapterPlan {
        let (measures, top) = (self.measures, self.top);
        let left = measures.column.min + if self.side < 0.0 { LANE } else { 4.0 };
        let size = vec2(measures.heading_width(), needs.heading_height);
        let heading = Rect::from_min_size(pos2(left, top + PADDING), size);
        for height in [heading.top() - 6.0, heading.bottom() - 10.0] {
            self.curve_to(pos2(measures.lane(self.side), height), Vec2::Y);
        }
        self.top = heading.bottom() + 24.0;

        let (rows, mut stops) = (measures.rows(needs.levels), Vec::new());
        for (index, &places) in rows.iter().enumerate() {
            let plate = vec2(measures.plate_width(), needs.plate_height);
            self.row(
                places,
                (index + 1 == rows.len()).then_some(plate),
                &mut stops,
            );
        }
        let plate = stops.last().map_or(heading, |finale| finale.rect);
        let corner = plate.left_bottom() + Vec2::Y * 5.0;
        let note = Rect::from_min_size(corner, vec2(plate.width(), needs.note_height));
        self.top = self.top.max(note.bottom() + 8.0);
        let (caption, extras) = self.extras(needs);
        self.top += PADDING - ROW_GAP + 8.0;
        ChapterPlan {
            heights: Rangef::new(top, self.top),
            heading,
            stops,
            note,
            caption,
            extras,
        }
    }

    /// Adds a row that slopes gently down to the other side, with any `plate` at its end.
    fn row(&mut self, places: usize, plate: Option<Vec2>, stops: &mut Vec<Stop>) {
        let (
            Measures {
                column,
                tile,
                across,
                finale_places,
            },
            way,
        ) = (self.measures, -self.side);
        let pitch = self.measures.pitch() * lerp(1.0..=across as f32 / places as f32, 0.5);
        let (fall, sway) = (column.span() / 16.0, (pitch - tile).clamp(16.0, 60.0) * 0.3);
        let tiles = places - plate.map_or(0, |_| finale_places);
        let tiles = (0..tiles).map(|place| (place as f32 + 0.5, Vec2::splat(tile)));
        let plate = plate.map(|size| (places as f32 - finale_places as f32 / 2.0, size));
        let top = self.top;
        for (place, size) in tiles.chain(plate) {
            let x = column.center() + way * (place - places as f32 / 2.0) * pitch;
            let drop = fall * (place - 0.5) / across as f32;
            let swing = sway * (1.0 + (stops.len() as f32 * 2.3).sin());
            let rect =
                Rect::from_min_size(pos2(x - size.x / 2.0, top + drop + swing).round(), size);
            let through = Vec2::X * way * (size.x - tile) / 2.0;
            self.curve_to(rect.center() - through, Vec2::X * way);
            self.at = rect.center() + through;
            self.top = self.top.max(rect.bottom() + ROW_GAP);
            let leg = std::mem::take(&mut self.leg);
            stops.push(Stop { rect, leg });
        }
        self.side = way;
    }

    /// Other versions of the chapter's levels lie off the trail, which goes by down the side.
    fn extras(&mut self, needs: &Needs) -> (Rect, Vec<Rect>) {
        let Measures { column, tile, .. } = self.measures;
        let room = column.shrink(LANE - 4.0);
        let caption = Rect::from_x_y_ranges(room, self.top..=self.top + needs.caption_height);
        let (pitch, lane) = (tile + 10.0, self.measures.lane(self.side));
        let across = (((room.span() + 10.0) / pitch) as usize).clamp(1, needs.extras.max(1));
        let first = pos2(
            room.center() - pitch * (across - 1) as f32 / 2.0,
            caption.bottom() + pitch / 2.0,
        );
        let extras = Vec::from_iter((0..needs.extras).map(|index| {
            let place = vec2((index % across) as f32, (index / across) as f32);
            Rect::from_center_size(first + place * pitch, Vec2::splat(tile))
        }));
        if let Some(last) = extras.last() {
            self.top = last.bottom() + ROW_GAP;
            for height in [caption.top(), last.bottom()] {
                self.curve_to(pos2(lane, height), Vec2::Y);
            }
        }
        (caption, extras)
    }

    fn curve_to(&mut self, to: Pos2, heading: Vec2) {
        let (from, gap) = (self.at, (to - self.at).abs());
        let handles = if heading == -self.heading {
            let outer = if heading.x < 0.0 {
                from.x.max(to.x)
            } else {
                from.x.min(to.x)
            };
            let turn = outer - heading.x * (0.6 * gap.y).min(62.0);
            [pos2(turn, from.y), pos2(turn, to.y)]
        } else {
            [from + self.heading * gap * 0.55, to - heading * gap * 0.55]
        };
        self.leg.0.push([from, handles[0], handles[1], to]);
        (self.at, self.heading) = (to, heading);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plans() -> impl Iterator<Item = (Rangef, Plan)> {
        let needs = Vec::from_iter((0..16).map(|levels| Needs {
            heading_height: 70.0,
            levels,
            plate_height: 72.0,
            note_height: 36.0,
            caption_height: 20.0,
            extras: levels % 8,
        }));
        let columns = (288..=1120u16)
            .step_by(26)
            .map(|width| Rangef::new(0.0, width.into()));
        columns.map(move |column| (column, Plan::new(Measures::of(column), 0.0, &needs)))
    }

    #[test]
    fn every_level_has_room_of_its_own_in_its_chapter_at_any_width() {
        for (column, plan) in plans() {
            for (levels, chapter) in plan.chapters.iter().enumerate() {
                assert_eq!(chapter.stops.len(), levels + 1);
                let mut rects = Vec::from_iter(chapter.stops.iter().map(|stop| stop.rect));
                rects.extend(
                    chapter
                        .extras
                        .iter()
                        .chain([&chapter.heading, &chapter.note]),
                );
                let room = Rect::from_x_y_ranges(column.expand(4.0), chapter.heights);
                for (index, rect) in rects.iter().enumerate() {
                    assert!(room.contains_rect(*rect), "{rect:?} in {room:?}");
                    assert!(!rects[..index].iter().any(|it| it.intersects(*rect)));
                }
            }
        }
    }

    #[test]
    fn the_trail_stays_on_the_map_and_crosses_no_words() {
        for (column, plan) in plans() {
            let chapters = || plan.chapters.iter();
            let words =
                Vec::from_iter(chapters().flat_map(|it| [it.heading, it.note.shrink(10.0)]));
            let legs = chapters().flat_map(|it| &it.stops).map(|stop| &stop.leg);
            for point in legs.chain([&plan.last_leg]).flat_map(Leg::points) {
                assert!(
                    column.expand(12.0).contains(point.x),
                    "{point:?} {column:?}"
                );
                assert!(
                    !words.iter().any(|it| it.contains(point)),
                    "{point:?} {column:?}"
                );
            }
        }
    }
}
