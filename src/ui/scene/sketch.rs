//! A scene's triangles, measured in cells. Each edge carries a fringe one pixel wide, and each
//! vertex the way that it enters, so one sketch serves any place, size and moment.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy_egui::egui::emath::{TSTransform, easing};
use bevy_egui::egui::{Color32, Mesh, Pos2, Vec2, epaint, vec2};

const CLEAR: Color32 = Color32::TRANSPARENT;
/// The shares of the unfolding between which the front passes the edges of the window. After the
/// second, the ground hides all that is under it.
pub const COVERING: [f32; 2] = [0.5, 0.68];
/// The share that the front takes from the source to the edges of the window.
const SPREAD: f32 = 0.3;

/// How a shape comes into a scene that is unfolding.
#[derive(Clone, Copy)]
pub enum Entrance {
    /// Fades in just behind the front.
    Ground,
    /// Fades in as the front that spreads from the source passes.
    Front,
    /// Grows from a root, behind the front.
    Grow(Pos2),
    /// Travels this far, and comes to rest as the unfolding ends.
    Drift(Vec2),
}

struct Vertex {
    at: Pos2,
    /// In pixels.
    fringe: Vec2,
    colour: Color32,
    /// Where it starts, from `at`.
    start: Vec2,
    /// The shares of the unfolding at which it starts and arrives.
    times: [f32; 2],
}

pub struct Sketch {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    /// As last placed. egui has let go of it by the next frame, which can then use it again.
    placed: Arc<Mesh>,
    /// That of whatever is added next.
    pub entrance: Entrance,
    source: Pos2,
    reach: f32,
    /// About how many points a cell will be shown at.
    cell: f32,
}

impl Sketch {
    /// One whose front starts at `source`, and has crossed the board when it has gone `reach`.
    pub fn new(source: Pos2, reach: f32, cell: f32) -> Self {
        Self {
            vertices: Vec::new(),
            indices: Vec::new(),
            placed: Arc::default(),
            entrance: Entrance::Ground,
            source,
            reach,
            cell,
        }
    }

    /// As it is `share` of the way through unfolding. `pixel` is a pixel's size in points.
    pub fn mesh(&mut self, to_screen: TSTransform, pixel: f32, share: f32) -> Arc<Mesh> {
        let place = |vertex: &Vertex| {
            let (mut at, mut colour, [from, to]) = (vertex.at, vertex.colour, vertex.times);
            if share <= from {
                (at, colour) = (at + vertex.start, CLEAR);
            } else if share < to {
                let done = (share - from) / (to - from);
                at += vertex.start * (1.0 - easing::quadratic_out(done));
                let moves = vertex.start != Vec2::ZERO;
                colour = colour.gamma_multiply(if moves { (done * 4.0).min(1.0) } else { done });
            }
            epaint::Vertex::untextured(to_screen * at + vertex.fringe * pixel, colour)
        };
        let mesh = Arc::make_mut(&mut self.placed);
        mesh.indices.append(&mut std::mem::take(&mut self.indices));
        mesh.vertices.clear();
        mesh.vertices.extend(self.vertices.iter().map(place));
        self.placed.clone()
    }

    /// A corner for [`Self::triangle`], whose edges are hard.
    pub fn vertex(&mut self, at: Pos2, colour: Color32) -> u32 {
        self.fringed(at, Vec2::ZERO, colour)
    }

    pub fn triangle(&mut self, corners: [u32; 3]) {
        self.indices.extend(corners);
    }

    /// A shape whose every corner can be seen from its middle.
    pub fn polygon(&mut self, corners: &[Pos2], colour: Color32) {
        self.shaded_polygon(corners, |_| colour);
    }

    pub fn shaded_polygon(&mut self, corners: &[Pos2], colour: impl Fn(Pos2) -> Color32) {
        let count = corners.len();
        let sum = corners
            .iter()
            .fold(Vec2::ZERO, |sum, it| sum + it.to_vec2());
        let middle = (sum / count as f32).to_pos2();
        let normal = |index: usize| {
            let (from, to) = (corners[index % count], corners[(index + 1) % count]);
            let normal = (to - from).normalized().rot90();
            normal * normal.dot(from - middle).signum()
        };
        let rim = corners.iter().enumerate().map(|(index, &at)| {
            let mean = (normal(index + count - 1) + normal(index)) / 2.0;
            // A mitre, cut short at a sharp point.
            let out = mean / mean.length_sq().max(0.25) / 2.0;
            [(at, -out, colour(at)), (at, out, CLEAR)]
        });
        self.fan((middle, colour(middle)), rim);
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        self.ellipse(centre, Vec2::splat(radius), colour);
    }

    pub fn ellipse(&mut self, centre: Pos2, radii: Vec2, colour: Color32) {
        let rim = self.spokes((radii.x * radii.y).sqrt()).map(|spoke| {
            let (at, out) = (centre + spoke * radii, (spoke / radii).normalized() / 2.0);
            [(at, -out, colour), (at, out, CLEAR)]
        });
        self.fan((centre, colour), rim);
    }

