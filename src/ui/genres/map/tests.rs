//! Every chapter's colours, in both themes.

use super::*;
use crate::ui::genres::tests::{assert_apart, contrast};

fn each_journey(check: impl Fn(Genre, &Palette, &[ChapterColours])) {
    for genre in Genre::ALL {
        for palette in [&Palette::LIGHT, &Palette::DARK] {
            check(genre, palette, &all_colours(genre, palette));
        }
    }
}

#[test]
fn no_two_chapters_of_a_journey_look_alike() {
    each_journey(|_, _, all| {
        for (index, colours) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|it| it.ground != colours.ground));
        }
    });
}

#[test]
fn words_have_a_contrast_of_four_and_a_half_on_the_map_and_beside_the_board() {
    each_journey(|_, _, all| {
        for colours in all {
            for ink in [colours.ink, colours.soft_ink] {
                assert_apart(4.5, ink, colours.ground);
                assert_apart(4.5, ink, colours.inset);
            }
            let (palette, accent) = (colours.palette, colours.terrain.accent);
            let signals = [palette.hint_ink, palette.accent, palette.error, accent];
            for ink in [palette.ink, palette.soft_ink].into_iter().chain(signals) {
                assert_apart(4.5, ink, palette.page);
                assert_apart(4.5, ink, palette.well);
            }
        }
    });
}

#[test]
fn the_title_has_a_contrast_of_four_and_a_half_on_the_sky() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        for air in Sky::of(palette.is_dark).air {
            assert_apart(4.5, palette.ink, air);
        }
    }
}

#[test]
fn a_tint_leaves_the_marks_as_far_apart_as_they_were() {
    each_journey(|genre, palette, all| {
        let plain = palette.terrain(genre);
        for tinted in all.iter().map(|colours| &colours.terrain) {
            let [before, after] = [plain, tinted].map(|it| {
                let pairs = [
                    (it.blank, it.open),
                    (it.blank, it.shaded),
                    (it.open, it.shaded),
                ];
                pairs.map(|(a, b)| contrast(a, b))
            });
            // Rounding to eight bits is all that moves them.
            let is_kept = |pair: usize| after[pair] > 0.98 * before[pair];
            assert!((0..3).all(is_kept), "{before:?} became {after:?}");
        }
    });
}
