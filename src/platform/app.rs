//! What it takes to start Bevy on each platform: the window and the launch arguments.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResizeConstraints};

use super::host::{Host, Native};
use super::{device, graphics};
use crate::text::Language;

/// Whether the game has a window of its own, whose size is worth remembering.
pub const IS_DESKTOP: bool = !cfg!(any(
    target_arch = "wasm32",
    target_os = "android",
    target_os = "ios"
));

const DEFAULT_SIZE: [u32; 2] = [420, 860];
/// The short side of the smallest phone, which may be held either way.
const MIN_SIDE: u32 = 320;
/// Twice this is the largest texture that most GPUs allow, so a dense screen still fits.
const MAX_SIDE: u32 = 4096;

/// What the player asked for when starting the game.
#[derive(Debug, Default)]
pub struct Launch {
    /// A link or a file name, not yet checked.
    pub puzzle: Option<String>,
    /// Where to write pictures of every screen.
    #[cfg(feature = "dev")]
    pub gallery: Option<std::path::PathBuf>,
    #[cfg(feature = "dev")]
    pub bench: bool,
}

/// Reads the command line or the page's address. `--help` and bad arguments end the process.
pub fn launch() -> Launch {
    Native::launch()
}

/// Where a friend can play Karst: the page's own address, or `KARST_PUBLIC_URL` as it was at build
/// time. Not yet checked.
pub fn public_address() -> Option<String> {
    Native::public_address()
}

/// The first of the system's languages that Karst has, or else English.
pub fn system_language() -> Language {
    let tags = Native::languages();
    let known = tags.iter().find_map(|tag| Language::from_tag(tag));
    known.unwrap_or(Language::ENGLISH)
}

/// Says in a sentence whatever is missing that Bevy would otherwise panic over.
pub fn check_graphics() -> Result<(), String> {
    Native::check_graphics()
}

/// Bevy's own plugins, set up for this platform. Only a desktop uses `window_size`.
pub fn plugins(window_size: Option<[u32; 2]>) -> PluginGroupBuilder {
    graphics::plugins().set(WindowPlugin {
        primary_window: Some(window(window_size)),
        ..default()
    })
}

/// Connects the [`Device`](device::Device) to the real one. Add it after [`plugins`].
pub fn plugin(app: &mut App) {
    app.add_plugins((device::plugin, Native::plugin));
}

fn window(size: Option<[u32; 2]>) -> Window {
    let mut window = Window {
        title: "Karst".into(),
        name: Some("karst".into()),
        canvas: Some("#karst".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    if IS_DESKTOP {
        let size = size.unwrap_or(DEFAULT_SIZE);
        window.resolution = size.map(|side| side.clamp(MIN_SIDE, MAX_SIDE)).into();
        window.resize_constraints = WindowResizeConstraints {
            min_width: MIN_SIDE as f32,
            min_height: MIN_SIDE as f32,
            ..default()
        };
    } else if cfg!(target_os = "ios") {
        // In windowed mode iOS takes Bevy's desktop size literally.
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Primary);
    }
    window
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remembered_size_is_kept_unless_it_is_absurd() {
        let size = |remembered| window(Some(remembered)).physical_size().to_array();
        assert_eq!(size([568, 320]), [568, 320]);
        assert_eq!(size([0, u32::MAX]), [MIN_SIDE, MAX_SIDE]);
    }
}
