//! Everything on screen. Screens read the game's state and send actions; they change nothing.

mod canvas;
mod corrections;
mod genres;
mod notice;
mod overlays;
mod painter;
mod palette;
mod reader;
mod scene;
mod screens;
mod share;
mod spoken;
mod targets;
mod theme;
mod widgets;
mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass};

use crate::game::Screen;

#[cfg(test)]
pub use {palette::Palette, widgets::controls_on_screen, widgets::splits_a_word};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Page,
    Screen,
    Overlay,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Page, Layer::Screen, Layer::Overlay).chain(),
    )
    .add_systems(
        PreUpdate,
        (theme::install, theme::supply_fonts, canvas::scale_to_window)
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::ProcessInput),
    )
    .add_systems(
        PostUpdate,
        theme::choose_appearance.before(EguiPostUpdateSet::EndPass),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (
            canvas::tint_for_chapter.run_if(in_state(Screen::Board)),
            canvas::clear,
            targets::begin,
        )
            .chain()
            .in_set(Layer::Page),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (notice::show, targets::finish)
            .chain()
            .after(Layer::Overlay),
    )
    .add_plugins((
        corrections::plugin,
        screens::plugin,
        overlays::plugin,
        reader::plugin,
    ));
}
