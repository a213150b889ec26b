//! Cave's journey goes down through the strata, from the topsoil to the fire.

use std::f32::consts::TAU;

use bevy_egui::egui::emath::Rot2;
use bevy_egui::egui::{Color32, Painter, Pos2, Rangef, Rect, Ui, Vec2, pos2, vec2};

use super::{MapLook, Place};
use crate::engine::Genre;
use crate::ui::genres::cave::CaveLook;
use crate::ui::genres::scene;
use crate::ui::palette::rgb;
use crate::ui::scene::Chance;
use crate::ui::widgets::shapes::{band, glow, layer, pebble, polygon, wave};

const LAMPLIGHT: Color32 = rgb(0xFFDF8E);
const DARKNESS: Color32 = rgb(0x150F20);

impl MapLook for CaveLook {
    fn grounds(&self) -> &'static [[u32; 2]] {
        &[
            [0x6F4B33, 0xFFC857], // soil
            [0x86452E, 0x5EDCCB], // clay
            [0x715423, 0xFFA94D], // sandstone
            [0x57463F, 0x9BE564], // shale
            [0x7A393F, 0xFFB3C1], // ironstone
            [0x545463, 0x9ADCFF], // limestone
            [0x57456E, 0xC4A1FF], // amethyst
            [0x2C4660, 0x4FD8EB], // slate
            [0x1D5A48, 0x6EF0B0], // malachite
            [0x4A3F7A, 0x7CF5D3], // iolite
            [0x66385A, 0xFF9BD2], // rose quartz
            [0x2F3A78, 0xFFD666], // lapis
            [0x17465A, 0x7FF0F5], // flooded rock
            [0x3B3744, 0xFF8A65], // basalt
            [0x3E2466, 0xE08CFF], // fluorite
            [0x571B2B, 0xFF9F43], // the fire's edge
        ]
    }

    fn by_night(&self, ground: Color32) -> Color32 {
        ground * rgb(0xB0ADBD)
    }

    fn beacon(&self) -> Color32 {
        LAMPLIGHT
    }

    fn lushness(&self) -> f32 {
        0.55
    }

    /// Towers, turf, and a mouth in a knoll.
    fn paint_start(&self, place: &Place, rect: Rect, start: Pos2) {
        let (painter, sky) = (place.painter, place.sky());
        let air = rect.with_max_y(start.y + 12.0);
        sky.paint(painter, air, air.lerp_inside([0.2, 0.42]), 19.0);
        sky.paint_towers(painter, air.with_min_y(air.top() + 14.0), |_| 1.0);
        let knoll = |x: f32| 52.0 * (-((x - start.x) / 62.0).powi(2)).exp();
        band(painter, rect.x_range(), 5.0, [sky.grass; 2], |x| {
            [start.y - 2.0 + 3.0 * wave(x, 1.0) - knoll(x), rect.bottom()]
        });
        let soil = rect.with_min_y(start.y + 14.0);
        layer(painter, soil, 4.0, 2.0, [place.colours.ground; 2]);
        let mouth = Rangef::point(start.x).expand(25.0);
        band(painter, mouth, 2.0, [DARKNESS, place.colours.inset], |x| {
            let round = (1.0 - ((x - start.x) / 25.0).powi(2)).max(0.0).sqrt();
            [start.y + 8.0 - 42.0 * round, start.y + 8.0 + 12.0 * round]
        });
        glow(painter, start, 30.0, LAMPLIGHT.gamma_multiply(0.8));
    }

    /// A hall with a lake of fire.
    fn paint_end(&self, place: &Place, rect: Rect, end: Pos2) {
        let (painter, shore) = (place.painter, end.y + 96.0);
        let hall = rect.with_min_y(end.y - 10.0);
        layer(painter, hall, 7.0, 3.0, [rgb(0x5C1A2A), rgb(0xE0562A)]);
        let (mut chance, roof) = (Chance::keyed(2), place.colours.lower_ground());
        for step in 0..(rect.width() / 26.0) as usize {
            let [shift, length] = chance.shares();
            let x = rect.left() + 26.0 * (step as f32 + shift);
            let root = pos2(x, hall.top() + 7.0 * wave(x, 3.0) - 4.0);
            stalactite(painter, root, 14.0 + 34.0 * length * length, roof);
        }
        painter.vline(end.x, hall.top() - 8.0..=shore - 50.0, (2.5, LAMPLIGHT));
        let fire = [rgb(0xFFC24D), rgb(0xE8502A)];
        layer(painter, rect.with_min_y(shore), 3.0, 4.0, fire);
        pebble(
            painter,
            pos2(end.x, shore + 6.0),
            vec2(58.0, 13.0),
            0.0,
            DARKNESS,
        );
        crystals(painter, pos2(end.x, shore - 28.0), 34.0, LAMPLIGHT);
    }

    /// A tunnel, with a lit rope as far as the player has come.
    fn paint_trail(&self, place: &Place, points: &[Pos2], is_travelled: bool) {
        let line = |width: f32, colour| place.painter.line(points.to_vec(), (width, colour));
        line(17.0, DARKNESS.gamma_multiply(0.34));
        if is_travelled {
            line(9.0, LAMPLIGHT.gamma_multiply(0.18));
            line(4.0, LAMPLIGHT);
        }
    }

    fn paint_grain(&self, place: &Place, at: Pos2, chance: &mut Chance) {
        let [size, tilt, shade] = chance.shares();
        let fill = if shade < 0.6 {
            Color32::WHITE.gamma_multiply(0.07)
        } else {
            DARKNESS.gamma_multiply(0.16)
        };
        let radii = vec2(3.0 + 5.0 * size, 2.0 + 2.2 * size);
        pebble(place.painter, at, radii, tilt - 0.5, fill);
    }

    /// Fossils give way to crystals as the strata deepen.
    fn paint_ornament(&self, place: &Place, at: Pos2, radius: f32, chance: &mut Chance) {
        let (painter, colours) = (place.painter, place.colours);
        let [kind, turn] = chance.shares();
        let pale = colours.ground.lerp_to_gamma(Color32::WHITE, 0.2);
        if kind < 0.35 + 0.4 * place.depth {
            crystals(painter, at, radius * 0.85, colours.gem);
        } else if kind < 0.85 {
            ammonite(painter, at, radius * 0.7, turn * TAU, pale);
        } else {
            let radii = vec2(0.7, 0.45) * radius;
            pebble(
                painter,
                at + vec2(1.0, 3.0),
                radii,
                turn - 0.5,
                DARKNESS.gamma_multiply(0.2),
            );
            pebble(
                painter,
                at,
                radii,
                turn - 0.5,
                pale.lerp_to_gamma(colours.ground, 0.4),
            );
        }
    }

    fn paint_prize(&self, place: &Place, at: Pos2, radius: f32) {
        crystals(place.painter, at, radius, place.colours.gem);
    }

    /// A lit cavern.
    fn paint_on_home(&self, ui: &Ui, _: &Place, rock: Rect) {
        let room = rock
            .with_max_x(rock.left() + rock.width() * 0.62)
            .shrink2(vec2(4.0, 3.0));
        if let Ok(answer) = "..#...##./#.#.#..../#...##.##".parse() {
            scene(Genre::CAVE, &answer).cutout(ui, room);
        }
    }
}

