//! What a scene gains when its win ends more than one puzzle.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Vec2};

use super::{Chance, Entrance, Site, Sketch};
use crate::ui::palette::rgb;

const GOLD: Color32 = rgb(0xFFD23E);
const COLOURS: [Color32; 4] = [GOLD, rgb(0xFF6FA5), rgb(0x6FE6F2), rgb(0xFFFFFF)];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fireworks {
    /// Gold stars, thrown out from the middle.
    Stars,
    /// Those, and bursts of colour.
    Bursts,
}

impl Fireworks {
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
            sketch.glint(at, radius, GOLD);
            sketch.glint(at, radius * 0.55, Color32::WHITE);
        }
        for index in (0..6u8).filter(|_| self == Self::Bursts) {
            let way = Vec2::angled((f32::from(index) + chance.between(-0.2, 0.2)) * TAU / 6.0);
            let at = middle + way * size * chance.between(0.55, 0.68);
            let colour = COLOURS[usize::from(index) % COLOURS.len()];
            burst(
                sketch,
                at,
                size * chance.between(0.13, 0.19),
                colour,
                &mut chance,
            );
        }
    }
}

fn burst(sketch: &mut Sketch, at: Pos2, radius: f32, colour: Color32, chance: &mut Chance) {
    sketch.entrance = Entrance::Grow(at);
    sketch.glow(at, radius * 1.3, colour.gamma_multiply(0.45));
    for ray in 0..20u8 {
        let length = radius * chance.between(0.9, 1.1) * if ray % 2 == 0 { 1.0 } else { 0.66 };
        let way = Vec2::angled(f32::from(ray) * TAU / 20.0) * length;
        let path = |share: f32| at + way * share + Vec2::DOWN * 0.15 * length * share * share;
        sketch.stroke(4, 0.05 * radius, colour, |share| path(0.25 + 0.6 * share));
        sketch.disc(path(1.0), 0.035 * radius, Color32::WHITE);
    }
}
