//! What moves in a cavern: bats, dust and the caver.

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::floor;
use crate::engine::Direction::{Down, Right, Up};
use crate::engine::{Mark, Pos};
use crate::ui::palette::rgb;
use crate::ui::scene::{Chance, Detail, Entrance, Site, Sketch, centre, standing};

const SILHOUETTE: Color32 = rgb(0x33205E);

pub fn add(sketch: &mut Sketch, site: &Site, camp: Option<Pos>) {
    for cell in site.answer.cells(Mark::Open) {
        if Some(cell) == camp {
            let facing = if site.is_closed(cell, Right) {
                -1.0
            } else {
                1.0
            };
            caver(sketch, floor(site, cell, -0.05 * facing), facing);
        } else {
            aloft(sketch, site, cell, &mut site.chance.with(34).at(cell));
        }
    }
}

/// Dust in the light, and now and then a bat where there is room to fly.
fn aloft(sketch: &mut Sketch, site: &Site, cell: Pos, chance: &mut Chance) {
    let at = centre(cell) + chance.offset(0.2);
    let has_room = !site.is_closed(cell, Up) && !site.is_closed(cell, Down);
    if has_room && chance.happens(0.13) {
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
