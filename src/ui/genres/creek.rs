//! Creek: blue water between brown banks, with numbers on discs.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Stroke, Vec2, vec2};

use super::landscape::Landscape;
use super::{GenreLook, RulePicture};
use crate::engine::{Board, Genre, Mark, Pos, Rung};
use crate::text::say;
use crate::ui::painter::{BoardLook, BoardPainter, ClueLook};
use crate::ui::palette::{Terrain, rgb};
use crate::ui::scene::Scenery;

const LIGHT: Terrain = Terrain {
    blank: rgb(0xE7E1D4),
    shaded: rgb(0x5B4936),
    open: rgb(0x74C0EA),
    lit: [rgb(0xF6D57C), rgb(0x7D4710), rgb(0x2BA3F5)],
    glyph: rgb(0xE9F7FF),
    number: rgb(0xFFFFFF),
    finished_number: rgb(0x6B6478),
    dimmed_number: rgb(0xFFFFFF),
    number_ground: rgb(0x211C2B),
    finished_ground: rgb(0xFBF9F4),
    dimmed_ground: rgb(0x77717F),
    accent: rgb(0x0B6A8A),
};

const DARK: Terrain = Terrain {
    blank: rgb(0x2D293A),
    shaded: rgb(0xB08E64),
    open: rgb(0x17658A),
    lit: [rgb(0x52467A), rgb(0xE8AC58), rgb(0x0F86D6)],
    glyph: rgb(0x7FD3F3),
    number: rgb(0x17131F),
    finished_number: rgb(0xA39CB5),
    dimmed_number: rgb(0x17131F),
    number_ground: rgb(0xF1EDF7),
    finished_ground: rgb(0x1D1927),
    dimmed_ground: rgb(0x9891A6),
    accent: rgb(0x5CC8EA),
};

pub struct CreekLook;

impl GenreLook for CreekLook {
    fn motto(&self) -> String {
        say!("creek-motto")
    }

    fn scenery(&self) -> &'static dyn Scenery {
        &Landscape
    }

    fn emblem(&self) -> &'static str {
        "..#....#/#.#.##../#...#..#/.##.#.##/....#..."
    }

    fn rules(&self) -> Vec<RulePicture> {
        vec![
            RulePicture {
                title: say!("creek-rule-banks-title"),
                text: say!("creek-rule-banks"),
                board: "..../.##./.#../...#",
                number: Some(Pos::new(2, 2)),
            },
            RulePicture {
                title: say!("creek-rule-one-piece-title"),
                text: say!("creek-rule-one-piece"),
                board: "..#./.#.#/...#/#...",
                number: None,
            },
        ]
    }

    fn gestures(&self) -> Vec<[String; 2]> {
        vec![
            [say!("creek-gesture-tap-title"), say!("creek-gesture-tap")],
            [
                say!("creek-gesture-inspect-title"),
                say!("creek-gesture-inspect"),
            ],
        ]
    }

    fn medium_rung(&self) -> Rung {
        Rung::Pair
    }
}

impl BoardLook for CreekLook {
    fn genre(&self) -> Genre {
        Genre::CREEK
    }

    fn terrain(&self, dark: bool) -> &'static Terrain {
        if dark { &DARK } else { &LIGHT }
    }

    fn glyph(&self, painter: &BoardPainter, centre: Pos2, side: f32) {
        let wave = (0..=10u8).map(|index| f32::from(index) / 10.0 - 0.5);
        let points = wave.map(|t| centre + vec2(t * 0.36, (t * TAU).sin() * 0.045) * side);
        let stroke = Stroke::new(painter.weight(0.04, 1.0, 2.6), painter.terrain.glyph);
        painter.painter.line(points.collect(), stroke);
    }

    fn clue_size(&self, painter: &BoardPainter) -> (f32, f32) {
        let radius = painter.weight(0.335, 0.0, 9.5).max(painter.cell * 0.25);
        (radius, radius * 1.4)
    }

    fn clue_ground(&self, painter: &BoardPainter, centre: Pos2, radius: f32, look: ClueLook) {
        let (terrain, rim) = (painter.terrain, Stroke::new(0.7, painter.palette.faint_ink));
        let (fill, rim) = match look {
            ClueLook::Finished => (terrain.finished_ground, rim),
            ClueLook::Dimmed { .. } => (terrain.dimmed_ground, Stroke::NONE),
            _ => (terrain.number_ground, Stroke::NONE),
        };
        painter.disc(centre, radius, fill, rim);
    }

    /// The cells that the number touches.
    fn meter(&self, painter: &BoardPainter, board: &Board, corner: Pos) {
        let cells: Vec<Pos> = painter.size.cells_at_corner(corner).collect();
        let blanks = cells.iter().filter(|&&cell| board[cell] == Mark::Blank);
        painter.tint(blanks.copied(), painter.terrain.accent.gamma_multiply(0.2));
        painter.outline(&cells, painter.terrain.accent, 1.0);
    }

    /// A ring of light spreads through the water.
    fn flourish(&self, painter: &BoardPainter, board: &Board, origin: Pos, share: f32) {
        let reach = Vec2::new(painter.size.width as f32, painter.size.height as f32).length() + 4.0;
        let from = painter.rect(origin).center();
        painter.quads(board.cells(Mark::Open).map(|cell| {
            let behind = share * reach - painter.rect(cell).center().distance(from) / painter.cell;
            let crest = |at: f32| (1.0 - (behind - at).abs()).max(0.0);
            let light = 0.6 * crest(1.0) + 0.3 * crest(3.0);
            (cell, Color32::WHITE.gamma_multiply(light))
        }));
    }
}
