//! `karst-cli levels`

use serde::Serialize;

use crate::cli::{Outcome, Output};
use crate::engine::Genre;
use crate::engine::formats::link;
use crate::engine::generator::Theme;
use crate::play::content::levels::chapters;
use crate::text::{hints, lines, say};

#[derive(Serialize)]
struct Record {
    id: String,
    genre: &'static str,
    chapter: usize,
    /// Its place in the chapter, or the one that it counts for.
    number: usize,
    technique: &'static str,
    tier: &'static str,
    url: String,
    retired: bool,
    /// A finale's name and theme.
    #[serde(skip_serializing_if = "Option::is_none")]
    finale: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<&'static str>,
}

pub fn run(out: &mut Output) -> Outcome {
    for genre in Genre::ALL {
        for chapter in chapters(genre) {
            let (number, title, tier) = (chapter.number, chapter.title(), chapter.tier);
            out.remark(say!("cli-levels-chapter", genre, number, title, tier))?;
            let in_use = chapter.levels.iter().map(|level| (level, false));
            let retired = chapter.retired.iter().map(|level| (level, true));
            for (level, retired) in in_use.chain(retired) {
                let record = Record {
                    id: level.id.to_string(),
                    genre: level.id.genre.id(),
                    chapter: level.chapter,
                    number: level.number,
                    technique: level.technique.id(),
                    tier: level.tier.id(),
                    url: link::write(&level.puzzle),
                    retired,
                    finale: level.is_finale().then(|| chapter.finale_name()),
                    theme: chapter.theme.filter(|_| level.is_finale()).map(Theme::id),
                };
                out.answer(&record, || {
                    let note = match &record.finale {
                        Some(name) => say!("title-finale", name),
                        None if retired => say!("cli-levels-retired"),
                        None => hints::technique_name(level.technique),
                    };
                    let (number, id, url) = (record.number, &record.id, &record.url);
                    let gap = " ".repeat(24_usize.saturating_sub(lines::columns(&note)));
                    format!("  {number:>2}  {id:<15} {note}{gap} {url}")
                })?;
            }
        }
    }
    Ok(())
}
