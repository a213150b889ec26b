//! Fonts, icons, and the appearance that the player has chosen.

use std::iter;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::epaint::text::VariationCoords;
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily, FontTweak, Id};
use bevy_egui::{EguiContext, EguiContexts};

use super::palette::{Palette, Terrain};
use crate::game::{Library, ReducedMotion};
use crate::platform::device::Device;
use crate::play::progress::settings::{TextSize, Theme};
use crate::text::font::{INTER, fallbacks};

egui_phosphor::subset! {
    pub mod phosphor {
        use regular::{
            ARROWS_CLOCKWISE, ARROW_COUNTER_CLOCKWISE, ARROW_U_UP_LEFT, ARROW_U_UP_RIGHT, BOOK_OPEN,
            CALENDAR_DOTS, CARET_LEFT, CARET_RIGHT, CHART_BAR, CHECK, CHECK_CIRCLE, CLIPBOARD_TEXT, CORNERS_IN,
            DOTS_THREE, DOWNLOAD_SIMPLE, EYE, EYE_SLASH, FAST_FORWARD, FIRE, GEAR_SIX, GRADUATION_CAP, INFINITY, INFO,
            LIGHTBULB, LINK,  MAGNIFYING_GLASS, MAP_PIN, MINUS, PAUSE, PENCIL_SIMPLE_LINE, PLAY, PLUS,
            PLUS_SQUARE, QUESTION, SHARE_NETWORK, SHIELD_CHECK, SHIELD_WARNING, SHUFFLE, SPARKLE, TIMER, TRASH,
            UPLOAD_SIMPLE, WARNING, X,
            CLOCK_COUNTER_CLOCKWISE, FLAG_CHECKERED, GRID_NINE, IMAGE, LIGHTNING, NOTE_PENCIL, TARGET, TROPHY,
            ARROWS_OUT, BACKSPACE, ERASER, FOLDER_OPEN, PAINT_BRUSH, PENCIL_SIMPLE, PRINTER, SCISSORS, TEXT_AA
        };
    }
}
pub use phosphor::regular as icons;

/// egui centres a fallback font on the first, which leaves M PLUS this far below Inter's baseline.
const FALLBACK_SHIFT: f32 = -0.072;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub palette: &'static Palette,
    /// Takes the place of the genre's own while a chapter's board is on screen.
    pub terrain: Option<&'static Terrain>,
    pub text_scale: f32,
    pub reduced_motion: bool,
    pub left_hand: bool,
}

impl Appearance {
    /// Kept in egui's context, so that no widget has to be handed it.
    pub fn of(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Self {
            palette: &Palette::LIGHT,
            terrain: None,
            text_scale: 1.0,
            reduced_motion: false,
            left_hand: false,
        })
    }

    pub fn put(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

pub fn palette(ui: &egui::Ui) -> &'static Palette {
    Appearance::of(ui.ctx()).palette
}

/// Has the widgets that `paint` adds take their colours from another palette.
pub fn with_palette<T>(ui: &egui::Ui, palette: &'static Palette, paint: impl FnOnce() -> T) -> T {
    let usual = Appearance::of(ui.ctx());
    Appearance { palette, ..usual }.put(ui.ctx());
    let painted = paint();
    usual.put(ui.ctx());
    painted
}

/// Takes a row of the board's controls as a right hand has it, and mirrors it for a left.
pub fn mirror_for_hand<T>(ui: &egui::Ui, row: &mut [T]) {
    if Appearance::of(ui.ctx()).left_hand {
        row.reverse();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Semibold,
    Bold,
}

impl Weight {
    pub fn family(self) -> FontFamily {
        match self {
            Self::Regular => FontFamily::Proportional,
            Self::Semibold => FontFamily::Name("semibold".into()),
            Self::Bold => FontFamily::Name("bold".into()),
        }
    }
}

pub(super) fn install(
    window: Single<&Window, With<PrimaryWindow>>,
    mut contexts: Query<&mut EguiContext, Added<EguiContext>>,
) {
    for mut context in &mut contexts {
        let ctx = context.get_mut();
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A thumb is slower and less steady than egui expects of a click.
            options.input_options.max_click_dist = 10.0;
            options.input_options.max_click_duration = 3.0;
        });
        ctx.all_styles_mut(|style| {
            style.spacing.item_spacing = egui::Vec2::ZERO;
            style.spacing.scroll = egui::style::ScrollStyle::floating();
            style.spacing.scroll.bar_width = 6.0;
            style.interaction.interact_radius = 0.0;
            // Fitting outlines to the pixels is slow, and a dense screen does not show it.
            style.visuals.text_options.font_hinting = window.scale_factor() < 2.0;
        });
    }
}

/// Fonts take effect at the start of a pass, so this runs before each. In a browser a language may
/// bring a new one at any time.
pub(super) fn supply_fonts(mut contexts: Query<&mut EguiContext>, mut had: Local<Option<usize>>) {
    let count = Some(fallbacks().count());
    if count != *had {
        for mut context in &mut contexts {
            context.get_mut().set_fonts(fonts());
            *had = count;
        }
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (weight, axis) in [
        (Weight::Regular, 430.0),
        (Weight::Semibold, 600.0),
        (Weight::Bold, 720.0),
    ] {
        let inter = (format!("Inter {weight:?}"), INTER, 0.0);
        let named = |(index, bytes)| (format!("M PLUS {index} {weight:?}"), bytes, FALLBACK_SHIFT);
        for (name, bytes, y_offset_factor) in
            iter::once(inter).chain(fallbacks().enumerate().map(named))
        {
            let tweak = FontTweak {
                coords: VariationCoords::new([(b"wght", axis)]),
                y_offset_factor,
                ..default()
            };
            let data = FontData::from_static(bytes).tweak(tweak);
            fonts.font_data.insert(name.clone(), Arc::new(data));
            fonts
                .families
                .entry(weight.family())
                .or_default()
                .push(name);
        }
    }
    // First in a family of their own, since Inter has glyphs at the same private code points.
    let (name, data) = (icons::FONT_NAME, FontData::from_static(&icons::FONT));
    fonts.font_data.insert(name.to_owned(), Arc::new(data));
    let family = vec![name.to_owned(), format!("Inter {:?}", Weight::Regular)];
    fonts.families.insert(icons::family(), family);
    fonts
}

/// Runs before the pass, since a theme chosen during one has every glyph drawn again in the next.
pub(super) fn choose_appearance(
    mut contexts: EguiContexts,
    library: Res<Library>,
    device: Res<Device>,
    reduced: Res<ReducedMotion>,
) -> Result {
    let settings = library.settings();
    let dark = match settings.theme {
        Theme::System => device.prefers_dark().unwrap_or(false),
        Theme::Light => false,
        Theme::Dark => true,
    };
    let appearance = Appearance {
        palette: if dark {
            &Palette::DARK
        } else {
            &Palette::LIGHT
        },
        terrain: None,
        text_scale: match settings.text_size {
            TextSize::Normal => 1.0,
            TextSize::Large => 1.13,
            TextSize::Largest => 1.27,
        },
        reduced_motion: reduced.0,
        left_hand: settings.left_hand,
    };
    let ctx = contexts.ctx_mut()?;
    appearance.put(ctx);
    // Text is blended differently on dark, and scroll bars take their colour from this.
    ctx.set_theme(egui::Theme::from_dark_mode(dark));
    Ok(())
}
