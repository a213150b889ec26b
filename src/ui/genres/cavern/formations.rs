//! What is in a cavern: dripstones, pools, crystals, bats and the caver.

use std::ops::RangeInclusive;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Pos2, Vec2, pos2, vec2};

use super::{EDGE, EDGE_DEEP, EDGE_LIT, SHADE, floor, wall};
use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::{Mark, Pos};
use crate::ui::palette::rgb;
use crate::ui::scene::{
    Chance, Detail, Entrance, Outline, Point, Site, Sketch, centre, ramp, standing, towards,
};

/// The shaded, plain and lit faces of each kind.
const CRYSTALS: [[Color32; 3]; 3] = [
    [rgb(0x0B84AE), rgb(0x25C6E0), rgb(0xBDF8FF)],
    [rgb(0x7A2FD0), rgb(0xB06BFA), rgb(0xEFD9FF)],
    [rgb(0xC22473), rgb(0xF9609F), rgb(0xFFD6E8)],
];
const WATER: [Color32; 2] = [rgb(0x62E3E6), rgb(0x1C8FCB)];
const SILHOUETTE: Color32 = rgb(0x33205E);

pub fn furnish(sketch: &mut Sketch, site: &Site, outline: &Outline, camp: Option<Pos>) {
    let kinds = [CRYSTALS[0], site.chance.with(30).pick(&CRYSTALS[1..])];
    for cell in site.answer.cells(Mark::Open) {
        let mut chance = site.chance.with(31).at(cell);
        if let Some(exit) = site.only_exit(cell) {
            let (foot, up) = match exit {
                Up | Down => {
                    let back = -towards(exit);
                    (wall(site, centre(cell) + back / 2.0, back), -back)
                }
                Left | Right => {
                    let lean = towards(exit).x;
                    (floor(site, cell, -0.12 * lean), vec2(0.25 * lean, -0.95))
                }
            };
            crystals(sketch, site, foot, up, chance.pick(&kinds), &mut chance);
        } else if Some(cell) != camp {
            for side in [Up, Down] {
                if site.is_closed(cell, side) {
                    dripstones(sketch, site, cell, side);
                }
            }
            aloft(sketch, site, cell, &mut chance);
        }
    }
    pools(sketch, site, outline);
    if let Some(cell) = camp.filter(|_| site.detail > Detail::Coarse) {
        let facing = if site.is_closed(cell, Right) {
            -1.0
        } else {
            1.0
        };
        caver(sketch, floor(site, cell, -0.05 * facing), facing);
    }
}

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

