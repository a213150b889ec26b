//! Holds each translation against the English, and each catalogue against the fonts.

#[path = "../../build/catalogue.rs"]
mod source;

use std::collections::{BTreeMap, BTreeSet};

use chrono::Weekday;
use fluent_bundle::FluentArgs;
use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

use super::pack::Pack;
use super::{Language, calendar, choose, font};
use crate::engine::Genre;
use crate::engine::deducer::why;
use source::Catalogue;

/// Fails with everything that `faults` finds, given English and each translation in turn.
#[track_caller]
fn assert_none(faults: impl Fn(&Catalogue, &Catalogue) -> Vec<String>) {
    let all = Catalogue::read_all().unwrap();
    let mut found = Vec::new();
    for translation in &all[1..] {
        let faults = faults(&all[0], translation).into_iter();
        found.extend(faults.map(|fault| format!("{}: {fault}", translation.code)));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

fn shared_ids<'a>(english: &'a Catalogue, other: &Catalogue) -> impl Iterator<Item = &'a String> {
    (english.messages.keys()).filter(|&id| other.messages.contains_key(id))
}

#[test]
fn every_message_exists_in_every_language() {
    assert_none(|english, other| {
        let missing = (english.messages.keys()).filter(|&id| !other.messages.contains_key(id));
        missing.map(|id| format!("{id} is missing")).collect()
    });
}

#[test]
fn a_languages_own_messages_are_just_those_that_it_refers_to() {
    assert_none(|english, other| {
        let usages = Vec::from_iter(shared_ids(english, other).map(|id| other.usage(id)));
        let is_used = |id: &str| usages.iter().any(|usage| usage.references.contains(id));
        let own = (other.messages.keys()).filter(|&id| !english.messages.contains_key(id));
        let unused = own.filter(|id| !is_used(id));
        let missing = usages.iter().flat_map(|usage| &usage.missing);
        (unused.map(|id| format!("nothing uses {id}")))
            .chain(missing.map(|id| format!("there is no {id}")))
            .collect()
    });
}

/// What the code gives a message whether or not English has a use for it.
fn always_given(id: &str) -> &'static [&'static str] {
    let of_genres = Genre::ALL.map(|genre| genre.techniques().arguments);
    let mut hints = of_genres.into_iter().flatten().chain(why::ALL);
    if hints.any(|(hint, _)| *hint == id) {
        &["genre", "mark", "outlined", "steps"]
    } else if id.starts_with("technique-") && (id.ends_with("-summary") || id.ends_with("-look")) {
        &["genre"]
    } else {
        &[]
    }
}

/// An argument by which English only chooses a form, such as a plural, need not be used.
#[test]
fn a_translation_needs_no_other_argument_and_drops_none_that_english_shows() {
    assert_none(|english, other| {
        let mut faults = Vec::new();
        for id in shared_ids(english, other) {
            let (original, used) = (english.usage(id), other.usage(id).arguments());
            let mut given = original.arguments();
            given.extend(always_given(id));
            let (unknown, dropped) = (used.difference(&given), original.shown.difference(&used));
            faults.extend(unknown.map(|name| format!("{id} is not given ${name}")));
            faults.extend(dropped.map(|name| format!("{id} leaves out ${name}")));
        }
        faults
    });
}

/// The plural categories into which a language puts whole numbers.
fn plurals(code: &str) -> BTreeSet<String> {
    const PROBE: &str =
        "n = { $n ->\n[zero] zero\n[one] one\n[two] two\n[few] few\n[many] many\n*[other] other\n}";
    let pack = Pack::without_font(Language::from_tag(code).unwrap().code(), PROBE);
    let pattern = pack.bundle().get_message("n").unwrap().value().unwrap();
    let category = |number: u32| {
        let (arguments, bundle) = (FluentArgs::from_iter([("n", number)]), pack.bundle());
        (bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new())).into_owned()
    };
    (0..=200).map(category).chain(["other".into()]).collect()
}

/// Any other key would silently give way to the default.
#[test]
fn a_selectors_keys_are_plurals_of_its_language_or_values_that_english_knows() {
    assert_none(|english, other| {
        let mut values: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (name, keys) in (english.messages.keys()).flat_map(|id| english.usage(id).selectors) {
            let words = keys.into_iter().filter(|&key| key != "one");
            values.entry(name).or_default().extend(words);
        }
        let (plurals, mut faults) = (plurals(&other.code), Vec::new());
        for id in other.messages.keys() {
            for (name, keys) in other.usage(id).selectors {
                let is_value = |key| values.get(name).is_some_and(|known| known.contains(key));
                let odd =
                    (keys.into_iter()).filter(|&key| !plurals.contains(key) && !is_value(key));
                faults.extend(odd.map(|key| format!("in {id}, ${name} is never {key}")));
            }
        }
        faults
    });
}

#[test]
fn every_character_of_every_language_is_in_a_font_that_comes_with_it() {
    for (language, catalogue) in Language::all().zip(Catalogue::read_all().unwrap()) {
        let fonts = [font::INTER, language.pack().unwrap().font].map(FontRef::new);
        let is_drawn = |&it: &char| fonts.iter().flatten().any(|font| has(font, it));
        let characters = catalogue.source.chars().filter(|it| !it.is_control());
        let missing = BTreeSet::from_iter(characters.filter(|it| !is_drawn(it)));
        assert_eq!(missing, BTreeSet::new(), "{language:?}");
    }
}

fn has(font: &FontRef, character: char) -> bool {
    font.charmap().map(character).is_some()
}

#[test]
fn every_name_can_be_read_with_no_pack_and_japanese_has_all_its_kana() {
    let fonts = [font::INTER, font::fallbacks().last().unwrap()];
    let fonts = fonts.map(|bytes| FontRef::new(bytes).unwrap());
    let mut letters = Language::all().flat_map(|language| language.name().chars());
    assert!(letters.all(|letter| fonts.iter().any(|font| has(font, letter))));

    let japanese = Language::from_tag("ja").unwrap().pack().unwrap();
    let japanese = FontRef::new(japanese.font).unwrap();
    assert!(
        ('ぁ'..='ん')
            .chain('ァ'..='ヶ')
            .all(|it| has(&japanese, it))
    );
}

#[test]
fn every_kanji_keeps_its_weights() {
    let japanese = Language::from_tag("ja").unwrap().pack().unwrap();
    let font = FontRef::new(japanese.font).unwrap();
    let kanji = (font.charmap().mappings()).filter(|&(code, _)| (0x4e00..0xa000).contains(&code));
    for (code, id) in kanji {
        let [regular, bold] = [400.0, 700.0].map(|weight| {
            let (location, mut pen) = (font.axes().location([("wght", weight)]), SvgPen::new());
            let outline = font.outline_glyphs().get(id).unwrap();
            outline
                .draw((Size::unscaled(), &location), &mut pen)
                .unwrap();
            pen.to_string()
        });
        assert!(regular != bold, "{:?}", char::from_u32(code));
    }
}

#[test]
fn each_language_names_the_day_on_which_its_week_begins() {
    for (language, source) in Language::all().zip(Catalogue::read_all().unwrap()) {
        choose(language);
        let day = source.plain("language-first-weekday").unwrap();
        assert_eq!(day.parse::<Weekday>(), Ok(calendar::first_weekday()));
    }
}
