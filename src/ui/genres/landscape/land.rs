//! The banks and the country round them: grass, woods, flowers, stones and a cottage.

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::{Course, colours};
use crate::engine::{Direction, Mark, Pos};
use crate::ui::palette::rgb;
use crate::ui::scene::{Chance, Detail, Entrance, Site, Sketch, centre, standing};

const LAMPLIGHT: Color32 = rgb(0xFFE28A);

pub fn meadow(sketch: &mut Sketch, site: &Site) {
    site.lay_ground(sketch, |at| {
        let swell = site.chance.with(20).swell(at, 2.9 * site.scale());
        let patch = colours(site.dark).meadow[usize::from(swell < 0.0)];
        site.ground.lerp_to_gamma(patch, 0.6 * swell.abs())
    });
}

pub fn plant(sketch: &mut Sketch, site: &Site, course: &Course) {
    let scale = site.scale();
    let is_dry = |at: Pos2, size: f32| !course.has_brook_near(site, at, 0.42 * size);
    let is_bridgehead = |cell: Pos| course.crossing.is_some_and(|it| it.distance(cell) == 1);
    let is_free = |&cell: &Pos| is_dry(centre(cell), 1.0) && !is_bridgehead(cell);
    let banks = || site.answer.cells(Mark::Shaded).filter(is_free);
    let has_view = |&cell: &Pos| !site.is_closed(cell, Direction::Down);
    let luck = |&cell: &Pos| site.chance.with(21).at(cell).between(0.0, 1e3) as u32;
    let home = banks().filter(has_view).max_by_key(luck);

    let on_banks = banks().filter(|&cell| Some(cell) != home).map(|cell| {
        let mut chance = site.chance.with(22).at(cell);
        // Away from the water, they need not keep to the grid.
        let is_inland = Direction::ALL
            .iter()
            .all(|&side| site.is_closed(cell, side));
        let stray = if is_inland { 0.3 } else { 0.1 };
        (centre(cell) + chance.offset(stray), 0.9, 0.66, chance)
    });
    // The woods thicken away from the water, with clearings.
    let beyond = site
        .scatter(23, 0.9 * scale, 0.3 + 0.36 * scale)
        .into_iter();
    let beyond = beyond
        .filter(|&(at, _)| is_dry(at, scale))
        .map(|(at, chance)| {
            let far = (site.bounds().distance_to_pos(at) / scale / 3.0).min(1.0);
            let woods = 0.36 + 0.3 * far + 0.7 * site.chance.with(24).swell(at, 2.4 * scale);
            (at, scale, woods, chance)
        });

    let mut trees = Vec::new();
    for (at, size, woods, mut chance) in on_banks.chain(beyond) {
        if chance.happens(woods) {
            trees.push((at, size, chance));
        } else if site.detail_at(size) > Detail::Coarse {
            undergrowth(sketch, site, at, size, &mut chance);
        }
    }
    trees.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (at, size, mut chance) in trees {
        tree(sketch, site, at, size, &mut chance);
    }
    if let Some(cell) = home {
        cottage(sketch, site, centre(cell) + vec2(0.0, 0.2));
    }
}

fn tree(sketch: &mut Sketch, site: &Site, at: Pos2, size: f32, chance: &mut Chance) {
    let colours = colours(site.dark);
    let detail = site.detail_at(size);
    let close = detail > Detail::Coarse;
    let height = size * chance.between(0.72, 0.95);
    let (foot, up) = (at + vec2(0.0, 0.3 * size), Vec2::UP * height);
    let is_pine = site.chance.with(25).swell(at, 3.0 * size) + chance.between(-0.5, 0.5) > 0.15;
    let in_colour = chance
        .happens(0.16)
        .then(|| site.chance.with(26).pick(&[2, 3]));
    let [shaded, plain, lit] = colours.leaves[if is_pine { 1 } else { in_colour.unwrap_or(0) }];
    sketch.entrance = Entrance::Grow(foot);
    if close {
        let (centre, radii) = (foot + vec2(0.08 * height, 0.0), vec2(0.3, 0.1) * height);
        sketch.ellipse(centre, radii, colours.shadow.gamma_multiply(0.25));
        let trunk = [(-0.05, 0.0), (-0.03, 0.3), (0.03, 0.3), (0.05, 0.0)];
        sketch.polygon(&standing(foot, up, trunk), colours.wood);
    }
    if is_pine {
        let tiers = [(0.12, 0.33, 0.62), (0.36, 0.26, 0.82), (0.6, 0.18, 1.04)];
        let tiers = if close {
            &tiers[..]
        } else {
            &[(0.05, 0.36, 1.0)]
        };
        for &(base, half, top) in tiers {
            let corners = [
                (-half, base + 0.03),
                (0.0, top),
                (half, base + 0.03),
                (0.02, base - 0.02),
            ];
            let [left, tip, right, hem] = standing(foot, up, corners);
            sketch.polygon(
                &[left, tip, right, hem],
                lit.lerp_to_gamma(plain, 0.7 - base),
            );
            sketch.polygon(&[tip, right, hem], shaded.lerp_to_gamma(plain, base));
        }
    } else {
        let clumps = [
            (0.16, 0.43, 0.2, shaded),
            (-0.15, 0.42, 0.2, shaded),
            (0.02, 0.62, 0.27, plain),
            (-0.17, 0.5, 0.17, plain),
            (-0.06, 0.7, 0.14, lit),
        ];
        let fewer = [
            (0.13, 0.44, 0.24, shaded),
            (-0.1, 0.5, 0.27, plain),
            (0.0, 0.7, 0.2, plain.lerp_to_gamma(lit, 0.6)),
        ];
        let clumps = match detail {
            Detail::Coarse => &[(0.0, 0.42, 0.38, plain)][..],
            Detail::Medium => &fewer,
            Detail::Fine => &clumps,
        };
        for &(x, y, radius, colour) in clumps {
            sketch.disc(foot + vec2(x, -y) * height, radius * height, colour);
        }
    }
}

