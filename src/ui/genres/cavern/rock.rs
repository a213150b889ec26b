//! The rock round a cavern: strata, stones, fossils and specks of ore.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Vec2, pos2, vec2};

use super::EDGE;
use crate::engine::Mark;
use crate::ui::palette::rgb;
use crate::ui::scene::{Chance, Detail, Entrance, Site, Sketch, centre};

const PALE: Color32 = rgb(0xB7A2F0);
const STRATA: [Color32; 4] = [rgb(0x4B3670), rgb(0x0F0B1C), rgb(0x54305C), rgb(0x27305F)];
const ORES: [Color32; 3] = [rgb(0x6FE6F2), rgb(0xFFD27A), rgb(0xD9A6FF)];

pub fn surround(sketch: &mut Sketch, site: &Site) {
    if site.surroundings.is_none() {
        return;
    }
    let (bounds, scale) = (site.bounds(), site.scale());
    site.lay_ground(sketch, |at| {
        let far = at.distance(bounds.center()) / bounds.size().length() / 0.72;
        site.ground
            .lerp_to_gamma(EDGE, 0.36 * (1.0 - far).max(0.0).powf(1.5))
    });
    strata(sketch, site);
    for (at, mut chance) in site.scatter(20, 0.9 * scale, 0.3 * scale) {
        embed(sketch, at, scale, &mut chance);
    }
    if site.detail > Detail::Coarse {
        for cell in site.answer.cells(Mark::Shaded) {
            let mut chance = site.chance.with(21).at(cell);
            embed(sketch, centre(cell) + chance.offset(0.1), 0.8, &mut chance);
        }
    }
}

fn strata(sketch: &mut Sketch, site: &Site) {
    let scale = site.scale();
    let (thickness, step) = (1.5 * scale, 0.3 * scale);
    let top = |layer: i32, x: f32| {
        let own = site.chance.with(layer);
        let fold = site
            .chance
            .swell(pos2(x, layer as f32 * scale), 6.0 * scale);
        let ripple = 0.3 * own.swell(pos2(x, 0.0), 2.5 * scale)
            + 0.035 * own.swell(pos2(x, 0.0), 0.4 * scale);
        pos2(x, (layer as f32 + 0.6 * fold + ripple) * thickness)
    };
    let Some(([steps, _], [_, layers])) = site.lattice(step).zip(site.lattice(thickness)) else {
        return;
    };
    for layer in layers.start() - 1..=*layers.end() {
        let tone = STRATA[layer.rem_euclid(4) as usize];
        let [above, below] = [0.42, 0.1].map(|strength| tone.gamma_multiply(strength));
        let across = steps.clone().map(|index| index as f32 * step);
        sketch.band(across.map(|x| [(top(layer, x), above), (top(layer + 1, x), below)]));
    }
}

/// Whatever the rock holds at one spot, which is often nothing.
fn embed(sketch: &mut Sketch, at: Pos2, scale: f32, chance: &mut Chance) {
    sketch.entrance = Entrance::Ground;
    match chance.between(0.0, 1.0) {
        ..0.025 => ammonite(sketch, at, 0.26 * scale, chance),
        ..0.11 => {
            sketch.entrance = Entrance::Grow(at);
            let (ore, size) = (chance.pick(&ORES), chance.between(0.04, 0.085) * scale);
            sketch.glow(at, size * 4.0, ore.gamma_multiply(0.2));
            sketch.glint(at, size, ore.gamma_multiply(0.85));
        }
        ..0.5 => {
            let radii = vec2(1.0, 0.62) * chance.between(0.05, 0.16) * scale;
            let corners: [Pos2; 6] = std::array::from_fn(|index| {
                at + Vec2::angled((index as f32 + chance.between(-0.35, 0.35)) * TAU / 6.0) * radii
            });
            sketch.polygon(&corners, PALE.gamma_multiply(chance.between(0.05, 0.11)));
            sketch.polygon(&corners[3..], PALE.gamma_multiply(0.06));
        }
        _ => {}
    }
}

fn ammonite(sketch: &mut Sketch, at: Pos2, radius: f32, chance: &mut Chance) {
    let turn = chance.between(0.0, TAU);
    // One chamber after another, each a little smaller.
    for chamber in (0..24u8).map(f32::from) {
        let corner = |chamber: f32, share: f32| {
            at + Vec2::angled(turn + chamber * 0.48) * radius * share * 0.94_f32.powf(chamber)
        };
        let (from, to) = (chamber, chamber + 0.78);
        let corners = [(from, 0.52), (from, 1.0), (to, 1.0), (to, 0.52)];
        let corners = corners.map(|(chamber, share)| corner(chamber, share));
        sketch.polygon(&corners, PALE.gamma_multiply(0.22));
    }
}