    /// A light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let rings = [(0.3, 0.62), (0.62, 0.2), (1.0, 0.0)];
        let rim = self.spokes(radius / 2.0).map(|spoke| {
            rings.map(|(share, strength)| {
                let at = centre + spoke * radius * share;
                (at, Vec2::ZERO, colour.gamma_multiply(strength))
            })
        });
        self.fan((centre, colour), rim);
    }

    /// A strip through pairs of points, one on either side of it.
    pub fn band(&mut self, rungs: impl IntoIterator<Item = [(Pos2, Color32); 2]>) {
        self.strip(rungs.into_iter().map(|[(a, a_colour), (b, b_colour)]| {
            let out = (b - a).normalized() / 2.0;
            [
                (a, -out, CLEAR),
                (a, out, a_colour),
                (b, -out, b_colour),
                (b, out, CLEAR),
            ]
        }));
    }

    /// A strip with no fringe, for sides that are clear or that something else covers.
    pub fn wash(&mut self, rungs: impl IntoIterator<Item = [(Pos2, Color32); 2]>) {
        let bare = |(at, colour)| (at, Vec2::ZERO, colour);
        self.strip(rungs.into_iter().map(|rung| rung.map(bare)));
    }

    /// A line along `path`, which is given the share of the way, and tapers at both ends.
    pub fn stroke(&mut self, steps: u8, width: f32, colour: Color32, path: impl Fn(f32) -> Pos2) {
        self.band((0..=steps).map(|step| {
            let share = f32::from(step) / f32::from(steps);
            let across = (path(share + 0.01) - path(share - 0.01)).normalized();
            let body = (4.0 * share * (1.0 - share)).sqrt();
            let half = across.rot90() * width * (0.1 + 0.4 * body);
            let colour = colour.gamma_multiply(0.3 + 0.7 * body);
            [(path(share) - half, colour), (path(share) + half, colour)]
        }));
    }

    /// A star with four points.
    pub fn glint(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        let corner = |index: usize| {
            let reach = if index.is_multiple_of(2) { 1.0 } else { 0.27 };
            centre + Vec2::angled(index as f32 * TAU / 8.0) * radius * reach
        };
        self.polygon(&std::array::from_fn::<_, 8, _>(corner), colour);
    }

    /// As many directions as make a circle of this radius look round.
    fn spokes(&self, radius: f32) -> impl Iterator<Item = Vec2> + use<> {
        let count = (4.2 * (radius * self.cell).sqrt()).clamp(6.0, 28.0) as u8;
        (0..count).map(move |index| Vec2::angled(f32::from(index) / f32::from(count) * TAU))
    }

    fn fan<const N: usize>(
        &mut self,
        (middle, colour): (Pos2, Color32),
        rim: impl Iterator<Item = [(Pos2, Vec2, Color32); N]>,
    ) {
        let hub = self.vertex(middle, colour);
        self.strip(rim);
        let (first, last) = (hub + 1, (self.vertices.len() - N) as u32);
        self.join(last, first, N);
        let mut before = last;
        for spoke in (first..=last).step_by(N) {
            self.triangle([hub, before, spoke]);
            before = spoke;
        }
    }

    fn strip<const N: usize>(&mut self, rungs: impl Iterator<Item = [(Pos2, Vec2, Color32); N]>) {
        let mut before = None;
        for rung in rungs {
            let first = rung.map(|(at, fringe, colour)| self.fringed(at, fringe, colour))[0];
            if let Some(before) = before.replace(first) {
                self.join(before, first, N);
            }
        }
    }

    /// Fills between the two rungs of `count` vertices that begin at `a` and `b`.
    fn join(&mut self, a: u32, b: u32, count: usize) {
        for (a, b) in (a..).zip(b..).take(count - 1) {
            self.indices.extend([a, a + 1, b, b, a + 1, b + 1]);
        }
    }

    fn fringed(&mut self, at: Pos2, fringe: Vec2, colour: Color32) -> u32 {
        // It gathers speed.
        let delay = |at: Pos2| {
            SPREAD
                * (at.distance(self.source) / self.reach / 2.6)
                    .min(1.0)
                    .sqrt()
        };
        let (start, times) = match self.entrance {
            Entrance::Ground => (
                Vec2::ZERO,
                [0.3, COVERING[1] - SPREAD].map(|time| time + delay(at)),
            ),
            Entrance::Front => (Vec2::ZERO, [0.25, 0.34].map(|time| time + delay(at))),
            Entrance::Grow(root) => (root - at, [0.48, 0.7].map(|time| time + delay(root))),
            Entrance::Drift(way) => (-way, [0.38 + delay(at), 1.0]),
        };
        self.vertices.push(Vertex {
            at,
            fringe,
            colour,
            start,
            times,
        });
        self.vertices.len() as u32 - 1
    }
}

/// The colour `share` of the way along a row of evenly spaced ones.
pub fn ramp(stops: &[Color32], share: f32) -> Color32 {
    let along = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let index = (along as usize).min(stops.len() - 2);
    stops[index].lerp_to_gamma(stops[index + 1], along - index as f32)
}

/// Points given as `(right, up)` in a frame that stands on `foot`, where `up` is one unit long.
pub fn standing<const N: usize>(foot: Pos2, up: Vec2, points: [(f32, f32); N]) -> [Pos2; N] {
    points.map(|(x, y)| foot + vec2(-up.y, up.x) * x + up * y)
}
