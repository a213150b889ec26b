//! Colours that can be told apart, and pictures that show what they claim to.

use bevy_egui::egui::{Color32, Rgba};

use super::*;
use crate::engine::puzzle::rules::{Rule, violations};
use crate::engine::{Board, Puzzle};

/// WCAG's ratio. It depends on lightness alone, so it is also what survives in greyscale.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b]
        .map(Rgba::from)
        .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
    a.max(b) / a.min(b)
}

fn assert_apart(least: f32, pairs: &[(Color32, Color32)]) {
    for &(a, b) in pairs {
        assert!(
            contrast(a, b) >= least,
            "{a:?} against {b:?} is {:.2}",
            contrast(a, b)
        );
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        let terrains = Genre::ALL.map(|genre| palette.terrain(genre));
        for ground in [palette.page, palette.card, palette.well] {
            let inks = [
                palette.ink,
                palette.soft_ink,
                palette.accent,
                palette.hint_ink,
                palette.error,
            ];
            assert_apart(4.5, &inks.map(|ink| (ink, ground)));
            assert_apart(4.5, &terrains.map(|terrain| (terrain.accent, ground)));
        }
        assert_apart(
            4.5,
            &[
                (palette.on_hint, palette.hint),
                (palette.on_error, palette.error),
            ],
        );
        for terrain in terrains {
            assert_apart(
                4.5,
                &[
                    (palette.on_accent, terrain.accent),
                    (terrain.number, terrain.number_ground),
                    (terrain.finished_number, terrain.finished_ground),
                ],
            );
        }
    }
}

#[test]
fn the_three_marks_differ_in_greyscale() {
    for terrain in [Palette::LIGHT, Palette::DARK]
        .iter()
        .flat_map(|palette| Genre::ALL.map(|genre| *palette.terrain(genre)))
    {
        let Terrain {
            blank,
            shaded,
            open,
            glyph,
            ..
        } = terrain;
        assert_apart(1.4, &[(blank, open), (glyph, open)]);
        assert_apart(2.0, &[(blank, shaded), (open, shaded)]);
    }
}

/// Hints and errors are drawn over a casing, so one of the two shows whatever lies beneath.
#[test]
fn hints_and_errors_stand_out_in_greyscale() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        assert_apart(
            4.5,
            &[
                (palette.hint, palette.on_hint),
                (palette.error, palette.card),
            ],
        );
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