fn stalactite(painter: &Painter, root: Pos2, length: f32, fill: Color32) {
    let half = Vec2::X * length * 0.22;
    polygon(
        painter,
        [root - half, root + half, root + Vec2::Y * length],
        fill,
    );
}

/// Three prisms, each with a lit face and a dark one.
fn crystals(painter: &Painter, at: Pos2, radius: f32, gem: Color32) {
    glow(painter, at, radius * 1.7, gem.gamma_multiply(0.3));
    let faces = [(-1.0, gem), (1.0, gem.lerp_to_gamma(DARKNESS, 0.3))];
    for (lean, length) in [(-0.5, 1.25), (0.55, 1.1), (0.0, 1.85)] {
        let foot = at + vec2(lean * 0.6, 0.85) * radius;
        for (side, fill) in faces {
            let outline = [(0.0, 0.0), (0.17, 0.0), (0.25, 0.74), (0.0, 1.0)];
            let corner = |(x, y): (f32, f32)| vec2(x * side, -y * length) * radius;
            let corners = outline.map(|it| foot + Rot2::from_angle(lean) * corner(it));
            polygon(painter, corners, fill);
        }
    }
}

fn ammonite(painter: &Painter, at: Pos2, radius: f32, turn: f32, colour: Color32) {
    let coil =
        |share: f32| Vec2::angled(turn + share * 2.6 * TAU) * radius * 9f32.powf(share - 1.0);
    let shares = (0..=48u8).map(|step| f32::from(step) / 48.0);
    painter.line(
        shares.clone().map(|it| at + coil(it)).collect(),
        (2.0, colour),
    );
    for rib in shares.skip(30).step_by(2).map(coil) {
        painter.line_segment([at + rib * 0.45, at + rib], (1.2, colour));
    }
}
