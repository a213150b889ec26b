//! What is on the water: ripples, lilies in the dead ends, a bridge and a boat.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::water::from_middle;
use super::{Course, colours};

use crate::engine::{Direction, Mark, Pos};
use crate::ui::scene::{Chance, Detail, Entrance, Site, Sketch, centre, standing};

pub fn furnish(sketch: &mut Sketch, site: &Site, course: &Course) {
    let water = || site.answer.cells(Mark::Open);
    let banks = |cell| Direction::ALL.map(|side| usize::from(site.is_closed(cell, side)));
    let free =
        water().filter(|&cell| Some(cell) != course.crossing && site.only_exit(cell).is_none());
    let mooring =
        free.min_by_key(|cell| (banks(*cell).iter().sum::<usize>(), from_middle(site, *cell)));

    for cell in water().filter(|_| site.detail > Detail::Coarse) {
        let mut chance = site.chance.with(10).at(cell);
        if site.only_exit(cell).is_some() && !course.has_brook_near(site, centre(cell), 0.0) {
            lilies(sketch, site, centre(cell), &mut chance);
        } else if Some(cell) != mooring {
            ripples(sketch, site, course, cell, &mut chance);
        }
    }
    if let Some(cell) = mooring.filter(|_| site.detail > Detail::Coarse) {
        boat(sketch, site, centre(cell), course.flow(cell));
    }
    if let Some(cell) = course.crossing {
        bridge(sketch, site, centre(cell), course.flow(cell).rot90());
    }
}

/// Streaks that follow the current through a cell, and turn with it into the next.
fn ripples(sketch: &mut Sketch, site: &Site, course: &Course, cell: Pos, chance: &mut Chance) {
    let flow = course.flow(cell);
    let count = if site.detail == Detail::Fine { 3 } else { 1 };
    sketch.entrance = Entrance::Drift(flow * 0.42);
    for lane in [0.0, -0.15, 0.15].into_iter().take(count) {
        let length = chance.between(0.2, 0.5);
        let start = centre(cell) + flow * chance.between(-0.05, 0.3);
        let start = start + flow.rot90() * (lane + chance.between(-0.04, 0.04));
        let foam = colours(site.dark)
            .foam
            .gamma_multiply(chance.between(0.35, 0.85));
        let phase = chance.between(0.0, TAU);
        if chance.happens(0.7) {
            sketch.stroke(2 + 2 * count as u8, 0.032, foam, |share| {
                start + flow * share * length + flow.rot90() * 0.018 * (share * TAU + phase).sin()
            });
        }
    }
}

fn lilies(sketch: &mut Sketch, site: &Site, middle: Pos2, chance: &mut Chance) {
    let colours = colours(site.dark);
    let is_fine = site.detail == Detail::Fine;
    let turn = chance.between(0.0, TAU);
    for (index, radius) in [0.085, 0.11, 0.155].into_iter().enumerate() {
        let at = middle + Vec2::angled(turn + index as f32 * 2.1) * (0.27 - radius);
        let notch = chance.between(0.0, TAU);
        let rim = (0..=12u8)
            .step_by(if is_fine { 1 } else { 2 })
            .map(|step| at + Vec2::angled(notch + f32::from(step) * 0.47) * radius);
        sketch.entrance = Entrance::Grow(at);
        if is_fine {
            sketch.disc(
                at + vec2(0.015, 0.03),
                radius,
                colours.water[2].gamma_multiply(0.5),
            );
        }
        sketch.polygon(
            &Vec::from_iter(rim.chain([at])),
            colours.leaves[0][2 - index % 2],
        );
        if index == 2 && chance.happens(0.75) {
            let petals = if is_fine { 5u8 } else { 0 };
            sketch.disc(at, 0.07, colours.petals[2]);
            for petal in (0..petals).map(|petal| Vec2::angled(f32::from(petal) * TAU / 5.0 + turn))
            {
                let corners = [(0.0, 0.0), (-0.42, 0.55), (0.0, 1.0), (0.42, 0.55)];
                sketch.polygon(&standing(at, petal * 0.11, corners), colours.petals[2]);
            }
            sketch.disc(at, 0.028, colours.petals[1]);
        }
    }
}

fn boat(sketch: &mut Sketch, site: &Site, at: Pos2, flow: Vec2) {
    let colours = colours(site.dark);
    let ahead = (flow + flow.rot90() * 0.3) * 0.34;
    let hull = [
        (0.0, 1.0),
        (0.27, 0.55),
        (0.38, 0.0),
        (0.28, -0.8),
        (-0.28, -0.8),
        (-0.38, 0.0),
        (-0.27, 0.55),
    ];
    sketch.entrance = Entrance::Drift(flow * 0.4);
    for side in [-1.0, 1.0] {
        sketch.stroke(4, 0.035, colours.foam.gamma_multiply(0.8), |share| {
            standing(
                at,
                ahead,
                [(
                    side * (0.3 + 0.5 * share),
                    0.7 - 2.1 * share * share.max(0.6),
                )],
            )[0]
        });
    }
    let shadow = colours.shadow.gamma_multiply(0.3);
    sketch.polygon(&standing(at + vec2(0.025, 0.04), ahead, hull), shadow);
    sketch.polygon(&standing(at, ahead, hull), colours.roof);
    sketch.polygon(&standing(at, ahead * 0.76, hull), colours.sand);
    for thwart in [-0.35, 0.15] {
        let corners = [(-0.29, 0.0), (-0.29, 0.15), (0.29, 0.15), (0.29, 0.0)];
        sketch.polygon(&standing(at + ahead * thwart, ahead, corners), colours.wood);
    }
}

/// `span` is the way from one bank to the other.
fn bridge(sketch: &mut Sketch, site: &Site, at: Pos2, span: Vec2) {
    let colours = colours(site.dark);
    let plank = |sketch: &mut Sketch, at, [from, to]: [f32; 2], half: f32, colour: Color32| {
        let corners = [(-half, from), (-half, to), (half, to), (half, from)];
        sketch.polygon(&standing(at, span, corners), colour);
    };
    sketch.entrance = Entrance::Grow(at);
    let (ends, shadow) = ([-0.66, 0.66], colours.shadow.gamma_multiply(0.3));
    plank(sketch, at + vec2(0.05, 0.08), ends, 0.17, shadow);
    plank(sketch, at, ends, 0.16, colours.wood);
    for index in (0..9u8).filter(|_| site.detail > Detail::Coarse) {
        let from = ends[0] + 0.01 + f32::from(index) * 0.147;
        let tone = colours
            .wood
            .lerp_to_gamma(colours.petals[1], 0.4 + 0.12 * f32::from(index % 2));
        plank(sketch, at, [from, from + 0.125], 0.15, tone);
    }
    for side in [-0.16, 0.16] {
        plank(
            sketch,
            at + span.rot90() * side,
            [-0.7, 0.7],
            0.022,
            colours.wood,
        );
    }
}
