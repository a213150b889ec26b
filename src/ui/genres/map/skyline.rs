//! The sky and the limestone towers that stand over Home and over the start of each journey.

use bevy_egui::egui::{Color32, Direction, Painter, Pos2, Rangef, Rect, Shape, pos2};

use crate::ui::palette::rgb;
use crate::ui::scene::Chance;
use crate::ui::widgets::shapes::{band, glow};

pub struct Sky {
    /// Overhead, and at the horizon.
    pub air: [Color32; 2],
    pub grass: Color32,
    pub water: Color32,
    /// The sun or the moon.
    disc: Color32,
    /// From the farthest to the nearest.
    towers: [Color32; 3],
    has_stars: bool,
}

impl Sky {
    const DAY: Self = Self {
        air: [rgb(0xFBDDB0), rgb(0xFDF5E3)],
        grass: rgb(0x6FAE69),
        water: rgb(0x55B7EE),
        disc: rgb(0xFFCB5C),
        towers: [rgb(0xE2E2C4), rgb(0xBBD1A6), rgb(0x86B47F)],
        has_stars: false,
    };

    const NIGHT: Self = Self {
        air: [rgb(0x17143A), rgb(0x4A3A78)],
        grass: rgb(0x2C5C4C),
        water: rgb(0x3D9BD6),
        disc: rgb(0xF6EFD2),
        towers: [rgb(0x413A72), rgb(0x2F3860), rgb(0x234650)],
        has_stars: true,
    };

    pub fn of(dark: bool) -> &'static Self {
        if dark { &Self::NIGHT } else { &Self::DAY }
    }

    /// Fills `rect`, whose bottom is the horizon.
    pub fn paint(&self, painter: &Painter, rect: Rect, sun: Pos2, radius: f32) {
        painter.add(Shape::gradient_rect(rect, Direction::TopDown, self.air));
        let mut chance = Chance::keyed(0);
        for _ in (0..(rect.area() / 2400.0) as usize).filter(|_| self.has_stars) {
            let [x, y, size] = chance.shares();
            let light = self.disc.gamma_multiply(0.6 * (1.0 - y));
            painter.circle_filled(rect.lerp_inside([x, y]), 0.6 + 0.7 * size, light);
        }
        glow(painter, sun, radius * 3.2, self.disc.gamma_multiply(0.4));
        painter.circle_filled(sun, radius, self.disc);
    }

    /// Stands three ranks on the bottom of `rect`. `height` says how much of it they may fill, at
    /// each place across it.
    pub fn paint_towers(&self, painter: &Painter, rect: Rect, height: impl Fn(f32) -> f32) {
        for (rank, colour) in self.towers.into_iter().enumerate() {
            let (mut chance, tallest) = (
                Chance::keyed(rank),
                rect.height() * (1.0 - 0.24 * rank as f32),
            );
            let mut x = rect.right() - 46.0 * rank as f32 + 6.0;
            while x > rect.left() - tallest {
                let [tall, wide, gap] = chance.shares();
                let half = rect.height() * (0.2 + 0.13 * wide);
                let peak = pos2(
                    x,
                    rect.bottom() - tallest * height(x) * (0.62 + 0.38 * tall),
                );
                let mist = colour.lerp_to_gamma(self.air[1], 0.3);
                tower(painter, peak, half, rect.bottom(), [colour, mist]);
                x -= (half * (1.5 + 2.2 * gap)).max(20.0);
            }
        }
    }
}

/// Round at the top, steep at the sides, and flared at the foot.
fn tower(painter: &Painter, peak: Pos2, half: f32, foot: f32, colours: [Color32; 2]) {
    let across = Rangef::point(peak.x).expand(half * 1.5);
    band(painter, across, half / 12.0, colours, |x| {
        let rise = (-((x - peak.x) / half * 1.3).abs().powf(2.8)).exp();
        [foot - (foot - peak.y) * rise, foot]
    });
}
