//! The phone, desktop or browser round the game, as one resource with no platform in it.
//!
//! Systems on any thread read the [`Device`] and make requests of it. Twice a frame, on the main
//! thread, it trades with the platform's [`Host`].

use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::host::{Host, Native};
use super::inbox::{INBOX, Inbox};
use super::persistence::{Persistence, Prompt};
use super::reader::{Description, ReaderEvent};
use crate::engine::formats::Credits;
use crate::text::Language;

/// Samples a second in what [`Device::play`] is given.
pub const SAMPLE_RATE: u32 = 48_000;

/// Distances in from the window's edges, in points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    Tick,
    Press,
    Success,
}

/// Something that came from outside the game. None of it has been checked.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// Pasted, shared, linked, picked or dropped.
    Puzzle(Vec<u8>),
    /// A file picked for import.
    Progress(Vec<u8>),
    /// What the player wrote in the system's form, unless they cancelled it.
    #[cfg_attr(
        not(any(target_arch = "wasm32", target_os = "android", target_os = "ios", test)),
        expect(dead_code, reason = "a desktop types into the game's own window")
    )]
    Credits(Option<Credits>),
    /// A browser has moved to the entry in its history that has these places.
    #[cfg_attr(
        not(any(target_arch = "wasm32", test)),
        expect(dead_code, reason = "only a browser has a history")
    )]
    History(Vec<String>),
    #[cfg_attr(
        not(any(target_arch = "wasm32", test)),
        expect(dead_code, reason = "only a browser may erase the saves")
    )]
    Persistence(Persistence),
    Reader(ReaderEvent),
    /// A sentence for the player, worded by the catalogue or by Android's string resources.
    Notice(String),
}

/// What the game asks of the platform.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Buzz(Haptic),
    KeepAwake(bool),
    Leave,
    Play(Vec<f32>),
    CopyLink(String),
    Share(String),
    ShowHistory {
        places: Vec<String>,
        puzzle: Option<String>,
    },
    Paste,
    Export {
        name: String,
        text: String,
    },
    Import,
    OpenPuzzle,
    SaveSheet {
        name: String,
        pdf: Vec<u8>,
    },
    AskForCredits(Credits),
    Prompt(Prompt),
    Language(Language),
    Describe(Box<Description>),
}

/// The shape of the screen and the player's system preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surroundings {
    pub insets: Insets,
    pub gesture_insets: Insets,
    pub dark: Option<bool>,
    pub reduced_motion: bool,
}

/// The default device is connected to nothing, which suits a headless test.
#[derive(Resource, Default)]
pub struct Device {
    surroundings: Surroundings,
    language: Language,
    events: Inbox,
    requests: Option<Sender<Request>>,
}

impl Device {
    /// A device, and the far end of its requests.
    pub fn connected() -> (Self, Receiver<Request>) {
        let (sender, receiver) = channel();
        let device = Self {
            requests: Some(sender),
            ..default()
        };
        (device, receiver)
    }

    #[cfg(test)]
    pub fn surrounded_by(surroundings: Surroundings) -> Self {
        Self {
            surroundings,
            ..default()
        }
    }

    #[cfg(test)]
    pub fn set_system_language(&mut self, language: Language) {
        self.language = language;
    }

    /// What notches and system bars cover.
    pub fn insets(&self) -> Insets {
        self.surroundings.insets
    }

    /// Where the system takes a drag for a gesture of its own.
    pub fn gesture_insets(&self) -> Insets {
        self.surroundings.gesture_insets
    }

    /// `None` where the system does not say.
    pub fn prefers_dark(&self) -> Option<bool> {
        self.surroundings.dark
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        self.surroundings.reduced_motion
    }

    pub fn system_language(&self) -> Language {
        self.language
    }

    /// A browser fetches its pack, or says in a notice that it cannot, and rewords the page.
    pub fn want_language(&self, language: Language) {
        self.request(Request::Language(language));
    }

