//! iOS. The whole app is this executable, so even its UIKit classes are defined in Rust.

#![expect(unsafe_code, reason = "calls UIKit")]

mod credits_form;
mod scene;
mod sheets;

use std::ffi::c_void;
use std::ptr::NonNull;

use accesskit_ios::SubclassingAdapter;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::NSString;
use objc2_ui_kit::{
    UIAccessibilityIsReduceMotionEnabled, UIAccessibilityIsVoiceOverRunning, UIApplication,
    UIImpactFeedbackGenerator, UINotificationFeedbackGenerator, UINotificationFeedbackType,
    UIPasteboard, UISelectionFeedbackGenerator, UITraitEnvironment, UIUserInterfaceStyle, UIView,
    UIWindow,
};
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use self::sheets::{Picked, Sheets};
use super::Host;
use crate::platform::audio::Speaker;
use crate::platform::device::{DeviceEvent, Haptic, Insets, Request, Surroundings};
use crate::platform::failure::GPU_FAILED;
use crate::platform::inbox::INBOX;
use crate::platform::reader::handlers::ToInbox;
use crate::text::say;

#[derive(Default)]
pub struct Ios {
    speaker: Speaker,
    sheets: Sheets,
    /// Attached once, since a second on the same view would panic.
    reader: Option<SubclassingAdapter>,
}

impl Host for Ios {
    fn plugin(app: &mut App) {
        app.add_systems(Last, report_gpu_failure);
        scene::register_delegate();
        // Ambient sound obeys the silent switch and leaves the player's own music playing.
        // SAFETY: the category is a constant of the framework.
        unsafe {
            if let Some(ambient) = AVAudioSessionCategoryAmbient {
                let _ = AVAudioSession::sharedInstance().setCategory_error(ambient);
            }
        }
    }

    fn surroundings(&mut self, _window: &Window) -> Surroundings {
        let Some(window) = ui_window() else {
            return Surroundings::default();
        };
        // Only for VoiceOver, so that no other player depends on it.
        if self.reader.is_none() && UIAccessibilityIsVoiceOverRunning() {
            // SAFETY: the view is live, and this is the main thread.
            let attach = |view: NonNull<c_void>| unsafe {
                SubclassingAdapter::new(view.as_ptr(), ToInbox, ToInbox, ToInbox)
            };
            self.reader = ui_view().map(attach);
        }
        let safe = window.safeAreaInsets();
        // SAFETY: a plain property, read on the main thread.
        let style = unsafe { window.traitCollection().userInterfaceStyle() };
        Surroundings {
            insets: Insets {
                left: safe.left as f32,
                top: safe.top as f32,
                right: safe.right as f32,
                bottom: safe.bottom as f32,
            },
            // The system's edge swipes begin outside the safe area.
            gesture_insets: Insets::default(),
            dark: Some(style == UIUserInterfaceStyle::Dark),
            reduced_motion: UIAccessibilityIsReduceMotionEnabled(),
        }
    }

    fn perform(&mut self, request: Request) {
        let Some(window) = ui_window() else { return };
        match request {
            Request::Buzz(haptic) => buzz(haptic, window.mtm()),
            Request::KeepAwake(awake) => {
                UIApplication::sharedApplication(window.mtm()).setIdleTimerDisabled(awake);
            }
            Request::Play(samples) => self.speaker.play(samples),
            Request::CopyLink(link) => copy_link(&link),
            Request::Share(line) => sheets::share_text(&window, &line),
            // iOS may first ask the player's leave, and blocks the caller until it is given.
            Request::Paste => drop(std::thread::spawn(paste)),
            Request::Export { name, text } => sheets::share_file(&window, &name, text.as_bytes()),
            Request::SaveSheet { name, pdf } => sheets::share_file(&window, &name, &pdf),
            Request::Import => self.sheets.pick(&window, Picked::Progress),
            Request::OpenPuzzle => self.sheets.pick(&window, Picked::Puzzle),
            Request::AskForCredits(credits) => credits_form::show(&window, &credits),
            Request::Describe(description) => {
                let update = || description.tree_update();
                if let Some(events) = self
                    .reader
                    .as_ref()
                    .and_then(|it| it.update_if_active(update))
                {
                    events.raise();
                }
            }
            Request::Leave
            | Request::Language(_)
            | Request::Prompt(_)
            | Request::ShowHistory { .. } => {}
        }
    }
}

/// The UIKit view behind winit's window, once there is one.
fn ui_view() -> Option<NonNull<c_void>> {
    WINIT_WINDOWS.with_borrow(|all| {
        match all.windows.values().next()?.window_handle().ok()?.as_raw() {
            RawWindowHandle::UiKit(handle) => Some(handle.ui_view),
            _ => None,
        }
    })
}

fn ui_window() -> Option<Retained<UIWindow>> {
    // SAFETY: winit's handle points to a live view, and its windows are on the main thread.
    unsafe { ui_view()?.cast::<UIView>().as_ref() }.window()
}

/// iOS lets no app end itself, so the exit is ignored and the news goes over the window. The exit
/// comes again each frame, so an open sheet only delays it.
fn report_gpu_failure(mut exits: MessageReader<AppExit>, _main_thread: NonSendMarker) {
    if exits.read().any(|exit| *exit == GPU_FAILED)
        && let Some(window) = ui_window()
    {
        sheets::alert(&window, &say!("device-gpu-failed"));
    }
}

fn buzz(haptic: Haptic, main_thread: MainThreadMarker) {
    match haptic {
        Haptic::Tick => UISelectionFeedbackGenerator::new(main_thread).selectionChanged(),
        Haptic::Press => UIImpactFeedbackGenerator::new(main_thread).impactOccurred(),
        Haptic::Success => UINotificationFeedbackGenerator::new(main_thread)
            .notificationOccurred(UINotificationFeedbackType::Success),
    }
}

fn copy_link(link: &str) {
    // SAFETY: the pasteboard may be written from any thread.
    unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(link))) };
    INBOX.notice(say!("device-link-copied"));
}

fn paste() {
    let pasteboard = UIPasteboard::generalPasteboard();
    // SAFETY: the pasteboard may be read from any thread.
    let text = unsafe {
        pasteboard
            .string()
            .or_else(|| pasteboard.URL()?.absoluteString())
    };
    match text {
        Some(text) => INBOX.post(DeviceEvent::Puzzle(text.to_string().into_bytes())),
        None => INBOX.notice(say!("device-clipboard-empty")),
    }
}
