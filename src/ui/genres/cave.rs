//! Cave: pale rooms in dark rock, with a purple line between them.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Color32, Pos2, Rect, Vec2, vec2};

use super::cavern::Cavern;
use super::{GenreLook, RulePicture};
use crate::engine::genres::cave::rules::Sight;
use crate::engine::grid::boundary::{edges, paths};
use crate::engine::{Board, Genre, Mark, Pos, Rung};
use crate::text::say;
use crate::ui::painter::{BoardLook, BoardPainter, Growth};
use crate::ui::palette::{Terrain, rgb};
use crate::ui::scene::Scenery;

const LIGHT: Terrain = Terrain {
    blank: rgb(0xD3CDC3),
    shaded: rgb(0x3A3345),
    open: rgb(0xFFF5D6),
    lit: [rgb(0xC3B6D6), rgb(0x45287F), rgb(0xFFDE7A)],
    glyph: rgb(0xB48C2C),
    number: rgb(0x211C2B),
    finished_number: rgb(0x7A6E4E),
    dimmed_number: rgb(0x6B6478),
    number_ground: rgb(0xFFF5D6),
    finished_ground: rgb(0xFFF5D6),
    dimmed_ground: rgb(0xFBF4DE),
    accent: rgb(0x7433E6),
};

const DARK: Terrain = Terrain {
    blank: rgb(0x504A60),
    shaded: rgb(0x0B0910),
    open: rgb(0xDDCB9C),
    lit: [rgb(0x71669A), rgb(0x311580), rgb(0xFFDE7A)],
    glyph: rgb(0x86682A),
    number: rgb(0x17131F),
    finished_number: rgb(0x605436),
    dimmed_number: rgb(0x0B0910),
    number_ground: rgb(0xDDCB9C),
    finished_ground: rgb(0xDDCB9C),
    dimmed_ground: rgb(0x897E67),
    accent: rgb(0xB69CFF),
};

pub struct CaveLook;

impl GenreLook for CaveLook {
    fn motto(&self) -> String {
        say!("cave-motto")
    }

    fn scenery(&self) -> &'static dyn Scenery {
        &Cavern
    }

    fn emblem(&self) -> &'static str {
        "#..##..#/...#..../.#...##./.##..#../###.###."
    }

    fn rules(&self) -> Vec<RulePicture> {
        vec![
            RulePicture {
                title: say!("cave-rule-sight-title"),
                text: say!("cave-rule-sight"),
                board: "#.##/...#/#.../##.#",
                number: Some(Pos::new(1, 1)),
            },
            RulePicture {
                title: say!("cave-rule-one-piece-title"),
                text: say!("cave-rule-one-piece"),
                board: "..#./..##/#.../#..#",
                number: None,
            },
            RulePicture {
                title: say!("cave-rule-walls-title"),
                text: say!("cave-rule-walls"),
                board: "...#/.#.#/..../##.#",
                number: None,
            },
        ]
    }

    fn gestures(&self) -> Vec<[String; 2]> {
        vec![
            [say!("cave-gesture-tap-title"), say!("cave-gesture-tap")],
            [
                say!("cave-gesture-number-title"),
                say!("cave-gesture-number"),
            ],
            [
                say!("cave-gesture-corral-title"),
                say!("cave-gesture-corral"),
            ],
        ]
    }

    fn medium_rung(&self) -> Rung {
        Rung::Checker
    }
}

impl BoardLook for CaveLook {
    fn genre(&self) -> Genre {
        Genre::CAVE
    }

    fn terrain(&self, dark: bool) -> &'static Terrain {
        if dark { &DARK } else { &LIGHT }
    }

    fn glyph(&self, painter: &BoardPainter, centre: Pos2, side: f32) {
        let (radius, colour) = ((side * 0.06).clamp(1.3, 4.5), painter.terrain.glyph);
        painter.painter.circle_filled(centre, radius, colour);
    }

    fn clue_size(&self, painter: &BoardPainter) -> (f32, f32) {
        let height = painter.weight(0.56, 0.0, 12.0).max(painter.cell * 0.48);
        (painter.cell * 0.41, height)
    }

    fn boundary(&self, painter: &BoardPainter, board: &Board) {
        let edges = edges(board).map(|edge| (edge, Growth::full(edge)));
        painter.boundary(&edges.collect(), |cell| board[cell]);
    }

    /// The number's four arms: a bar as far as it sees, and dots as far as it could.
    fn meter(&self, painter: &BoardPainter, board: &Board, at: Pos) {
        let (centre, accent) = (painter.rect(at).center(), painter.palette.boundary);
        let (shapes, radius) = (&painter.painter, painter.weight(0.045, 0.9, 4.5));
        for arm in Sight::new(board, at).arms {
            let (rows, cols) = arm.direction.delta();
            let step = vec2(cols as f32, rows as f32) * painter.cell;
            let half = Vec2::splat(painter.cell * 0.24);
            if arm.seen > 0 {
                let bar = Rect::from_two_pos(centre, centre + step * arm.seen as f32).expand2(half);
                shapes.rect_filled(bar, half.x, accent.gamma_multiply(0.28));
            }
            let ray: Vec<Pos> = painter.size.ray(at, arm.direction).collect();
            // Four to a cell, but none over the number or dot of a cave cell.
            let is_clear =
                |dot: usize| !dot.is_multiple_of(4) || board[ray[dot / 4 - 1]] == Mark::Blank;
            for dot in (arm.seen * 4 + 2..=arm.possible * 4).filter(|&dot| is_clear(dot)) {
                shapes.circle_filled(centre + step * dot as f32 / 4.0, radius, accent);
            }
        }
    }

    /// A light makes one lap of the closed boundary.
    fn flourish(&self, painter: &BoardPainter, board: &Board, _: Pos, share: f32) {
        let Some(path) = paths(edges(board)).into_iter().next() else {
            return;
        };
        let points = painter.rounded(&path, |_, _| 1.0, |_, _| {});
        let spans = points.array_windows().map(|[from, to]| from.distance(*to));
        let length: f32 = spans.sum();
        let tail = length * 0.3;
        let head = easing::sin_in_out(share) * (length + tail);
        let width = painter.boundary_width();
        let mut walked = 0.0;
        for &[from, to] in points.array_windows() {
            let span = from.distance(to);
            let beads = (span / (width * 0.5)).ceil().max(1.0);
            for along in (0..beads as u16).map(|bead| f32::from(bead) / beads) {
                let behind = (head - walked - span * along) / tail;
                if (0.0..1.0).contains(&behind) {
                    let (at, glow) = (from.lerp(to, along), 1.0 - behind);
                    let gold = painter.palette.hint;
                    let core = gold.lerp_to_gamma(Color32::WHITE, glow * glow);
                    let disc = |radius, fill| painter.painter.circle_filled(at, radius, fill);
                    disc(width * 1.7 * glow, gold.gamma_multiply(0.1 * glow));
                    disc(width * 0.5, core.gamma_multiply(glow));
                }
            }
            walked += span;
        }
    }
}
