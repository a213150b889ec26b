//! Creek's journey follows a river from its spring to the sea.

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{
    Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, Ui, Vec2, lerp, pos2, vec2,
};

use super::{MapLook, Place};
use crate::ui::genres::creek::CreekLook;
use crate::ui::palette::rgb;
use crate::ui::scene::Chance;
use crate::ui::widgets::shapes::{band, layer, pebble, polygon, wave};

const SAND: Color32 = rgb(0xF3E6BE);
const LEAF: Color32 = rgb(0x2F7D46);
const FOAM: Color32 = rgb(0xE3F5FF);

impl MapLook for CreekLook {
    fn grounds(&self) -> &'static [[u32; 2]] {
        &[
            [0xC5DDC4, 0x5B7CFA], // high pasture
            [0x9CC9A0, 0xFFFFFF], // pinewood
            [0xC9BBD9, 0xA855C7], // heath
            [0xB0D784, 0xFFE14D], // meadow
            [0x86BF78, 0xFF8FA3], // forest
            [0xDDB48F, 0xE8590C], // gorge
            [0xC6DC8E, 0xFFFFFF], // birches
            [0x8CC79A, 0xFFD43B], // glade
            [0xE5B96B, 0xD9480F], // beeches in autumn
            [0x9FCD7B, 0xFFC2D6], // orchard
            [0xE6D37F, 0xE03131], // wheat
            [0xD8BBCB, 0x7950F2], // lavender
            [0x93C98B, 0xFFF3BF], // water meadow
            [0xB0BF7F, 0xFCC419], // marsh
            [0x9FCBB5, 0xF783AC], // saltings
            [0xEBD7A4, 0xFF7A59], // sand
        ]
    }

    /// Squared, or such pale colours would darken to grey.
    fn by_night(&self, ground: Color32) -> Color32 {
        ground * ground * rgb(0x58647E)
    }

    fn beacon(&self) -> Color32 {
        rgb(0xFFD95E)
    }

    fn lushness(&self) -> f32 {
        0.65
    }

    /// Snowy peaks, and a pool at their foot.
    fn paint_start(&self, place: &Place, rect: Rect, start: Pos2) {
        let (painter, sky) = (place.painter, place.sky());
        let air = rect.with_max_y(start.y - 8.0);
        sky.paint(painter, air, air.lerp_inside([0.82, 0.3]), 16.0);
        let mut chance = Chance::keyed(3);
        for (rock, tallest) in [(0xB4BFD4, 0.92), (0x8797B5, 0.66)] {
            for step in 0..=(rect.width() / 105.0) as usize {
                let [shift, tall] = chance.shares();
                let foot = pos2(
                    rect.left() + 105.0 * (step as f32 + shift * 0.7),
                    air.bottom(),
                );
                mountain(
                    place,
                    foot,
                    air.height() * tallest * (0.6 + 0.4 * tall),
                    rgb(rock),
                );
            }
        }
        let pasture = rect.with_min_y(air.bottom() - 12.0);
        layer(painter, pasture, 7.0, 1.0, [place.colours.ground; 2]);
        let pool = start - Vec2::Y * 6.0;
        for (rim, fill) in [(4.0, lit(place, SAND)), (0.0, sky.water)] {
            painter.add(Shape::ellipse_filled(
                pool,
                vec2(34.0 + rim, 13.0 + rim),
                fill,
            ));
        }
        painter.add(Shape::ellipse_stroke(pool, vec2(15.0, 5.0), (1.3, FOAM)));
    }

    /// The river fans out into the sea.
    fn paint_end(&self, place: &Place, rect: Rect, end: Pos2) {
        let (painter, water, shore) = (place.painter, place.sky().water, end.y + 84.0);
        layer(
            painter,
            rect.with_min_y(shore - 16.0),
            7.0,
            4.0,
            [lit(place, SAND); 2],
        );
        for (rim, colour) in [(7.0, lit(place, SAND)), (0.0, water)] {
            let stem = end.y - 10.0 + rim..=end.y + 18.0;
            painter.vline(end.x, stem, (river_width(place) + rim, colour));
            for (reach, width) in [
                (-135.0, 9.0),
                (-62.0, 14.0),
                (4.0, 17.0),
                (70.0, 12.0),
                (140.0, 9.0),
            ] {
                let mouth = pos2(end.x + reach, shore + 10.0);
                let fork = end + Vec2::X * reach / 20.0;
                let bends = [fork, fork + Vec2::Y * 60.0, mouth - Vec2::Y * 50.0, mouth];
                painter.add(curve(bends, (width + rim, colour).into()));
            }
        }
        let deep = water.lerp_to_gamma(rgb(0x123F7A), 0.6);
        layer(painter, rect.with_min_y(shore), 6.0, 4.0, [water, deep]);
        let mut chance = Chance::keyed(4);
        for _ in 0..(rect.width() / 30.0) as usize {
            let at = rect
                .with_min_y(shore + 16.0)
                .lerp_inside(chance.shares::<2>());
            painter.hline(at.x..=at.x + 14.0, at.y, (1.5, FOAM.gamma_multiply(0.5)));
        }
    }

    /// A river that widens. It runs full as far as the player has come, and beyond that trickles.
    fn paint_trail(&self, place: &Place, points: &[Pos2], is_travelled: bool) {
        let line = |width: f32, colour| place.painter.line(points.to_vec(), (width, colour));
        let (width, water) = (river_width(place), place.sky().water);
        line(
            width + 7.0,
            lit(place, SAND).lerp_to_gamma(place.colours.ground, 0.25),
        );
        line(if is_travelled { width } else { width * 0.35 }, water);
        if is_travelled {
            let foam = (1.5, FOAM.gamma_multiply(0.8));
            place
                .painter
                .extend(Shape::dashed_line(points, foam, 7.0, 15.0));
        }
    }

    /// A tuft of grass, or a flower.
    fn paint_grain(&self, place: &Place, at: Pos2, chance: &mut Chance) {
        if chance.happens(0.25) {
            for offset in [vec2(0.0, 0.0), vec2(6.0, 3.0), vec2(-2.0, 6.0)] {
                let petal = place.colours.gem.gamma_multiply(0.7);
                place.painter.circle_filled(at + offset, 1.8, petal);
            }
        } else {
            let blade = (1.3, place.colours.ink.gamma_multiply(0.13));
            for lean in [-1.0, 0.0, 1.0] {
                let foot = at + Vec2::X * lean * 2.0;
                place
                    .painter
                    .line_segment([foot, foot + vec2(lean * 2.0, lean.abs() - 6.0)], blade);
            }
        }
    }

    /// Pines in the hills, then broad trees, then reeds.
    fn paint_ornament(&self, place: &Place, at: Pos2, radius: f32, chance: &mut Chance) {
        let [kind, shade] = chance.shares();
        let green = LEAF.lerp_to_gamma(rgb(0x62A844), shade);
        let leaf = lit(place, green).lerp_to_gamma(place.colours.ground, 0.15);
        let shadow = Color32::BLACK.gamma_multiply(0.13);
        pebble(
            place.painter,
            at + vec2(0.1, 0.85) * radius,
            vec2(0.65, 0.2) * radius,
            0.0,
            shadow,
        );
        match place.depth + 0.3 * (kind - 0.5) {
            ..0.22 => pine(place, at, radius, leaf),
            ..0.85 => tree(place, at, radius, leaf, shade < 0.4),
            _ => reeds(place, at, radius, leaf),
        }
    }

    /// A water lily.
    fn paint_prize(&self, place: &Place, at: Pos2, radius: f32) {
        let painter = place.painter;
        painter.circle_filled(at, radius * 1.05, place.sky().water);
        painter.circle_filled(at + Vec2::splat(radius * 0.1), radius * 0.76, LEAF);
        for (turn, reach, petal) in [(0.0, 0.42, place.colours.gem), (0.52, 0.26, Color32::WHITE)] {
            for angle in (0..6u8).map(|index| turn + f32::from(index) * 60f32.to_radians()) {
                let centre = at + Vec2::angled(angle) * radius * reach;
                pebble(
                    painter,
                    centre,
                    vec2(0.8, 0.42) * radius * reach,
                    angle,
                    petal,
                );
            }
        }
        painter.circle_filled(at, radius * 0.14, rgb(0xFFC83D));
    }

    /// A stream that crosses the grass, and sinks to a pool in the rock.
    fn paint_on_home(&self, _: &Ui, place: &Place, rock: Rect) {
        let (painter, water) = (place.painter, place.sky().water);
        let (pool, unit) = (rock.lerp_inside([0.78, 0.7]), rock.height() / 70.0);
        let hollow = |radii: Vec2, drop: f32, fill| {
            let centre = pool + Vec2::Y * drop * unit;
            painter.add(Shape::ellipse_filled(centre, radii * unit, fill))
        };
        hollow(vec2(38.0, 16.0), -4.0, rgb(0x211A33));
        hollow(vec2(31.0, 7.0), 3.0, water);
        let height = |x: f32| rock.top() - (6.0 - 2.0 * wave((x - pool.x) * 2.0, 0.0)) * unit;
        let brink = pos2(pool.x + 16.0 * unit, height(pool.x + 16.0 * unit));
        let upstream = Rangef::new(brink.x - 1.0, painter.clip_rect().right());
        band(painter, upstream, 6.0, [water; 2], |x| {
            [-3.5, 3.5].map(|bank| height(x) + bank * unit)
        });
        let fall = [
            brink,
            brink - Vec2::X * 18.0 * unit,
            pool - Vec2::Y * 40.0 * unit,
            pool + Vec2::Y * 3.0,
        ];
        painter.add(curve(fall, (7.0 * unit, water).into()));
        let foam = Stroke::new(1.3, FOAM.gamma_multiply(0.8));
        let spray = curve(fall, foam).flatten(Some(0.2));
        painter.extend(Shape::dashed_line(&spray, foam, 7.0, 6.0));
        for (across, radius) in [(-6.0, 2.6), (0.0, 3.6), (6.0, 2.4)] {
            painter.circle_filled(pool + vec2(across, 1.0) * unit, radius * unit, FOAM);
        }
        for (along, size) in [(0.1, 13.0), (0.16, 10.0), (0.6, 11.0)] {
            let at = rock.lerp_inside([along, -0.08]) - Vec2::Y * size * unit;
            tree(place, at, size * unit, lit(place, LEAF), false);
        }
    }
}

