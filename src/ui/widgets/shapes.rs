//! Shapes for scenery that egui lacks: bands with a wavy edge, and soft light.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rangef, Rect, Shape, Stroke, Vec2, pos2};

/// A line that rises and falls between -1 and 1, differently for each `seed`.
pub fn wave(x: f32, seed: f32) -> f32 {
    0.62 * (x / 83.0 + seed * 2.4).sin() + 0.38 * (x / 37.0 + seed * 5.3).sin()
}

/// Fills the columns of `across` between the heights that `span` gives for each, fading from the
/// first colour at the top to the second. The columns are about `step` apart.
pub fn band(
    painter: &Painter,
    across: Rangef,
    step: f32,
    [upper, lower]: [Color32; 2],
    span: impl Fn(f32) -> [f32; 2],
) {
    let (count, pixel) = (
        (across.span() / step).ceil().max(1.0),
        painter.pixels_per_point().recip(),
    );
    let columns = (0..=count as u32).map(|index| across.min + across.span() * index as f32 / count);
    let mut mesh = Mesh::default();
    for x in columns {
        let ([top, bottom], first) = (span(x), mesh.vertices.len() as u32);
        // A clear rim, one pixel wide whatever the slope, smooths each edge.
        let beside = span(x + 1.0);
        let rim = |rise: f32| Vec2::new(rise, -1.0).normalized() * pixel;
        mesh.colored_vertex(pos2(x, top) + rim(beside[0] - top), Color32::TRANSPARENT);
        mesh.colored_vertex(pos2(x, top), upper);
        mesh.colored_vertex(pos2(x, bottom), lower);
        mesh.colored_vertex(
            pos2(x, bottom) - rim(beside[1] - bottom),
            Color32::TRANSPARENT,
        );
        for here in (first..first + 3).filter(|_| first > 0) {
            mesh.add_triangle(here - 4, here, here + 1);
            mesh.add_triangle(here - 4, here + 1, here - 3);
        }
    }
    painter.add(mesh);
}

/// Fills `rect` up to an edge that strays as far as `swell` from its top.
pub fn layer(painter: &Painter, rect: Rect, swell: f32, seed: f32, colours: [Color32; 2]) {
    band(painter, rect.x_range(), 10.0, colours, |x| {
        [rect.top() + swell * wave(x, seed), rect.bottom()]
    });
}

/// Light that fades from `colour` at the centre to nothing at `radius`.
pub fn glow(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    const SPOKES: u32 = 24;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for spoke in 0..SPOKES {
        let reach = Vec2::angled(TAU * spoke as f32 / SPOKES as f32) * radius;
        mesh.colored_vertex(centre + reach * 0.55, colour.gamma_multiply(0.36));
        mesh.colored_vertex(centre + reach, Color32::TRANSPARENT);
        let (here, next) = (1 + 2 * spoke, 1 + 2 * ((spoke + 1) % SPOKES));
        mesh.add_triangle(0, here, next);
        mesh.add_triangle(here, here + 1, next + 1);
        mesh.add_triangle(here, next + 1, next);
    }
    painter.add(mesh);
}

pub fn polygon(painter: &Painter, corners: impl IntoIterator<Item = Pos2>, fill: Color32) {
    let corners = Vec::from_iter(corners);
    painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
}

/// An ellipse of few corners, for the many small things that lie about.
pub fn pebble(painter: &Painter, centre: Pos2, radii: Vec2, tilt: f32, fill: Color32) {
    let (along, across) = (Vec2::angled(tilt), Vec2::angled(tilt + TAU / 4.0));
    let turns = (0..12u8).map(|corner| Vec2::angled(TAU * f32::from(corner) / 12.0) * radii);
    polygon(
        painter,
        turns.map(|at| centre + along * at.x + across * at.y),
        fill,
    );
}
