//! Everything on screen. Screens read the game's state and send actions; they change nothing.

mod canvas;
mod corrections;
mod genres;
mod notice;
mod overlays;
mod painter;
mod palette;
mod screens;
mod targets;
mod theme;
mod widgets;
mod words;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass};

#[cfg(test)]
pub use {palette::Palette, widgets::controls_on_screen};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Page,
    Screen,
    Overlay,
}

pub fn plugin(app: &mut App) {
    // Bindless textures would only add a way for a phone's driver to fail.
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    })
    .configure_sets(
        EguiPrimaryContextPass,
        (Layer::Page, Layer::Screen, Layer::Overlay).chain(),
    )
    .add_systems(Startup, spawn_camera)
    .add_systems(
        PreUpdate,
        (theme::install, canvas::scale_to_window)
            .after(EguiPreUpdateSet::InitContexts)
            .before(EguiPreUpdateSet::ProcessInput),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (theme::choose_appearance, canvas::clear, targets::begin)
            .chain()
            .in_set(Layer::Page),
    )
    .add_systems(
        EguiPrimaryContextPass,
        (notice::show, targets::finish)
            .chain()
            .after(Layer::Overlay),
    )
    .add_plugins((corrections::plugin, screens::plugin, overlays::plugin));
}

/// egui smooths its own shapes, and multisampling crashes some phones.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
}
