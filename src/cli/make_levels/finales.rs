//! Shows candidates for a chapter's finale, so that one can be chosen by eye.

use serde::Serialize;

use super::candidates::{self, Candidate};
use crate::cli::{Failure, Outcome, Output, picture};
use crate::engine::Genre;
use crate::engine::formats::link;
use crate::play::content::certify::Standard;
use crate::play::content::levels::file::ChapterPlan;

/// A chapter as the command line names it, such as `cave-5`.
#[derive(Clone, Copy)]
pub struct ChapterName {
    pub genre: Genre,
    number: usize,
}

impl ChapterName {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let named = text.split_once('-').and_then(|(genre, number)| {
            Some(Self {
                genre: Genre::ALL.into_iter().find(|known| known.id() == genre)?,
                number: number.parse().ok().filter(|&number| number > 0)?,
            })
        });
        named.ok_or("give a genre and a chapter's number, joined by a hyphen")
    }
}

#[derive(Serialize)]
struct Record {
    seed: u64,
    url: String,
}

pub fn show(name: ChapterName, plans: &[ChapterPlan], count: usize, out: &Output) -> Outcome {
    let ChapterName { genre, number } = name;
    let Some((plan, earlier)) = plans.get(..number).and_then(<[_]>::split_last) else {
        return Err(Failure::input(format!("{genre} has no chapter {number}")));
    };
    let standard = Standard::level(genre, earlier, plan, plan.length);
    for candidate in candidates::meeting(&standard, 0).take(count) {
        let Candidate { seed, puzzle } = candidate.map_err(Failure::input)?;
        let record = Record {
            seed,
            url: link::write(&puzzle),
        };
        out.answer(&record, || {
            let picture = picture::draw(&puzzle, &puzzle.start());
            format!("{picture}\nseed: {seed}\n{}\n", record.url)
        })?;
    }
    Ok(())
}
