//! Reads each language's Fluent files. The tests in `src/text` share this module.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

pub const FOLDER: &str = "assets/text";

pub struct Catalogue {
    /// The name of its folder.
    pub code: String,
    /// All its files, without their comments.
    pub source: String,
    pub messages: BTreeMap<String, Pattern<String>>,
}

/// What a message needs, with the messages that it refers to.
#[derive(Default)]
pub struct Usage<'a> {
    /// The arguments that are written out.
    pub shown: BTreeSet<&'a str>,
    /// The arguments that choose a variant, each with those of its keys that are words.
    pub selectors: BTreeMap<&'a str, BTreeSet<&'a str>>,
    pub references: BTreeSet<&'a str>,
    /// The references that this language has no message for.
    pub missing: BTreeSet<&'a str>,
}

impl Catalogue {
    /// English, then the rest in order of code.
    pub fn read_all() -> io::Result<Vec<Self>> {
        let mut folders = listing(Path::new(FOLDER))?;
        folders.retain(|path| path.is_dir());
        folders.sort_by_key(|folder| !folder.ends_with("en"));
        folders.iter().map(|folder| Self::read(folder)).collect()
    }

    fn read(folder: &Path) -> io::Result<Self> {
        let code = folder.file_name().unwrap_or_default().display().to_string();
        let (mut source, mut messages) = (String::new(), BTreeMap::new());
        let is_fluent = |path: &PathBuf| path.extension().is_some_and(|it| it == "ftl");
        for path in listing(folder)?.into_iter().filter(is_fluent) {
            let (text, path) = (fs::read_to_string(&path)?, path.display());
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            source.extend(lines.flat_map(|line| [line, "\n"]));
            let resource = fluent_syntax::parser::parse_runtime(text)
                .unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}"));
            for entry in resource.body {
                if let Entry::Message(message) = entry {
                    let (id, pattern) = (message.id.name, message.value);
                    let pattern = pattern.unwrap_or_else(|| panic!("{path}: {id} has no text"));
                    assert!(!messages.contains_key(&id), "{path}: {id} is there twice");
                    messages.insert(id, pattern);
                }
            }
        }
        Ok(Self {
            code,
            source,
            messages,
        })
    }

    /// The text of a message that is needed where there is no Fluent to word it.
    pub fn plain(&self, id: &str) -> Option<String> {
        match &self.messages.get(id)?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value.clone()),
            _ => panic!("{}: {id} must be one line with no braces", self.code),
        }
    }

    pub fn usage(&self, id: &str) -> Usage<'_> {
        let mut usage = Usage::default();
        self.add_usage(&self.messages[id], &mut usage);
        usage
    }

    fn add_usage<'a>(&'a self, pattern: &'a Pattern<String>, usage: &mut Usage<'a>) {
        use InlineExpression::*;
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else {
                continue;
            };
            match expression {
                Expression::Inline(StringLiteral { .. } | NumberLiteral { .. }) => {}
                Expression::Inline(VariableReference { id }) => _ = usage.shown.insert(&id.name),
                Expression::Inline(MessageReference { id, .. }) => {
                    let is_new = usage.references.insert(&id.name);
                    match self.messages.get(&id.name) {
                        Some(other) if is_new => self.add_usage(other, usage),
                        Some(_) => {}
                        None => _ = usage.missing.insert(&id.name),
                    }
                }
                Expression::Select {
                    selector: VariableReference { id },
                    variants,
                } => {
                    let words = variants.iter().filter_map(|variant| match &variant.key {
                        VariantKey::Identifier { name } => Some(name.as_str()),
                        VariantKey::NumberLiteral { .. } => None,
                    });
                    usage.selectors.entry(&id.name).or_default().extend(words);
                    for variant in variants {
                        self.add_usage(&variant.value, usage);
                    }
                }
                _ => panic!("Karst has no terms, functions or nested braces: {expression:?}"),
            }
        }
    }
}

impl<'a> Usage<'a> {
    pub fn arguments(&self) -> BTreeSet<&'a str> {
        let all = self.shown.iter().chain(self.selectors.keys());
        all.copied().collect()
    }
}

/// In order of name.
fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<_> = paths.collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}
