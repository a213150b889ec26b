//! The browser's languages, and the packs that `web/src/language.js` fetches.

use wasm_bindgen::prelude::*;

use crate::platform::inbox::INBOX;
use crate::text::{Language, say};

#[wasm_bindgen(raw_module = "./language.js")]
extern "C" {
    #[wasm_bindgen(js_name = browserLanguages)]
    pub fn browser_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = wantLanguage)]
    pub fn want_language(code: &str);
    #[wasm_bindgen(js_name = followPacks)]
    fn follow_packs(load: JsValue, failed: JsValue);
}

/// Any pack that came with the module is loaded before this returns.
pub fn connect() {
    follow_packs(
        Closure::<dyn Fn(String, Vec<u8>) -> bool>::new(load).into_js_value(),
        Closure::<dyn Fn(String)>::new(report_failure).into_js_value(),
    );
}

fn load(code: String, pack: Vec<u8>) -> bool {
    // egui and the PDF writer borrow its font for as long as the game runs.
    let is_loaded = Language::from_tag(&code).is_some_and(|it| it.load(pack.leak()));
    INBOX.wake();
    is_loaded
}

fn report_failure(code: String) {
    if let Some(language) = Language::from_tag(&code) {
        INBOX.notice(say!("language-unavailable", language = language.name()));
    }
}
