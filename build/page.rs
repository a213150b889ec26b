//! The web page's own sentences, which it needs before the game has loaded.

use serde_json::{Map, Value};

use crate::catalogue::Catalogue;

const PREFIX: &str = "web-";
const NO_SCRIPT: &str = "web-needs-javascript";

/// A JavaScript module of every `web-` message in each language, or else in English.
pub fn sentences(catalogues: &[Catalogue]) -> String {
    let english = &catalogues[0];
    let languages = catalogues.iter().map(|catalogue| {
        let ids = english.messages.keys().filter(|id| id.starts_with(PREFIX));
        let sentences = ids.filter(|&id| id != NO_SCRIPT).map(|id| {
            let sentence = catalogue.plain(id).or_else(|| english.plain(id));
            (id.clone(), sentence.into())
        });
        (catalogue.code.clone(), Map::from_iter(sentences).into())
    });
    let languages = Value::Object(languages.collect());
    format!("export default {languages};\n")
}

/// In every language at once, since it takes a script to choose one.
pub fn noscript(catalogues: &[Catalogue]) -> String {
    let paragraphs = catalogues.iter().filter_map(|catalogue| {
        let (code, sentence) = (&catalogue.code, catalogue.plain(NO_SCRIPT)?);
        let sentence = sentence.replace('&', "&amp;").replace('<', "&lt;");
        Some(format!("<p lang=\"{code}\">{sentence}</p>\n"))
    });
    paragraphs.collect()
}
