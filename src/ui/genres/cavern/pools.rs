//! Water that lies in the hollows of a cavern's floor.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Color32, Pos2, pos2};

use crate::engine::Direction::{Down, Left, Right};
use crate::engine::Pos;
use crate::ui::palette::rgb;
use crate::ui::scene::{Entrance, Outline, Point, Site, Sketch, ramp};

const WATER: [Color32; 2] = [rgb(0x62E3E6), rgb(0x1C8FCB)];

/// The columns of the stretch of floor that `cell` is on, if walls at both ends hold water in it.
pub fn basin(site: &Site, cell: Pos) -> Option<RangeInclusive<usize>> {
    let end = |side| {
        let mut run = std::iter::successors(Some(cell), |&at| site.open_beside(at, side));
        run.try_fold(0, |_, at| site.is_closed(at, Down).then_some(at.col))
    };
    let (left, right) = (end(Left)?, end(Right)?);
    let is_wet = (site.chance.with(32).at(Pos::new(cell.row, left))).happens(0.7);
    (left < right && is_wet).then_some(left..=right)
}

pub fn fill(sketch: &mut Sketch, site: &Site, outline: &Outline) {
    sketch.entrance = Entrance::Front;
    let pool_of = |point: &Point| Some((point.cell.row, basin(site, point.cell)?));
    for points in outline.loops() {
        for bed in points.chunk_by(|a, b| pool_of(a) == pool_of(b)) {
            let level = bed[0].cell.row as f32 + 0.74;
            if pool_of(&bed[0]).is_none() || bed.iter().all(|point| point.out.y < 0.9) {
                continue;
            }
            // The bed, from where it dips under the level to where it comes up again.
            let wet = bed.array_windows().filter_map(|[from, to]| {
                let crossing = (level - from.at.y) / (to.at.y - from.at.y);
                match (from.at.y > level, to.at.y > level) {
                    (false, false) => None,
                    (true, true) => Some(vec![to.at]),
                    (true, false) => Some(vec![from.at.lerp(to.at, crossing)]),
                    (false, true) => Some(vec![from.at.lerp(to.at, crossing), to.at]),
                }
            });
            let wet = Vec::from_iter(wet.flatten());
            let [right, .., left] = wet[..] else { continue };
            let colour = |at: Pos2| ramp(&WATER, (at.y - level) / 0.3).gamma_multiply(0.92);
            let rung = |&at: &Pos2| [pos2(at.x, level), at].map(|at| (at, colour(at)));
            sketch.wash(wet.iter().map(rung));
            let foam = |x, y| (pos2(x, y), rgb(0xE9FFFB));
            sketch
                .band([left.x, right.x].map(|x| [foam(x, level - 0.015), foam(x, level + 0.015)]));
        }
    }
}