fn pools(sketch: &mut Sketch, site: &Site, outline: &Outline) {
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

/// Stalactites or stalagmites on one side of a cell: faint ones far back, then those in front.
fn dripstones(sketch: &mut Sketch, site: &Site, cell: Pos, side: Direction) {
    let (out, is_low) = (
        towards(side),
        site.is_closed(cell, Up) && site.is_closed(cell, Down),
    );
    let longest = if side == Up { 0.7 } else { 0.46 } * if is_low { 0.66 } else { 1.0 };
    let ends = [Left, Right].map(|end| {
        let next = site.open_beside(cell, end);
        let carries_on = next.is_some_and(|next| site.is_closed(next, side));
        if carries_on { 0.44 } else { 0.2 }
    });
    let first = if site.detail == Detail::Coarse { 4 } else { 0 };
    for index in first..6 {
        let mut chance = site.chance.with(40 + index + 8 * side as i32).at(cell);
        let is_far = index < 3;
        if !chance.happens(if side == Up { 0.68 } else { 0.38 }) {
            continue;
        }
        let across = ((index % 3) as f32 + chance.between(0.1, 0.9)) / 3.0;
        let across = across * (ends[0] + ends[1]) - ends[0];
        let root = wall(site, centre(cell) + vec2(across, 0.0) + out / 2.0, out) + out * 0.06;
        let length = longest * chance.between(0.4, 1.0) * if is_far { 1.3 } else { 1.0 };
        let half = 0.05 + 0.15 * length;
        let at = |x: f32, y: f32| root + vec2(x * half, 0.0) - out * y * length;
        let tip = at(chance.between(-0.15, 0.15), 1.0);
        let (left, right) = (at(-0.52, 0.42), at(0.5, 0.36));
        let body = [at(-1.2, 0.0), left, tip, right, at(1.2, 0.0)];
        sketch.entrance = Entrance::Grow(root);
        if is_far {
            sketch.polygon(&body, SHADE.gamma_multiply(0.2));
        } else {
            sketch.polygon(&body, EDGE);
            if site.detail > Detail::Coarse {
                sketch.polygon(&[at(0.1, 0.1), tip, right], EDGE_DEEP.gamma_multiply(0.6));
                sketch.polygon(&[at(-0.4, 0.15), left, tip], EDGE_LIT);
            }
        }
    }
}

fn crystals(
    sketch: &mut Sketch,
    site: &Site,
    foot: Pos2,
    up: Vec2,
    [shaded, plain, lit]: [Color32; 3],
    chance: &mut Chance,
) {
    let prisms = [
        (-0.95, 0.36),
        (0.9, 0.4),
        (0.45, 0.58),
        (-0.48, 0.54),
        (0.0, 0.76),
    ];
    let is_coarse = site.detail == Detail::Coarse;
    let root = foot - up * 0.07;
    sketch.entrance = Entrance::Grow(root);
    if !is_coarse {
        sketch.glow(foot + up * 0.3, 0.62, lit.gamma_multiply(0.9));
    }
    for (index, (lean, length)) in prisms.into_iter().enumerate() {
        let way = Rot2::from_angle(lean + chance.between(-0.1, 0.1)) * up;
        let way = way * length * chance.between(0.88, 1.08);
        if is_coarse && index < 2 {
            continue;
        }
        let base = root - up.rot90() * lean * 0.07;
        let [foot_left, left, tip, right, foot_right, ridge, foot_ridge] = standing(
            base,
            way,
            [
                (-0.08, 0.0),
                (-0.15, 0.74),
                (0.0, 1.0),
                (0.15, 0.74),
                (0.08, 0.0),
                (0.03, 0.7),
                (0.01, 0.0),
            ],
        );
        sketch.polygon(&[foot_left, left, tip, right, foot_right], plain);
        sketch.polygon(&[foot_ridge, ridge, right, foot_right], shaded);
        if !is_coarse {
            sketch.polygon(&[left, tip, ridge], lit);
        }
    }
    if site.detail == Detail::Fine {
        for (side, height, size) in [(0.2, 0.66, 0.085), (-0.26, 0.56, 0.05)] {
            let [at] = standing(foot, up, [(side, height)]);
            sketch.glint(at, size, Color32::WHITE);
        }
    }
}

/// Dust in the light, and now and then a bat where there is room to fly.
fn aloft(sketch: &mut Sketch, site: &Site, cell: Pos, chance: &mut Chance) {
    let at = centre(cell) + chance.offset(0.2);
    let has_room = !site.is_closed(cell, Up) && !site.is_closed(cell, Down);
    if has_room && chance.happens(0.13) && site.detail > Detail::Coarse {
        let lean = chance.between(-0.45, 0.45);
        sketch.entrance = Entrance::Drift(vec2(lean, -0.4));
        let up = Rot2::from_angle(lean) * Vec2::UP * 0.2;
        for side in [-1.0, 1.0] {
            let wing = [
                (0.0, 0.1),
                (0.5, 0.5),
                (1.1, 0.1),
                (0.7, 0.08),
                (0.55, -0.12),
                (0.3, -0.04),
                (0.0, -0.3),
            ];
            let ear = [(0.0, 0.0), (0.13, 0.38), (0.17, 0.0)];
            sketch.polygon(
                &standing(at, up, wing.map(|(x, y)| (x * side, y))),
                SILHOUETTE,
            );
            sketch.polygon(
                &standing(at, up, ear.map(|(x, y)| (x * side, y))),
                SILHOUETTE,
            );
        }
    } else if site.detail == Detail::Fine && chance.happens(0.6) {
        sketch.entrance = Entrance::Drift(vec2(chance.between(-0.15, 0.15), -0.25));
        let mote = Color32::WHITE.gamma_multiply(chance.between(0.45, 0.9));
        sketch.disc(at, chance.between(0.012, 0.026), mote);
    }
}

/// `facing` is 1 for right, and -1 for left.
fn caver(sketch: &mut Sketch, foot: Pos2, facing: f32) {
    const HEIGHT: f32 = 0.62;
    let at = |x: f32, y: f32| foot + vec2(x * facing, 0.06 - y) * HEIGHT;
    sketch.entrance = Entrance::Grow(foot);
    sketch.glow(at(0.4, 0.58), 0.6, Color32::WHITE);
    let (coat, pack) = (rgb(0xE8503A), rgb(0x1B8FA6));
    for (corners, colour) in [
        (
            [(-0.19, 0.0), (-0.1, 0.42), (0.04, 0.42), (-0.08, 0.0)],
            SILHOUETTE,
        ),
        (
            [(0.07, 0.0), (-0.04, 0.42), (0.1, 0.42), (0.18, 0.0)],
            SILHOUETTE,
        ),
        (
            [(-0.25, 0.43), (-0.22, 0.7), (-0.05, 0.73), (-0.08, 0.41)],
            pack,
        ),
        (
            [(-0.12, 0.36), (-0.08, 0.73), (0.09, 0.73), (0.13, 0.36)],
            coat,
        ),
        ([(0.03, 0.6), (0.03, 0.71), (0.4, 0.79), (0.41, 0.72)], coat),
        (
            [(0.34, 0.67), (0.39, 0.75), (0.41, 0.75), (0.46, 0.67)],
            SILHOUETTE,
        ),
        (
            [(0.33, 0.52), (0.34, 0.67), (0.46, 0.67), (0.47, 0.52)],
            rgb(0xFFB21E),
        ),
        (
            [(0.32, 0.48), (0.32, 0.52), (0.48, 0.52), (0.48, 0.48)],
            SILHOUETTE,
        ),
    ] {
        sketch.polygon(&corners.map(|(x, y)| at(x, y)), colour);
    }
    sketch.disc(at(0.02, 0.83), 0.1 * HEIGHT, SILHOUETTE);
    let helmet = [
        (-0.11, 0.84),
        (-0.08, 0.93),
        (0.01, 0.98),
        (0.1, 0.95),
        (0.18, 0.87),
    ];
    sketch.polygon(&helmet.map(|(x, y)| at(x, y)), coat);
}