fn river_width(place: &Place) -> f32 {
    lerp(9.0..=24.0, place.depth)
}

/// A daytime colour, as the theme's light shows it.
fn lit(place: &Place, colour: Color32) -> Color32 {
    if place.colours.palette.is_dark {
        colour * rgb(0x7D8CA3)
    } else {
        colour
    }
}

fn curve(points: [Pos2; 4], stroke: Stroke) -> CubicBezierShape {
    CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke)
}

fn cone(painter: &Painter, tip: Pos2, size: Vec2, fill: Color32) {
    let [left, middle, right] = [-1.0, 0.15, 1.0].map(|side| tip + size * vec2(side, 1.0));
    polygon(painter, [tip, right, left], fill);
    polygon(
        painter,
        [tip, right, middle],
        Color32::BLACK.gamma_multiply(0.12),
    );
}

fn mountain(place: &Place, foot: Pos2, height: f32, rock: Color32) {
    let (tip, size) = (foot - Vec2::Y * height, vec2(0.95, 1.0) * height);
    cone(place.painter, tip, size, lit(place, rock));
    cone(place.painter, tip, size * 0.3, lit(place, Color32::WHITE));
}

fn trunk(place: &Place, at: Pos2, radius: f32) {
    let bark = (radius * 0.2, lit(place, rgb(0x7A5638)));
    place.painter.vline(at.x, at.y..=at.y + radius * 0.9, bark);
}

