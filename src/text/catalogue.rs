//! Looks messages up, and checks while compiling that they exist.

use std::cmp::Ordering;

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::{self, Language};
use super::pack::Pack;

/// Each message's id and arguments, in order of id. `build.rs` lists them.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Words a message: `say!("hints-used", count = 2)`, or `say!("hints-used", count)`. It does not
/// compile unless the catalogue has the message and each of its arguments is given.
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = assert!(
            $crate::text::catalogue::accepts($id, &[$(stringify!($name)),*]),
            concat!("there is no message `", $id, "`, or it takes more arguments"),
        );
        $crate::text::catalogue::format(
            $id,
            [$((stringify!($name), $crate::text::say!(@value $name $($value)?).into())),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

/// For an id that comes from data, which only a test can check. Otherwise use [`say!`].
pub fn format<'a>(
    id: &str,
    arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    resolve(id, &arguments.into_iter().collect())
}

fn resolve(id: &str, arguments: &FluentArgs) -> String {
    let packs = [language::chosen(), Language::ENGLISH].map(Language::pack);
    let text = word_by_first(packs.into_iter().flatten(), id, arguments);
    debug_assert!(text.is_some(), "{id} cannot be worded from {arguments:?}");
    text.unwrap_or_else(|| id.to_owned())
}

/// Passes over a pack that lacks the message, or anything that it refers to.
fn word_by_first<'a>(
    packs: impl IntoIterator<Item = &'a Pack>,
    id: &str,
    arguments: &FluentArgs,
) -> Option<String> {
    packs.into_iter().map(Pack::bundle).find_map(|bundle| {
        let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    })
}

/// Whether the message exists and needs no argument but these.
pub const fn accepts(id: &str, given: &[&str]) -> bool {
    let mut rest = MESSAGES;
    while let (before, [(middle, needed), after @ ..]) = rest.split_at(rest.len() / 2) {
        match compare(id.as_bytes(), middle.as_bytes()) {
            Ordering::Less => rest = before,
            Ordering::Greater => rest = after,
            Ordering::Equal => return includes(given, needed),
        }
    }
    false
}

const fn includes(given: &[&str], needed: &[&str]) -> bool {
    const fn has(names: &[&str], name: &str) -> bool {
        matches!(names, [first, rest @ ..]
            if compare(first.as_bytes(), name.as_bytes()).is_eq() || has(rest, name))
    }
    match needed {
        [] => true,
        [first, rest @ ..] => has(given, first) && includes(given, rest),
    }
}

/// `Ord::cmp` is not yet `const`.
const fn compare(mut left: &[u8], mut right: &[u8]) -> Ordering {
    loop {
        match (left, right) {
            ([a, l @ ..], [b, r @ ..]) if *a == *b => (left, right) = (l, r),
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_language_lacks_is_said_wholly_in_english() {
        let partial = Pack::without_font("de", "a = eins\nb = { c } Zellen\n");
        let english = Pack::without_font("en", "a = one\nb = { c } cells\nc = two\n");
        let word = |id| word_by_first([&partial, &english], id, &FluentArgs::new()).unwrap();
        assert_eq!(["a", "b", "c"].map(word), ["eins", "two cells", "two"]);
    }

    #[test]
    fn a_message_is_accepted_only_with_all_its_arguments() {
        for &(id, needed) in MESSAGES {
            assert!(accepts(id, needed) && !accepts(&format!("{id}~"), needed));
            assert!(needed.is_empty() || !accepts(id, &needed[1..]), "{id}");
            let text = format(id, needed.iter().map(|&name| (name, 2.into())));
            assert!(!text.is_empty() && text != id, "{id}");
        }
    }
}
