//! `--lang`, which any command takes.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::program::{command, json, refusal, run, run_with_input};

const PUZZLE: &str = "cave/4/4/3h56j3k4";
const LANGUAGES: [&str; 4] = ["en", "de", "es", "ja"];

fn without_sentences(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_sentences).collect(),
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(name, _)| *name != "text");
            (kept.map(|(name, value)| (name.clone(), without_sentences(value)))).collect()
        }
        other => other.clone(),
    }
}

#[test]
fn it_changes_the_sentences_and_no_id_or_field() {
    let explain = |lang| Value::from(json(&["explain", PUZZLE, "--lang", lang]));
    let records = LANGUAGES.map(explain);
    assert_eq!(
        BTreeSet::from(records.each_ref().map(Value::to_string)).len(),
        4
    );
    for record in &records {
        assert_eq!(without_sentences(record), without_sentences(&records[0]));
    }
}

#[test]
fn without_it_the_system_has_no_say_and_the_help_is_always_english() {
    let mut solve = command(&["solve", PUZZLE]);
    solve.env("LANGUAGE", "de").env("LC_ALL", "de_DE.UTF-8");
    let english = run(&["--lang", "en", "solve", PUZZLE]).stdout;
    assert_eq!(run_with_input(&mut solve, b"").stdout, english);
    assert_ne!(run(&["--lang", "de", "solve", PUZZLE]).stdout, english);
    assert_eq!(
        run(&["--lang=ja", "--help"]).stdout,
        run(&["--help"]).stdout
    );
}

#[test]
fn refusals_follow_it_even_from_an_earlier_argument() {
    for arguments in [
        &["solve", "cave/4"][..],
        &["generate", "cave", "--size", "wide"],
    ] {
        let refusals = LANGUAGES.map(|lang| refusal(&[arguments, &["--lang", lang]].concat()));
        assert_eq!(BTreeSet::from(refusals).len(), 4, "{arguments:?}");
    }
}

#[test]
fn an_unknown_language_is_refused_with_those_there_are() {
    assert!(refusal(&["levels", "--lang", "tlh"]).contains("en, de, es"));
}

#[test]
fn a_sheet_is_printed_in_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.pdf");
    let sheets = LANGUAGES.map(|lang| {
        json(&[
            "print",
            PUZZLE,
            "--lang",
            lang,
            "--output",
            file.to_str().unwrap(),
        ]);
        fs::read(&file).unwrap()
    });
    assert_eq!(BTreeSet::from(sheets).len(), 4);
}
