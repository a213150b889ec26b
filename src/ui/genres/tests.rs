//! Colours that can be told apart, and pictures that show what they claim to.

use bevy_egui::egui::Color32;
use bevy_egui::egui::ecolor::HsvaGamma;

use super::*;
use crate::engine::puzzle::rules::{Rule, violations};
use crate::engine::{Board, Mark, Puzzle};
use crate::ui::palette::luminance;

/// WCAG's ratio. It depends on lightness alone, so it is also what survives in greyscale.
pub(super) fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| luminance(colour) + 0.05);
    a.max(b) / a.min(b)
}

#[track_caller]
pub(super) fn assert_apart(least: f32, a: Color32, b: Color32) {
    let ratio = contrast(a, b);
    assert!(ratio >= least, "{a:?} against {b:?} is {ratio:.2}");
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        let terrains = Genre::ALL.map(|genre| palette.terrain(genre));
        let inks = [palette.ink, palette.soft_ink, palette.hint_ink];
        let accents = terrains.map(|terrain| terrain.accent);
        for ink in [&inks[..], &accents, &[palette.accent, palette.error]].concat() {
            for ground in [palette.page, palette.card, palette.well] {
                assert_apart(4.5, ink, ground);
            }
        }
        assert_apart(4.5, palette.on_hint, palette.hint);
        assert_apart(4.5, palette.on_accent, palette.accent);
        assert_apart(4.5, palette.on_error, palette.error);
        for terrain in terrains {
            assert_apart(4.5, palette.on_accent, terrain.accent);
            assert_apart(4.5, terrain.number, terrain.number_ground);
            assert_apart(4.5, terrain.finished_number, terrain.finished_ground);
            assert_apart(4.5, terrain.dimmed_number, terrain.dimmed_ground);
        }
    }
}

#[test]
fn the_three_marks_differ_in_greyscale() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        for terrain in Genre::ALL.map(|genre| palette.terrain(genre)) {
            assert_apart(1.4, terrain.blank, terrain.open);
            assert_apart(1.4, terrain.glyph, terrain.open);
            assert_apart(2.0, terrain.blank, terrain.shaded);
            assert_apart(2.0, terrain.open, terrain.shaded);
        }
    }
}

#[test]
fn tinted_marks_keep_their_order_of_lightness_and_cave_and_water_their_hue() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        for terrain in Genre::ALL.map(|genre| palette.terrain(genre)) {
            let [plain, tinted] = [Terrain::fill, Terrain::lit_fill].map(|fill| {
                let lightness = |mark: &Mark| contrast(fill(terrain, *mark), Color32::BLACK);
                let mut marks = [Mark::Blank, Mark::Shaded, Mark::Open];
                marks.sort_by(|a, b| lightness(a).total_cmp(&lightness(b)));
                (marks, 360.0 * HsvaGamma::from(fill(terrain, Mark::Open)).h)
            });
            assert_eq!(plain.0, tinted.0);
            assert!((plain.1 - tinted.1).abs() < 15.0, "{plain:?} {tinted:?}");
        }
    }
}

/// Hints and errors are drawn over a casing, so one of the two shows whatever lies beneath.
#[test]
fn hints_and_errors_stand_out_in_greyscale() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        assert_apart(4.5, palette.hint, palette.on_hint);
        assert_apart(4.5, palette.error, palette.card);
    }
}

#[test]
fn each_picture_breaks_just_the_rule_that_it_is_about() {
    let broken = |genre| {
        Vec::from_iter(look(genre).rules().iter().map(|rule| {
            let board: Board = rule.board.parse().unwrap();
            let found = violations(&Puzzle::without_clues(genre, board.size()), &board);
            Vec::from_iter(found.iter().map(|found| found.rule))
        }))
    };
    assert_eq!(
        broken(Genre::CAVE),
        [vec![], vec![Rule::Stranded], vec![Rule::SealedWall]]
    );
    assert_eq!(broken(Genre::CREEK), [vec![], vec![Rule::Stranded]]);
}

#[test]
fn each_look_is_listed_under_its_own_genre() {
    assert_eq!(Genre::ALL.map(|genre| look(genre).genre()), Genre::ALL);
}
