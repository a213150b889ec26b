//! Broken rules.

use super::{catalogue, say};
use crate::engine::Genre;
use crate::engine::puzzle::rules::Rule;

pub fn broken(genre: Genre, rule: Rule) -> String {
    match rule {
        Rule::TooMany => say!("rule-too-many", genre),
        Rule::TooFew => say!("rule-too-few", genre),
        Rule::NoExactFit => say!("rule-no-exact-fit"),
        Rule::ShadedNumber => say!("rule-shaded-number"),
        Rule::Chequered => say!("rule-chequered"),
        Rule::SealedWall => say!("rule-sealed-wall"),
        Rule::Stranded => say!("rule-stranded", genre),
        Rule::NothingOpen => say!("rule-nothing-open", genre),
        Rule::Own(id) => catalogue::format(&format!("rule-{id}"), [("genre", genre.into())]),
    }
}