    pub fn buzz(&self, haptic: Haptic) {
        self.request(Request::Buzz(haptic));
    }

    pub fn keep_awake(&self, awake: bool) {
        self.request(Request::KeepAwake(awake));
    }

    /// Back on the top screen. The game keeps running, since Android cannot start it twice.
    pub fn leave(&self) {
        self.request(Request::Leave);
    }

    /// Mixes a mono sound into whatever is playing.
    pub fn play(&self, samples: &[f32]) {
        self.request(Request::Play(samples.to_vec()));
    }

    /// A notice says how it went.
    pub fn copy_link(&self, link: &str) {
        self.request(Request::CopyLink(link.into()));
    }

    /// Opens the share sheet, or else copies the line and says so in a notice.
    pub fn share(&self, line: String) {
        self.request(Request::Share(line));
    }

    /// Gives a browser's history an entry for each place, and its address bar the link of the
    /// puzzle, from after its `?`.
    pub fn show_history(&self, places: Vec<String>, puzzle: Option<String>) {
        self.request(Request::ShowHistory { places, puzzle });
    }

    /// Answered by a [`DeviceEvent::Puzzle`] or a notice.
    pub fn request_paste(&self) {
        self.request(Request::Paste);
    }

    /// Lets the player choose where a file goes. A notice says how it went.
    pub fn export_file(&self, name: &str, text: &str) {
        let (name, text) = (name.into(), text.into());
        self.request(Request::Export { name, text });
    }

    /// Answered by a [`DeviceEvent::Progress`] or a notice, unless the player cancels.
    pub fn request_import(&self) {
        self.request(Request::Import);
    }

    /// Answered by a [`DeviceEvent::Puzzle`] or a notice, unless the player cancels.
    pub fn request_puzzle_file(&self) {
        self.request(Request::OpenPuzzle);
    }

    /// As [`Self::export_file`] does.
    pub fn save_sheet(&self, name: String, pdf: Vec<u8>) {
        self.request(Request::SaveSheet { name, pdf });
    }

    /// Opens the system's own form, since winit cannot take text from every soft keyboard. It is
    /// answered by a [`DeviceEvent::Credits`], except on a desktop, which has no such form.
    pub fn ask_for_credits(&self, credits: &Credits) {
        self.request(Request::AskForCredits(credits.clone()));
    }

    /// Answered by a [`DeviceEvent::Persistence`], whatever the player chooses.
    pub fn prompt(&self, prompt: Prompt) {
        self.request(Request::Prompt(prompt));
    }

    /// For a screen reader.
    pub fn describe(&self, description: Description) {
        self.request(Request::Describe(Box::new(description)));
    }

    pub fn deliver(&self, event: DeviceEvent) {
        self.events.post(event);
    }

    pub fn take_events(&self) -> Vec<DeviceEvent> {
        self.events.take()
    }

    fn request(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // The far end goes only when the game is closing.
            let _ = requests.send(request);
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    if let Some(proxy) = app.world().get_resource::<EventLoopProxyWrapper>() {
        let proxy = (**proxy).clone();
        INBOX.wake_with(move || {
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        });
    }
    let (device, requests) = Device::connected();
    app.insert_resource(device)
        .insert_non_send(requests)
        .init_non_send::<Native>()
        .add_systems(First, listen)
        .add_systems(Last, perform);
}

fn listen(
    mut device: ResMut<Device>,
    mut host: NonSendMut<Native>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut had_focus: Local<Option<bool>>,
) {
    device.surroundings = host.surroundings(&window);
    // The player has to leave the game to change it.
    if had_focus.replace(window.focused) != Some(window.focused) {
        device.language = super::app::system_language();
    }
    for event in INBOX.take() {
        device.deliver(event);
    }
}

fn perform(requests: NonSend<Receiver<Request>>, mut host: NonSendMut<Native>) {
    for request in requests.try_iter() {
        host.perform(request);
    }
}
