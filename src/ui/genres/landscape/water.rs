//! The water, its shores, and the brooks by which it comes and goes.

use std::collections::VecDeque;

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use super::colours;
use crate::engine::{Direction, Grid, Mark, Pos};
use crate::ui::scene::{Detail, Entrance, Outline, Point, Site, Sketch, centre, ramp, towards};

const CLEAR: Color32 = Color32::TRANSPARENT;

/// The way that the water runs.
pub struct Course {
    spring: Pos,
    /// For each cell of water, the way towards the mouth.
    flow: Grid<Option<Direction>>,
    brooks: Vec<Brook>,
    /// The cell that a bridge spans.
    pub crossing: Option<Pos>,
}

/// Water that runs up or down from a cell to beyond the window.
struct Brook {
    start: Pos2,
    /// 1 for down, and -1 for up.
    way: f32,
    length: f32,
}

impl Course {
    /// It comes in at the top, and leaves at the bottom as far across as it can.
    pub fn new(site: &Site) -> Self {
        let water = || site.answer.cells(Mark::Open);
        let third = site.answer.size().width / 3;
        let spring = water().min_by_key(|cell| (cell.row, cell.col.abs_diff(third)));
        let mouth = water().min_by_key(|cell| (!cell.row, cell.col.abs_diff(2 * third)));
        let mut flow = Grid::filled(site.answer.size(), None);
        let mut queue = VecDeque::from_iter(mouth.map(|cell| (cell, Direction::Down)));
        while let Some((cell, way)) = queue.pop_front() {
            if flow[cell].is_none() {
                flow[cell] = Some(way);
                for (index, side) in Direction::ALL.into_iter().enumerate() {
                    let back = Direction::ALL[(index + 2) % 4];
                    queue.extend(site.open_beside(cell, side).map(|next| (next, back)));
                }
            }
        }
        let brook = |(cell, way): (Option<Pos>, f32)| {
            let (start, window) = (centre(cell?), site.surroundings?);
            let length = (if way > 0.0 {
                window.bottom()
            } else {
                window.top()
            } - start.y)
                .abs();
            Some(Brook { start, way, length })
        };
        Self {
            spring: spring.unwrap_or_default(),
            crossing: crossing(site),
            flow,
            brooks: Vec::from_iter([(spring, -1.0), (mouth, 1.0)].into_iter().filter_map(brook)),
        }
    }

    pub fn spring(&self) -> Pos2 {
        centre(self.spring)
    }

    /// One cell long, or nothing on land.
    pub fn flow(&self, cell: Pos) -> Vec2 {
        self.flow[cell].map_or(Vec2::ZERO, towards)
    }

    /// Whether a brook passes within `clearance` of a spot.
    pub fn has_brook_near(&self, site: &Site, at: Pos2, clearance: f32) -> bool {
        self.brooks.iter().any(|brook| {
            let gone = (at.y - brook.start.y) * brook.way;
            let (middle, half) = brook.section(site, gone);
            gone > -0.1 && (at.x - middle.x).abs() < half + clearance
        })
    }

    pub fn draw(&self, sketch: &mut Sketch, site: &Site) {
        let colours = colours(site.dark);
        let [shallow, plain, _] = colours.water;
        let swell = |key, at, length| site.chance.with(key).swell(at, length);
        let outline = Outline::new(site, [1, 2, 4][site.detail as usize], 0.62, |at, out| {
            at + out * (0.075 * swell(1, at, 0.95) - 0.02)
        });
        let beach = |point: &Point| 0.115 + 0.055 * swell(2, point.at, 0.8);
        let is_coarse = site.detail == Detail::Coarse;
        sketch.entrance = Entrance::Front;
        if !is_coarse {
            let damp = colours.shadow.gamma_multiply(0.24);
            outline.wash(sketch, |_| [(0.0, damp), (0.36, CLEAR)]);
        }
        if site.detail == Detail::Fine {
            // A bank shows its face where it looks towards the viewer.
            outline.band(sketch, |point| {
                let face = beach(point) - 0.01 - 0.07 * point.out.y;
                [(0.0, colours.earth), (face.max(0.02), colours.earth)]
            });
        }
        for brook in &self.brooks {
            brook.band(sketch, site, 1.0, 0.09, |_| colours.sand);
        }
        outline.band(sketch, |point| {
            [(-0.05, colours.sand), (beach(point), colours.sand)]
        });
        outline.fill(sketch, site, |at| {
            ramp(&colours.water[1..], depth(site, at))
        });
        if is_coarse {
            outline.band(sketch, |_| [(-0.2, CLEAR), (0.02, shallow)]);
        } else {
            outline.band(sketch, |point| {
                let shelf = 0.19 + 0.07 * swell(3, point.at, 0.7);
                [(-shelf, shallow.gamma_multiply(0.3)), (0.015, shallow)]
            });
        }
        if site.detail == Detail::Fine {
            outline.band(sketch, |point| {
                let strength = (0.55 + 0.9 * swell(4, point.at, 0.5)).clamp(0.0, 0.9);
                [-0.02, 0.012].map(|out| (out, colours.foam.gamma_multiply(strength)))
            });
        }
        for brook in &self.brooks {
            sketch.entrance = Entrance::Front;
            let joined = |from: f32, gone: f32| ((gone - from) / 0.2).clamp(0.0, 1.0);
            let edge = shallow.lerp_to_gamma(plain, 0.3);
            brook.band(sketch, site, 1.0, 0.0, |gone| {
                edge.gamma_multiply(joined(0.25, gone))
            });
            for share in [0.72, 0.5] {
                brook.band(sketch, site, share, 0.0, |gone| {
                    plain.gamma_multiply(0.7 * joined(0.05, gone))
                });
            }
            brook.ripples(sketch, site);
        }
    }
}

