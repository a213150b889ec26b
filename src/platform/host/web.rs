//! The browser. Everything here is done by the modules of `web/src`.

use bevy::input::gestures::PinchGesture;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use wasm_bindgen::prelude::*;

use super::{Host, web_language};
use crate::engine::formats::Credits;
use crate::platform::app::Launch;
use crate::platform::device::{DeviceEvent, Haptic, Insets, Request, SAMPLE_RATE, Surroundings};
use crate::platform::inbox::INBOX;
use crate::platform::persistence::{Persistence, Prompt};
use crate::platform::reader::{Description, ReaderEvent, mirror};
use crate::text::say;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = launchPuzzle)]
    fn launch_puzzle() -> Option<String>;
    fn connect(puzzle: JsValue, progress: JsValue, notice: JsValue, wake: JsValue);
    fn inset(side: &str) -> f32;
    #[wasm_bindgen(js_name = prefersDark)]
    fn prefers_dark() -> bool;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    fn vibrate(milliseconds: &[u32]);
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(awake: bool);
    #[wasm_bindgen(js_name = takePinch)]
    fn take_pinch() -> f32;
    fn play(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> String;
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(link: &str);
    fn share(line: &str);
    fn paste();
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, bytes: &[u8], media_type: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(receiver: &str);
}

#[wasm_bindgen(raw_module = "./naming.js")]
extern "C" {
    #[wasm_bindgen(js_name = askForCredits)]
    fn ask_for_credits(words: Vec<String>, values: Vec<String>, longest: usize, answer: JsValue);
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = followHistory)]
    fn follow_history(arrive: JsValue);
    #[wasm_bindgen(js_name = showHistory)]
    fn show_history(places: Vec<String>, puzzle: Option<String>);
}

#[wasm_bindgen(raw_module = "./persistence.js")]
extern "C" {
    #[wasm_bindgen(js_name = followPersistence)]
    fn follow_persistence(report: JsValue, refused: JsValue);
    #[wasm_bindgen(js_name = promptToInstall)]
    fn prompt_to_install();
    #[wasm_bindgen(js_name = promptToPersist)]
    fn prompt_to_persist();
}

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = followReader)]
    fn follow_reader(ask: JsValue);
    fn describe(json: &str);
}

#[derive(Default)]
pub struct Web {
    /// What the page's mirror holds.
    described: Option<Box<Description>>,
}

impl Host for Web {
    fn launch() -> Launch {
        web_language::connect();
        Launch {
            puzzle: launch_puzzle(),
        }
    }

    fn public_address() -> Option<String> {
        Some(site_address())
    }

    fn languages() -> Vec<String> {
        web_language::browser_languages()
    }

    fn plugin(app: &mut App) {
        app.add_systems(Startup, || {
            let posting = |event: fn(Vec<u8>) -> DeviceEvent| {
                Closure::<dyn Fn(Vec<u8>)>::new(move |bytes| INBOX.post(event(bytes)))
            };
            connect(
                posting(DeviceEvent::Puzzle).into_js_value(),
                posting(DeviceEvent::Progress).into_js_value(),
                Closure::<dyn Fn(String)>::new(|id: String| INBOX.notice(notice(&id)))
                    .into_js_value(),
                Closure::<dyn Fn()>::new(|| INBOX.wake()).into_js_value(),
            );
            let arrive = |places| INBOX.post(DeviceEvent::History(places));
            follow_history(Closure::<dyn Fn(Vec<String>)>::new(arrive).into_js_value());
            follow_reader(Closure::<dyn Fn(String, bool)>::new(pass_on_request).into_js_value());
            // A page cannot tell whether a screen reader is listening.
            INBOX.post(DeviceEvent::Reader(ReaderEvent::Arrived));
            let refused = || INBOX.notice(say!("safekeeping-refused"));
            follow_persistence(
                Closure::<dyn Fn(bool, String, String)>::new(report_persistence).into_js_value(),
                Closure::<dyn Fn()>::new(refused).into_js_value(),
            );
        })
        .add_systems(First, |mut events: MessageWriter<WindowEvent>| {
            let pinch = Some(take_pinch()).filter(|&pinch| pinch != 0.0);
            events.write_batch(pinch.map(|pinch| PinchGesture(pinch).into()));
        });
    }

    fn surroundings(&mut self, _window: &Window) -> Surroundings {
        Surroundings {
            insets: Insets {
                left: inset("left"),
                top: inset("top"),
                right: inset("right"),
                bottom: inset("bottom"),
            },
            gesture_insets: Insets::default(),
            dark: Some(prefers_dark()),
            reduced_motion: prefers_reduced_motion(),
        }
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Buzz(Haptic::Tick) => vibrate(&[6]),
            Request::Buzz(Haptic::Press) => vibrate(&[20]),
            Request::Buzz(Haptic::Success) => vibrate(&[15, 70, 30]),
            Request::KeepAwake(awake) => keep_awake(awake),
            Request::Language(language) => web_language::want_language(language.code()),
            Request::Leave => {}
            Request::Describe(description) => {
                describe(&mirror::json(&description, self.described.as_deref()));
                self.described = Some(description);
            }
            Request::Play(samples) => play(&samples, SAMPLE_RATE),
            Request::CopyLink(link) => copy_link(&link),
            Request::Share(line) => share(&line),
            Request::ShowHistory { places, puzzle } => show_history(places, puzzle),
            Request::Paste => paste(),
            Request::Export { name, text } => {
                save_file(&name, text.as_bytes(), "application/octet-stream")
            }
            Request::SaveSheet { name, pdf } => save_file(&name, &pdf, "application/pdf"),
            Request::Import => pick_file("progress"),
            Request::OpenPuzzle => pick_file("puzzle"),
            Request::AskForCredits(credits) => open_form(credits),
            Request::Prompt(Prompt::Install) => prompt_to_install(),
            Request::Prompt(Prompt::Persist) => prompt_to_persist(),
        }
    }
}

fn open_form(Credits { title, author }: Credits) {
    let words = vec![
        say!("rename-heading"),
        say!("rename-title"),
        say!("rename-author"),
        say!("dialog-cancel"),
        say!("rename-save"),
    ];
    let answer = |title: Option<String>, author: Option<String>| {
        let credits = title
            .zip(author)
            .map(|(title, author)| Credits::new(&title, &author));
        INBOX.post(DeviceEvent::Credits(credits));
    };
    ask_for_credits(
        words,
        vec![title, author],
        Credits::LONGEST,
        Closure::once_into_js(answer),
    );
}

fn pass_on_request(id: String, is_click: bool) {
    if let Ok(id) = id.parse() {
        INBOX.post(DeviceEvent::Reader(ReaderEvent::Asked(ActionRequest {
            action: if is_click {
                Action::Click
            } else {
                Action::Focus
            },
            target_tree: TreeId::ROOT,
            target_node: NodeId(id),
            data: None,
        })));
    }
}

/// `Report` in persistence.js, which gives variants by name.
fn report_persistence(granted: bool, browser: String, install: String) {
    if let (Ok(browser), Ok(install)) = (ron::from_str(&browser), ron::from_str(&install)) {
        INBOX.post(DeviceEvent::Persistence(Persistence {
            granted,
            browser,
            install,
        }));
    }
}

/// `Notice` in host.js.
fn notice(id: &str) -> String {
    match id {
        "link-copied" => say!("device-link-copied"),
        "copied" => say!("device-copied"),
        "clipboard-empty" => say!("device-clipboard-empty"),
        "file-too-large" => say!("device-file-too-large"),
        _ => say!("device-file-unreadable"),
    }
}
