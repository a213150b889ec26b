//! What a scene gains when its win ends more than one puzzle.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::{Chance, Entrance, Site, Sketch, standing};
use crate::ui::palette::rgb;

const GOLD: Color32 = rgb(0xFFD23E);
/// Under the gold, which alone would be lost on a pale ground.
const AMBER: Color32 = rgb(0xF08A12);
const PAPERS: [Color32; 5] = [
    GOLD,
    rgb(0xFF4F8B),
    rgb(0x22C3E6),
    rgb(0x9B5CFF),
    rgb(0xFFFFFF),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Festivity {
    /// Gold stars, thrown out from the middle.
    Stars,
    /// Those, and falling paper.
    Confetti,
}

impl Festivity {
    pub fn add_to(self, sketch: &mut Sketch, site: &Site) {
        let (middle, size) = (site.bounds().center(), site.bounds().size().max_elem());
        let mut chance = site.chance.with(-1);
        for index in 0..56u8 {
            // Round the answer, of which they should hide little.
            let way = Vec2::angled(f32::from(index) * TAU / 56.0);
            let rim = site.bounds().size() / 2.0 * way / way.abs().max_elem();
            let at = middle + rim + way * size * chance.between(-0.15, 0.45).abs().powf(1.3);
            let radius = size * chance.between(0.008, 0.032);
            sketch.entrance = Entrance::Drift((at - middle) * 0.8);
            sketch.glow(at, radius * 2.4, GOLD.gamma_multiply(0.4));
            sketch.glint(at, radius * 1.25, AMBER);
            sketch.glint(at, radius * 0.9, GOLD);
            sketch.glint(at, radius * 0.45, Color32::WHITE);
        }
        if self == Self::Confetti {
            for _ in 0..150 {
                let at = middle + chance.offset(size) * vec2(0.8, 1.0);
                // It lies thinly over the answer.
                if !site.bounds().contains(at) || chance.happens(0.3) {
                    confetto(sketch, at, size, &mut chance);
                }
            }
        }
    }
}

fn confetto(sketch: &mut Sketch, at: Pos2, size: f32, chance: &mut Chance) {
    let (colour, way) = (
        chance.pick(&PAPERS),
        Vec2::angled(chance.between(0.0, TAU)) * size,
    );
    sketch.entrance = Entrance::Drift(vec2(chance.between(-0.1, 0.1), 0.4) * size);
    if chance.happens(0.25) {
        let curl = |share: f32| way * 0.1 * share + way.rot90() * 0.013 * (share * 12.0).sin();
        sketch.stroke(16, 0.011 * size, colour, |share| at + curl(share));
    } else {
        let slant = chance.between(-0.3, 0.3);
        let corners = [
            (-0.3, 0.0),
            (slant - 0.3, 1.0),
            (slant + 0.3, 1.0),
            (0.3, 0.0),
        ];
        sketch.polygon(&standing(at, way * 0.032, corners), colour);
    }
}