impl Brook {
    /// Its middle and half its width, `gone` from the centre of its cell.
    fn section(&self, site: &Site, gone: f32) -> (Pos2, f32) {
        let (scale, free) = (site.scale(), ((gone - 0.5) / 1.6).clamp(0.0, 1.0));
        let free = free * free * (3.0 - 2.0 * free);
        let phase = site.chance.with(self.way as i32).between(0.0, 6.0);
        let bend = (gone * 1.5 / scale + phase).sin() * 0.42 * scale * free;
        let flare = 0.1 * (1.0 - (gone - 0.4) / 0.4).clamp(0.0, 1.0).powi(2);
        let half = 0.16 + flare + free * (0.07 + 0.04 * self.way) * scale;
        (self.start + vec2(bend, gone * self.way), half)
    }

    /// `share` of its width, and `more` on either side.
    fn band(
        &self,
        sketch: &mut Sketch,
        site: &Site,
        share: f32,
        more: f32,
        colour: impl Fn(f32) -> Color32,
    ) {
        let next = |gone: &f32| {
            Some(
                gone + if *gone < 1.0 {
                    0.08
                } else {
                    0.12 * site.scale()
                },
            )
        };
        let stops = std::iter::successors(Some(0.0), next);
        sketch.band(stops.take_while(|&gone| gone < self.length).map(|gone| {
            let (middle, half) = self.section(site, gone);
            let across = (self.section(site, gone + 0.01).0 - middle)
                .normalized()
                .rot90();
            [-1.0, 1.0].map(|side| (middle + across * side * (half * share + more), colour(gone)))
        }));
    }

    fn ripples(&self, sketch: &mut Sketch, site: &Site) {
        let (scale, foam) = (site.scale(), colours(site.dark).foam.gamma_multiply(0.75));
        sketch.entrance = Entrance::Drift(vec2(0.0, 0.15));
        for index in 1..(self.length / scale / 0.6) as i32 {
            let mut chance = site.chance.with(5).with(index);
            let (from, side) = (index as f32 * 0.6 * scale, chance.between(-0.45, 0.45));
            sketch.stroke(4, 0.03 * scale, foam, |share| {
                let (middle, half) = self.section(site, from + share * 0.32 * scale);
                middle + vec2(side * half, 0.0)
            });
        }
    }
}

/// The narrows nearest the middle.
fn crossing(site: &Site) -> Option<Pos> {
    let is_narrow = |&cell: &Pos| {
        let banks = Direction::ALL.map(|side| site.is_closed(cell, side));
        matches!(
            banks,
            [true, false, true, false] | [false, true, false, true]
        )
    };
    let narrows = site.answer.cells(Mark::Open).filter(is_narrow);
    let inland = narrows.filter(|&cell| !site.answer.size().on_border(cell));
    inland.min_by_key(|&cell| from_middle(site, cell))
}

/// In half cells.
pub fn from_middle(site: &Site, cell: Pos) -> usize {
    let size = site.answer.size();
    Pos::new(2 * cell.row + 1, 2 * cell.col + 1).distance(Pos::new(size.height, size.width))
}

/// From 0 in a channel to 1 in the middle of a lake: how much of the ground near a spot is water.
fn depth(site: &Site, at: Pos2) -> f32 {
    const REACH: f32 = 1.7;
    let near = |at: f32| (at - REACH).max(0.0) as usize..=(at + REACH) as usize;
    let cells = near(at.y).flat_map(|row| near(at.x).map(move |col| Pos::new(row, col)));
    let water =
        cells.filter(|&cell| site.answer.size().contains(cell) && site.answer[cell] == Mark::Open);
    let weight = |cell| (1.0 - centre(cell).distance(at) / REACH).max(0.0);
    (water.map(weight).sum::<f32>() - 1.4) / 1.5
}
