//! `karst-cli levels`

use serde::Serialize;

use crate::cli::{Outcome, Output};
use crate::engine::Genre;
use crate::engine::formats::link;
use crate::play::content::levels::chapters;
use crate::text::{hints, say};

#[derive(Serialize)]
struct Record {
    id: String,
    genre: &'static str,
    chapter: usize,
    technique: &'static str,
    tier: &'static str,
    url: String,
    retired: bool,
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
                    technique: level.technique.id(),
                    tier: level.tier.id(),
                    url: link::write(&level.puzzle),
                    retired,
                };
                out.answer(&record, || {
                    let note = if retired {
                        say!("cli-levels-retired")
                    } else {
                        hints::technique_name(level.technique)
                    };
                    format!("  {:<15} {note:<22} {}", record.id, record.url)
                })?;
            }
        }
    }
    Ok(())
}
