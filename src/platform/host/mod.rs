//! One implementation of [`Host`] for each kind of platform, of which a build has exactly one.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_language;

use bevy::prelude::*;

use super::app::Launch;
use super::device::{Request, Surroundings};

pub type Native = cfg_select! {
    target_os = "android" => android::Android,
    target_os = "ios" => ios::Ios,
    target_arch = "wasm32" => web::Web,
    _ => desktop::Desktop,
};

/// All that differs between platforms. A host lives on the main thread and never blocks it: slow
/// answers go to the [inbox](super::inbox).
pub trait Host: Default {
    /// Phones have no arguments, and send their links to the inbox instead.
    fn launch() -> Launch {
        Launch::default()
    }

    fn public_address() -> Option<String> {
        option_env!("KARST_PUBLIC_URL").map(String::from)
    }

    /// As tags such as `de-AT`, from the most wanted.
    fn languages() -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    /// A phone's store and the web page make this check before the game is loaded.
    fn check_graphics() -> Result<(), String> {
        Ok(())
    }

    /// Tells the player why the game has ended. On iOS and in a browser it has no end.
    fn alert(_sentence: &str) {}

    fn plugin(_app: &mut App) {}

    /// Asked every frame, since winit reports few of these changes.
    fn surroundings(&mut self, window: &Window) -> Surroundings;

    fn perform(&mut self, request: Request);
}
