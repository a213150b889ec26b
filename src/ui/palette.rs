//! Every colour in the game, for both themes.

use bevy_egui::egui::Color32;

use crate::engine::{Genre, Mark};

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The colours of one genre's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terrain {
    pub blank: Color32,
    pub shaded: Color32,
    pub open: Color32,
    /// The same three where a hint points at them.
    pub lit: [Color32; 3],
    /// The dot on a cave cell, or the wave on water.
    pub glyph: Color32,
    pub number: Color32,
    pub finished_number: Color32,
    /// What a number is written on: its cell in Cave, its disc in Creek.
    pub number_ground: Color32,
    pub finished_ground: Color32,
    /// The genre's colour on controls.
    pub accent: Color32,
}

impl Terrain {
    pub fn lit_fill(&self, mark: Mark) -> Color32 {
        self.lit[mark as usize]
    }

    pub fn fill(&self, mark: Mark) -> Color32 {
        match mark {
            Mark::Blank => self.blank,
            Mark::Shaded => self.shaded,
            Mark::Open => self.open,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// Tracks, quiet buttons and other things set into a card.
    pub well: Color32,
    pub ink: Color32,
    pub soft_ink: Color32,
    /// Icons and labels of controls that can do nothing now.
    pub faint_ink: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub boundary: Color32,
    pub hint: Color32,
    pub on_hint: Color32,
    /// A hint's colour for lines and icons, where `hint` would be too pale.
    pub hint_ink: Color32,
    pub error: Color32,
    pub on_error: Color32,
    /// For telling separate pieces apart.
    pub pieces: [Color32; 6],
    pub cave: Terrain,
    pub creek: Terrain,
}

const PIECES: [Color32; 6] = [
    rgb(0x34D399),
    rgb(0xF472B6),
    rgb(0xFB923C),
    rgb(0x818CF8),
    rgb(0xBEF264),
    rgb(0x22D3EE),
];

impl Palette {
    pub const LIGHT: Self = Self {
        page: rgb(0xF6F2E9),
        card: rgb(0xFFFFFF),
        well: rgb(0xECE6DA),
        ink: rgb(0x211C2B),
        soft_ink: rgb(0x635C72),
        faint_ink: rgb(0xA9A2B0),
        accent: rgb(0x7433E6),
        on_accent: rgb(0xFFFFFF),
        boundary: rgb(0x7C3AED),
        hint: rgb(0xFBBF24),
        on_hint: rgb(0x211C2B),
        hint_ink: rgb(0x9A4A00),
        error: rgb(0xC81E3A),
        on_error: rgb(0xFFFFFF),
        pieces: PIECES,
        cave: Terrain {
            blank: rgb(0xD3CDC3),
            shaded: rgb(0x3A3345),
            open: rgb(0xFFF5D6),
            lit: [rgb(0xDFC68C), rgb(0x6B5430), rgb(0xFFE28F)],
            glyph: rgb(0xB48C2C),
            number: rgb(0x211C2B),
            finished_number: rgb(0x7A6E4E),
            number_ground: rgb(0xFFF5D6),
            finished_ground: rgb(0xFFF5D6),
            accent: rgb(0x7433E6),
        },
        creek: Terrain {
            blank: rgb(0xE7E1D4),
            shaded: rgb(0x5B4936),
            open: rgb(0x74C0EA),
            lit: [rgb(0xF7DF9C), rgb(0x8A6826), rgb(0x74D2C0)],
            glyph: rgb(0xE9F7FF),
            number: rgb(0xFFFFFF),
            finished_number: rgb(0x6B6478),
            number_ground: rgb(0x211C2B),
            finished_ground: rgb(0xFBF9F4),
            accent: rgb(0x0B6A8A),
        },
    };

    pub const DARK: Self = Self {
        page: rgb(0x16131D),
        card: rgb(0x24202F),
        well: rgb(0x353044),
        ink: rgb(0xF1EDF7),
        soft_ink: rgb(0xACA5BD),
        faint_ink: rgb(0x625B73),
        accent: rgb(0xB69CFF),
        on_accent: rgb(0x1B1230),
        boundary: rgb(0x9061F9),
        hint: rgb(0xFBBF24),
        on_hint: rgb(0x211C2B),
        hint_ink: rgb(0xFBBF24),
        error: rgb(0xFF7A8A),
        on_error: rgb(0x2A0810),
        pieces: PIECES,
        cave: Terrain {
            blank: rgb(0x504A60),
            shaded: rgb(0x0B0910),
            open: rgb(0xDDCB9C),
            lit: [rgb(0x7D6C50), rgb(0x40300F), rgb(0xF5CE62)],
            glyph: rgb(0x86682A),
            number: rgb(0x17131F),
            finished_number: rgb(0x605436),
            number_ground: rgb(0xDDCB9C),
            finished_ground: rgb(0xDDCB9C),
            accent: rgb(0xB69CFF),
        },
        creek: Terrain {
            blank: rgb(0x2D293A),
            shaded: rgb(0xB08E64),
            open: rgb(0x17658A),
            lit: [rgb(0x574929), rgb(0xDDB04E), rgb(0x268A7C)],
            glyph: rgb(0x7FD3F3),
            number: rgb(0x17131F),
            finished_number: rgb(0xA39CB5),
            number_ground: rgb(0xF1EDF7),
            finished_ground: rgb(0x1D1927),
            accent: rgb(0x5CC8EA),
        },
    };

    pub fn terrain(&self, genre: Genre) -> &Terrain {
        match genre {
            Genre::CAVE => &self.cave,
            Genre::CREEK => &self.creek,
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Rgba;

    use super::*;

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
            let Palette {
                page,
                card,
                well,
                cave,
                creek,
                ..
            } = palette;
            for ground in [page, card, well] {
                let inks = [
                    palette.ink,
                    palette.soft_ink,
                    palette.accent,
                    palette.hint_ink,
                    palette.error,
                    creek.accent,
                ];
                assert_apart(4.5, &inks.map(|ink| (ink, ground)));
            }
            assert_apart(
                4.5,
                &[
                    (palette.on_hint, palette.hint),
                    (palette.on_error, palette.error),
                ],
            );
            for terrain in [cave, creek] {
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
            .flat_map(|palette| [palette.cave, palette.creek])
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
}
