//! The colours of both themes. Each genre has a [`Terrain`] of its own for each, and each chapter
//! its [`ChapterColours`].

use bevy_egui::egui::{Color32, Rgba};

use crate::engine::Mark;

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// WCAG's relative luminance, which alone decides a contrast.
pub fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// Moves `base` up to `share` of the way to the hue of `tint`. Its luminance stays as it was.
fn tinted(base: Color32, tint: Color32, share: f32) -> Color32 {
    let from = Rgba::from(base);
    let to = Rgba::from(tint) * (luminance(base) / luminance(tint));
    let overflowing = (0..3).filter(|&channel| to[channel] > 1.0);
    let limits = overflowing.map(|channel| (1.0 - from[channel]) / (to[channel] - from[channel]));
    let share = limits.fold(share, f32::min);
    let [red, green, blue] = [0, 1, 2].map(|it| from[it] + (to[it] - from[it]) * share);
    Rgba::from_rgb(red, green, blue).into()
}

/// The colours of one genre's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terrain {
    pub blank: Color32,
    pub shaded: Color32,
    pub open: Color32,
    /// The same three where a hint tints them.
    pub lit: [Color32; 3],
    /// The dot on a cave cell, or the wave on water.
    pub glyph: Color32,
    pub number: Color32,
    pub finished_number: Color32,
    pub dimmed_number: Color32,
    /// What a number is written on: its cell in Cave, its disc in Creek.
    pub number_ground: Color32,
    pub finished_ground: Color32,
    pub dimmed_ground: Color32,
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
    pub is_dark: bool,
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
}

/// For telling separate pieces apart, in either theme.
pub const PIECES: [Color32; 6] = [
    rgb(0x34D399),
    rgb(0xF472B6),
    rgb(0xFB923C),
    rgb(0x818CF8),
    rgb(0xBEF264),
    rgb(0x22D3EE),
];

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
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
    };

    pub const DARK: Self = Self {
        is_dark: true,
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
    };
}

/// The colours of one chapter of a journey, in one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChapterColours {
    /// Its rock or its land.
    pub ground: Color32,
    /// What is set into the ground: a level's disc, a finale's plate.
    pub inset: Color32,
    /// Its crystals or its flowers.
    pub gem: Color32,
    /// For words on the ground or on an inset, as is the next.
    pub ink: Color32,
    pub soft_ink: Color32,
    /// The theme's and the genre's own, tinted for the chapter's boards. No contrast changes.
    pub palette: Palette,
    pub terrain: Terrain,
    /// For widgets that stand on the ground.
    pub on_ground: Palette,
}

impl ChapterColours {
    /// The ground at the chapter's foot, towards which it fades.
    pub fn lower_ground(&self) -> Color32 {
        self.ground.lerp_to_gamma(self.inset, 0.22)
    }

    pub fn new(ground: Color32, gem: Color32, palette: &Palette, terrain: &Terrain) -> Self {
        let (ink, inset) = if luminance(ground) < 0.2 {
            (Color32::WHITE, ground.lerp_to_gamma(rgb(0x0E0A18), 0.55))
        } else {
            (rgb(0x16211A), ground.lerp_to_gamma(Color32::WHITE, 0.62))
        };
        let soft_ink = ink.lerp_to_gamma(ground, 0.17);
        Self {
            ground,
            inset,
            gem,
            ink,
            soft_ink,
            on_ground: Palette {
                ink,
                soft_ink,
                ..*palette
            },
            palette: Palette {
                page: tinted(
                    palette.page,
                    ground,
                    if palette.is_dark { 0.7 } else { 0.2 },
                ),
                well: tinted(palette.well, ground, 0.2),
                ..*palette
            },
            terrain: Terrain {
                blank: tinted(terrain.blank, ground, 0.12),
                shaded: tinted(terrain.shaded, ground, 0.25),
                ..*terrain
            },
        }
    }
}
