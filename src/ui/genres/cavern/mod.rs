//! A won Cave, seen from the side: a cavern in the rock, lit by a caver's lantern.

mod formations;
mod life;
mod pools;
mod rock;

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Mark, Pos};
use crate::ui::palette::{Palette, rgb};
use crate::ui::scene::{Detail, Entrance, Outline, Point, Scenery, Site, Sketch, centre, ramp};

const CLEAR: Color32 = Color32::TRANSPARENT;
/// The back wall, from beside the lantern to the farthest corner.
const LIGHT: [Color32; 5] = [
    rgb(0xFFFBE3),
    rgb(0xFFE9A3),
    rgb(0xFDCB72),
    rgb(0xF5A55E),
    rgb(0xE2805F),
];
const SHADE: Color32 = rgb(0xB8483F);
/// The rock's edge, which is what the purple loop becomes.
const EDGE: Color32 = rgb(0x7245D6);
const EDGE_LIT: Color32 = rgb(0xA67CFF);
const EDGE_DEEP: Color32 = rgb(0x452C86);

const LETTERING: Palette = Palette {
    soft_ink: rgb(0xCFC5E6),
    ..Palette::DARK
};

pub struct Cavern;

impl Scenery for Cavern {
    fn sketch(&self, site: &Site) -> Sketch {
        let camp = camp(site);
        let lantern = camp.map_or(site.bounds().center(), centre);
        let distances = (site.answer.cells(Mark::Open)).map(|cell| centre(cell).distance(lantern));
        let reach = distances.fold(1.0, f32::max) + 0.6;
        let cuts = [1, 2, 3][site.detail as usize];
        let outline = Outline::new(site, cuts, 0.74, |at, out| wall(site, at, out));
        let mut sketch = Sketch::new(lantern, reach, site.detail.cell());

        rock::surround(&mut sketch, site);
        sketch.entrance = Entrance::Front;
        back_wall(&mut sketch, site, &outline, |at| {
            let mottle = 0.07 * site.chance.swell(at, 1.7);
            ramp(&LIGHT, at.distance(lantern) / reach + mottle)
        });
        formations::grow(&mut sketch, site, camp);
        pools::fill(&mut sketch, site, &outline);
        if site.detail > Detail::Coarse {
            life::add(&mut sketch, site, camp);
        }
        sketch.entrance = Entrance::Front;
        edge(&mut sketch, site, &outline);
        sketch
    }

    fn ground(&self, dark: bool) -> Color32 {
        rgb(if dark { 0x1C162C } else { 0x28203D })
    }

    fn lettering(&self, _: bool) -> &'static Palette {
        &LETTERING
    }
}

/// Where a point on the side of a cell lies on the rough wall.
fn wall(site: &Site, at: Pos2, out: Vec2) -> Pos2 {
    let swell = |key, length| site.chance.with(key).swell(at, length);
    at + out * (0.04 + 0.085 * swell(1, 0.9) + 0.045 * swell(2, 0.21))
}

/// The spot on the floor of `cell` that is `across` from its middle.
fn floor(site: &Site, cell: Pos, across: f32) -> Pos2 {
    wall(site, centre(cell) + vec2(across, 0.5), Vec2::DOWN)
}

/// Where the caver stands: on dry floor, near the middle, and with room overhead if possible.
fn camp(site: &Site) -> Option<Pos> {
    let is_dry = |&cell: &Pos| pools::basin(site, cell).is_none();
    let floors = (site.answer.cells(Mark::Open)).filter(|&cell| site.is_closed(cell, Down));
    let cost = |&cell: &Pos| {
        let walls = [Up, Left, Right].map(|side| f32::from(site.is_closed(cell, side)));
        centre(cell).distance(site.bounds().center()) + walls.iter().sum::<f32>()
    };
    let spots = floors.filter(is_dry);
    let spots = spots.filter(|&cell| site.only_exit(cell).is_none());
    spots.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// The light, and the ledges that step back from the edge into it.
fn back_wall(sketch: &mut Sketch, site: &Site, outline: &Outline, light: impl Fn(Pos2) -> Color32) {
    outline.wash(sketch, |_| [(0.0, EDGE.gamma_multiply(0.5)), (0.36, CLEAR)]);
    outline.fill(sketch, site, light);
    for ledge in 0..site.detail as i32 {
        let shade = |strength| SHADE.gamma_multiply(strength);
        outline.band(sketch, |point| {
            let swell = site.chance.with(10 + ledge).swell(point.at, 0.45);
            let depth = [0.22, 0.1][ledge as usize] * (1.0 + 0.4 * swell - 0.3 * point.out.y);
            [(-depth, shade(0.13)), (0.02, shade(0.22))]
        });
    }
}

/// The rock round the cavern, which covers the roots of all that grows in it.
fn edge(sketch: &mut Sketch, site: &Site, outline: &Outline) {
    let depth = |point: &Point| 0.16 + 0.06 * site.chance.with(3).swell(point.at, 0.27);
    outline.band(sketch, |point| [(0.0, EDGE), (depth(point), EDGE_DEEP)]);
    if site.detail == Detail::Fine {
        let mut chance = site.chance.with(4);
        for [from, to] in outline.loops().flat_map(<[Point]>::array_windows) {
            let behind = |point: &Point, share| point.at + point.out * depth(point) * share;
            let [near, far] = [from, to].map(|end| behind(end, chance.between(0.35, 1.0)));
            let facet = [from.at, to.at, far, near];
            let colour = chance.pick(&[EDGE_LIT, EDGE_DEEP]);
            sketch.polygon(&facet, colour.gamma_multiply(chance.between(0.08, 0.34)));
        }
        outline.band(sketch, |point| {
            // Floors catch the most light.
            let lit = EDGE_LIT.gamma_multiply(0.55 + 0.45 * point.out.y);
            [(0.0, lit), (0.035, lit)]
        });
    }
}