fn undergrowth(sketch: &mut Sketch, site: &Site, at: Pos2, size: f32, chance: &mut Chance) {
    let colours = colours(site.dark);
    sketch.entrance = Entrance::Grow(at);
    match chance.between(0.0, 1.0) {
        ..0.12 => {
            let corners = [
                (-1.0, 0.0),
                (-0.7, 0.75),
                (0.1, 1.0),
                (0.8, 0.6),
                (1.0, 0.0),
                (0.1, -0.2),
            ];
            for (offset, height) in [(vec2(-0.04, 0.04), 0.15), (vec2(0.14, 0.11), 0.08)] {
                let corners = standing(at + offset * size, Vec2::UP * height * size, corners);
                sketch.polygon(&corners, colours.stone[0]);
                sketch.polygon(&corners[..4], colours.stone[1]);
            }
        }
        ..0.3 if site.dark => {
            sketch.entrance = Entrance::Drift(chance.offset(0.4 * size));
            sketch.glow(at, 0.22 * size, LAMPLIGHT.gamma_multiply(0.4));
            sketch.disc(at, 0.025 * size, LAMPLIGHT);
        }
        ..0.5 => {
            let petal = chance.pick(&colours.petals);
            for _ in 0..4 {
                let radius = chance.between(0.02, 0.036) * size;
                sketch.disc(at + chance.offset(0.2 * size), radius, petal);
            }
        }
        ..0.85 => {
            for lean in [-0.55, 0.05, 0.6] {
                let up = vec2(lean, -1.0).normalized() * chance.between(0.11, 0.17) * size;
                let blade = standing(
                    at + vec2(lean * 0.05 * size, 0.0),
                    up,
                    [(-0.13, 0.0), (0.0, 1.0), (0.13, 0.0)],
                );
                sketch.polygon(&blade, colours.leaves[0][1]);
            }
        }
        _ => {}
    }
}

fn cottage(sketch: &mut Sketch, site: &Site, foot: Pos2) {
    let colours = colours(site.dark);
    let window = if site.dark {
        LAMPLIGHT
    } else {
        colours.water[2]
    };
    let wall = colours.sand.lerp_to_gamma(colours.foam, 0.4);
    let block = |left, right, low, high| [(left, low), (left, high), (right, high), (right, low)];
    sketch.entrance = Entrance::Grow(foot);
    sketch.ellipse(
        foot + vec2(0.06, 0.0),
        vec2(0.36, 0.09),
        colours.shadow.gamma_multiply(0.25),
    );
    for (corners, colour) in [
        (block(-0.25, 0.25, 0.0, 0.27), wall),
        (block(0.1, 0.18, 0.4, 0.6), colours.stone[0]),
        (
            [(-0.32, 0.25), (-0.2, 0.51), (0.2, 0.51), (0.32, 0.25)],
            colours.roof,
        ),
        (block(-0.16, -0.06, 0.0, 0.19), colours.wood),
        (block(0.04, 0.17, 0.08, 0.19), window),
    ] {
        sketch.polygon(&standing(foot, Vec2::UP, corners), colour);
    }
    if site.dark {
        sketch.glow(foot + vec2(0.1, -0.13), 0.4, LAMPLIGHT.gamma_multiply(0.45));
    }
}
