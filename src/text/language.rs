//! The languages, which are the folders of `assets/text`, and which of them is in use.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::pack::Pack;

/// A browser fetches a pack when it is wanted. Any other build holds them all.
macro_rules! embed {
    ($path:literal) => {
        cfg_select! {
            target_arch = "wasm32" => { &[] }
            _ => { include_bytes!($path) }
        }
    };
}

/// `build.rs` lists them, English first.
static LANGUAGES: &[Entry] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const ENGLISH_CATALOGUE: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

static PACKS: [OnceLock<Pack>; LANGUAGES.len()] = [const { OnceLock::new() }; _];

struct Entry {
    code: &'static str,
    name: &'static str,
    embedded: &'static [u8],
}

impl Entry {
    const fn new(code: &'static str, name: &'static str, embedded: &'static [u8]) -> Self {
        Self {
            code,
            name,
            embedded,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// For a tag such as `de` or `de-AT`: that very language, or else the one that it is a kind of.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let coded = |code: &str| Self::all().find(|it| it.code().eq_ignore_ascii_case(code));
        coded(tag).or_else(|| Self::from_tag(tag.rsplit_once(['-', '_'])?.0))
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].code
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].name
    }

    /// Whether its pack is here. Only in a browser can it be missing.
    pub fn is_loaded(self) -> bool {
        self.pack().is_some()
    }

    /// Takes its pack, and says whether that was whole.
    pub fn load(self, bytes: &'static [u8]) -> bool {
        let pack = Pack::read(self.code(), bytes);
        pack.map(|pack| PACKS[self.0].get_or_init(|| pack))
            .is_some()
    }

    pub(super) fn pack(self) -> Option<&'static Pack> {
        let pack = &PACKS[self.0];
        if self == Self::ENGLISH {
            pack.get_or_init(|| Pack::without_font(self.code(), ENGLISH_CATALOGUE));
        } else if pack.get().is_none() {
            self.load(LANGUAGES[self.0].embedded);
        }
        pack.get()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

/// Every later `say!` is in this language, on any thread.
pub fn choose(language: Language) {
    with_choice(|choice| choice.store(language.0, Ordering::Relaxed));
}

pub fn chosen() -> Language {
    Language(with_choice(|choice| choice.load(Ordering::Relaxed)))
}

#[cfg(not(test))]
fn with_choice<T>(act: impl FnOnce(&AtomicUsize) -> T) -> T {
    static CHOICE: AtomicUsize = AtomicUsize::new(0);
    act(&CHOICE)
}

/// Tests share a process, so each has a choice of its own.
#[cfg(test)]
fn with_choice<T>(act: impl FnOnce(&AtomicUsize) -> T) -> T {
    thread_local!(static CHOICE: AtomicUsize = const { AtomicUsize::new(0) });
    CHOICE.with(act)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::say;

    #[test]
    fn a_tag_finds_its_language_whatever_its_region() {
        let code = |tag| Language::from_tag(tag).map(Language::code);
        let known = ["de", "de-AT", "ES_419", "ja-Jpan-JP"];
        assert_eq!(known.map(code), ["de", "de", "es", "ja"].map(Some));
        assert_eq!(["", "-", "C", "den", "tlh-DE"].map(code), [None; 5]);
    }

    #[test]
    fn a_choice_takes_effect_at_once() {
        for language in Language::all() {
            choose(language);
            assert_eq!(say!("language-name"), language.name());
        }
    }
}
