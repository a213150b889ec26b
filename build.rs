//! Lists the English catalogue's messages and their arguments, so that `say!` can check each use
//! as it compiles. It also cuts the font.

#[path = "build/font.rs"]
mod font;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const FOLDER: &str = "assets/text/en";

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "ftl") {
            files.insert(path.display().to_string(), fs::read_to_string(path)?);
        }
    }
    let mut messages = Messages::new();
    for (path, source) in &files {
        let resource = fluent_syntax::parser::parse_runtime(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let (id, pattern) = (message.id.name, message.value);
                let pattern = pattern.unwrap_or_else(|| panic!("{path}: {id} has no text"));
                let earlier = messages.insert(id, pattern);
                assert!(earlier.is_none(), "{id} is there twice");
            }
        }
    }
    let rows = messages.iter().map(|(id, pattern)| {
        let arguments = Vec::from_iter(arguments(pattern, &messages));
        format!("({id:?}, &{arguments:?}),")
    });
    let table = format!("&[{}]", String::from_iter(rows));
    let catalogue = Vec::from_iter(files.into_values()).join("\n");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("inter.ttf"), font::cut_inter())?;
    fs::write(out.join("messages.rs"), table)?;
    fs::write(out.join("en.ftl"), catalogue)
}

/// The variables in a pattern, and in the messages that it refers to.
fn arguments<'a>(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => inline,
                Expression::Select { selector, variants } => {
                    for variant in variants {
                        found.extend(arguments(&variant.value, messages));
                    }
                    selector
                }
            },
        };
        match inline {
            InlineExpression::VariableReference { id } => found.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => {
                let other = messages.get(id.name);
                let other = other.unwrap_or_else(|| panic!("there is no message {}", id.name));
                found.extend(arguments(other, messages));
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => panic!("Karst's catalogue has no terms, functions or nested braces: {inline:?}"),
        }
    }
    found
}
