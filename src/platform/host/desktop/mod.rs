//! Linux, macOS and Windows.

mod alert;
mod files;
mod graphics;
mod preferences;
mod reader;

use std::ffi::OsString;
use std::thread;

use arboard::Clipboard;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use clap::Parser;
use winit::window::{Icon, Theme};

use self::preferences::Watcher;
use super::Host;
use crate::platform::app::Launch;
use crate::platform::audio::Speaker;
use crate::platform::device::{DeviceEvent, Request, Surroundings};
use crate::platform::inbox::INBOX;
use crate::text::say;

/// Cave and Creek: two shading puzzles, with hints that prove the move.
#[derive(Parser)]
#[command(
    name = "karst",
    version,
    after_help = "KARST_DATA_DIR names the folder that progress is saved in."
)]
struct Arguments {
    /// A link or a puzzle file to open
    puzzle: Option<OsString>,
    /// Write a picture of every screen to FOLDER, then exit
    #[cfg(feature = "dev")]
    #[arg(long, value_name = "FOLDER")]
    gallery: Option<std::path::PathBuf>,
    /// Measure the CPU time of a frame without a window, then exit
    #[cfg(feature = "dev")]
    #[arg(long)]
    bench: bool,
}

#[derive(Default)]
pub struct Desktop {
    speaker: Speaker,
    preferences: Watcher,
    /// On X11 copied text lasts only as long as the clipboard that it was put on.
    clipboard: Option<Clipboard>,
}

impl Host for Desktop {
    fn launch() -> Launch {
        let arguments = Arguments::try_parse().unwrap_or_else(|it| alert::answer_arguments(it));
        Launch {
            puzzle: arguments.puzzle.map(|text| text.to_string_lossy().into()),
            #[cfg(feature = "dev")]
            gallery: arguments.gallery,
            #[cfg(feature = "dev")]
            bench: arguments.bench,
        }
    }

    fn check_graphics() -> Result<(), String> {
        graphics::check()
    }

    fn alert(sentence: &str) {
        alert::show(sentence);
    }

    fn plugin(app: &mut App) {
        let set_icon = set_icon.run_if(on_message::<WindowCreated>);
        app.add_systems(
            PreUpdate,
            (set_icon, files::open_dropped, reader::notice_arrival),
        );
    }

    fn surroundings(&mut self, window: &Window) -> Surroundings {
        let preferences = self.preferences.current(window.focused);
        let theme = WINIT_WINDOWS.with_borrow(|all| all.windows.values().next()?.theme());
        Surroundings {
            dark: theme.map(|theme| theme == Theme::Dark).or(preferences.dark),
            reduced_motion: preferences.reduced_motion,
            ..default()
        }
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Play(samples) => self.speaker.play(samples),
            Request::CopyLink(link) => self.copy(link, say!("device-link-copied")),
            Request::Share(line) => self.copy(line, say!("device-copied")),
            // The clipboard's owner may take seconds to answer.
            Request::Paste => drop(thread::spawn(paste)),
            Request::Export { name, text } => files::export(&name, text),
            Request::Import => files::import(),
            Request::OpenPuzzle => files::open_puzzle(),
            Request::SaveSheet { name, pdf } => files::save_sheet(&name, pdf),
            Request::Describe(description) => reader::describe(&description),
            Request::Buzz(_)
            | Request::AskForCredits(_)
            | Request::KeepAwake(_)
            | Request::Leave
            | Request::Language(_)
            | Request::Prompt(_)
            | Request::ShowHistory { .. } => {}
        }
    }
}

impl Desktop {
    fn copy(&mut self, text: String, success: String) {
        let copied =
            Clipboard::new().and_then(|opened| self.clipboard.insert(opened).set_text(text));
        INBOX.notice(copied.map_or_else(|_| say!("device-not-copied"), |()| success));
    }
}

fn paste() {
    match Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) => INBOX.post(DeviceEvent::Puzzle(text.into_bytes())),
        Err(_) => INBOX.notice(say!("device-clipboard-empty")),
    }
}

fn icon() -> Option<Icon> {
    let pixels = include_bytes!("../../../../assets/icon/window.rgba");
    Icon::from_rgba(pixels.to_vec(), 64, 64).ok()
}

fn set_icon(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon());
        }
    });
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_has_the_size_that_it_is_said_to_have() {
        assert!(super::icon().is_some());
    }
}
