//! What has grown in a cavern: dripstones, pillars and crystals.

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::{EDGE, EDGE_DEEP, EDGE_LIT, SHADE, floor, wall};
use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::{Mark, Pos};
use crate::ui::palette::rgb;
use crate::ui::scene::{Chance, Detail, Entrance, Site, Sketch, centre, standing, towards};

/// The shaded, plain and lit faces of each kind.
const CRYSTALS: [[Color32; 3]; 3] = [
    [rgb(0x0B84AE), rgb(0x25C6E0), rgb(0xBDF8FF)],
    [rgb(0x7A2FD0), rgb(0xB06BFA), rgb(0xEFD9FF)],
    [rgb(0xC22473), rgb(0xF9609F), rgb(0xFFD6E8)],
];

pub fn grow(sketch: &mut Sketch, site: &Site, camp: Option<Pos>) {
    let kinds = [CRYSTALS[0], site.chance.with(30).pick(&CRYSTALS[1..])];
    for cell in site
        .answer
        .cells(Mark::Open)
        .filter(|_| site.detail > Detail::Coarse)
    {
        pillar(sketch, site, cell);
    }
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
            if site.detail == Detail::Fine {
                sketch.polygon(&[at(0.1, 0.1), tip, right], EDGE_DEEP.gamma_multiply(0.6));
                sketch.polygon(&[at(-0.4, 0.15), left, tip], EDGE_LIT);
            }
        }
    }
}

/// Far back in a hall, where dripstones have met between the ceiling over `top` and the floor.
fn pillar(sketch: &mut Sketch, site: &Site, top: Pos) {
    let mut chance = site.chance.with(33).at(top);
    let shaft = std::iter::successors(Some(top), |&cell| site.open_beside(cell, Down));
    let (height, is_wide) = (shaft.clone().count(), |cell: &Pos| {
        !site.is_closed(*cell, Left) && !site.is_closed(*cell, Right)
    });
    let is_in_hall = height > 1 && 3 * shaft.filter(is_wide).count() >= height;
    if !(site.is_closed(top, Up) && is_in_hall && chance.happens(1.0 / site.scale().max(1.2))) {
        return;
    }
    let head = wall(
        site,
        centre(top) + vec2(chance.between(-0.12, 0.12), -0.5),
        Vec2::UP,
    );
    let foot = floor(
        site,
        Pos::new(top.row + height - 1, top.col),
        head.x - centre(top).x,
    );
    let steps = height * [1, 2, 6][site.detail as usize];
    sketch.entrance = Entrance::Front;
    sketch.band((0..=steps).map(|step| {
        let share = step as f32 / steps as f32;
        let at = (head - vec2(0.0, 0.04)).lerp(foot + vec2(0.0, 0.04), share);
        let half = 0.05 + 0.2 * (2.0 * share - 1.0).abs().powf(1.7);
        [(-1, 0.1), (1, 0.26)].map(|(side, shade)| {
            let lumps = 0.028 * chance.with(side).swell(at, 0.25);
            (
                at + vec2(side as f32 * (half + lumps), 0.0),
                SHADE.gamma_multiply(shade),
            )
        })
    }));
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