fn pine(place: &Place, at: Pos2, radius: f32, leaf: Color32) {
    trunk(place, at, radius);
    for (top, half) in [(-0.35, 0.62), (-0.72, 0.5), (-1.05, 0.36)] {
        let size = vec2(half, half * 1.6) * radius;
        cone(place.painter, at + Vec2::Y * top * radius, size, leaf);
    }
}

fn tree(place: &Place, at: Pos2, radius: f32, leaf: Color32, has_fruit: bool) {
    trunk(place, at, radius);
    let disc = |x: f32, y: f32, size: f32, fill| {
        place
            .painter
            .circle_filled(at + vec2(x, y) * radius, size * radius, fill);
    };
    disc(0.34, 0.02, 0.46, leaf.lerp_to_gamma(Color32::BLACK, 0.12));
    disc(-0.34, 0.02, 0.46, leaf);
    disc(0.0, -0.36, 0.56, leaf);
    disc(-0.14, -0.48, 0.3, leaf.lerp_to_gamma(Color32::WHITE, 0.14));
    for (x, y) in [(-0.4, 0.05), (0.2, -0.45), (0.38, 0.1)]
        .into_iter()
        .filter(|_| has_fruit)
    {
        disc(x, y, 0.09, place.colours.gem);
    }
}

fn reeds(place: &Place, at: Pos2, radius: f32, leaf: Color32) {
    for (lean, height) in [(-0.35, 1.2), (0.05, 1.6), (0.4, 1.05)] {
        let foot = at + vec2(lean * 0.5, 0.85) * radius;
        let tip = foot + vec2(lean, -height) * radius;
        place.painter.line_segment([foot, tip], (1.8, leaf));
        let (head, tilt) = (lit(place, rgb(0x7A5638)), (tip - foot).angle());
        pebble(
            place.painter,
            tip.lerp(foot, 0.14),
            vec2(0.24, 0.09) * radius,
            tilt,
            head,
        );
    }
}
