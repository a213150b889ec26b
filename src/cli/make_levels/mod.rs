//! `karst-cli make-levels [PROJECT]`: adds the levels and dailies that are missing, and never
//! changes one that is there.

mod chapter;
mod plot;
mod seeds;

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::{Failure, Outcome, Output};
use crate::engine::formats::link;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::{Difficulty, Genre, Recipe};
use crate::play::content::daily::{DAYS, WEEK};
use crate::play::content::levels::file::{ChapterPlan, LEVELS_PER_CHAPTER};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds assets/ and docs/
    #[arg(default_value = ".")]
    project: PathBuf,
}

#[derive(Serialize)]
struct Record {
    file: String,
    added: usize,
}

pub fn run(Arguments { project }: Arguments, out: &mut Output) -> Outcome {
    let mut journeys = Vec::new();
    for genre in Genre::ALL {
        let path = project.join(format!("assets/levels/{}.ron", genre.id()));
        journeys.push((genre, extend_journey(genre, &path, out)?));
        let path = project.join(format!("assets/daily/{}.txt", genre.id()));
        extend_dailies(genre, &path, out)?;
    }
    let path = project.join("docs/effort.svg");
    fs::write(&path, plot::draw(&journeys)?).map_err(failure_in(&path))
}

fn extend_journey(genre: Genre, path: &Path, out: &mut Output) -> Outcome<Vec<ChapterPlan>> {
    let text = fs::read_to_string(path).map_err(failure_in(path))?;
    let mut plans: Vec<ChapterPlan> = ron::from_str(&text).map_err(failure_in(path))?;
    let missing = |plan: &ChapterPlan| LEVELS_PER_CHAPTER.saturating_sub(plan.levels.len());
    let added = plans.iter().map(missing).sum();
    let bar = out.progress(added as u64);
    for index in 0..plans.len() {
        while missing(&plans[index]) > 0 {
            let entry = chapter::next_level(genre, &plans[..index], &plans[index])?;
            plans[index].levels.push(entry);
            let style = PrettyConfig::new().new_line("\n").depth_limit(3);
            let text = ron::ser::to_string_pretty(&plans, style).map_err(failure_in(path))?;
            replace(path, &text)?;
            bar.inc(1);
        }
    }
    report(path, added, out)?;
    Ok(plans)
}

fn extend_dailies(genre: Genre, path: &Path, out: &mut Output) -> Outcome {
    let text = fs::read_to_string(path).map_err(failure_in(path))?;
    let mut links: Vec<String> = text.lines().map(str::to_owned).collect();
    let missing = links.len()..DAYS;
    let bar = out.progress(missing.len() as u64);
    for day in missing.clone() {
        let (tier, size) = WEEK[day % WEEK.len()];
        let recipe = Recipe {
            genre,
            size,
            difficulty: Difficulty::Tier(tier),
            symmetric: true,
        };
        // A day's spare seeds lie far from every other day's.
        let seeds = (0..).map(|spare: u64| FIRST_DAILY_SEED + day as u64 + (spare << 32));
        let mut made = seeds::puzzles(seeds, |seed| Generator::new(recipe, seed).finish());
        let puzzle = made.next().expect("the seeds never end");
        links.push(link::key(&puzzle.map_err(Failure::input)?));
        bar.inc(1);
    }
    if !missing.is_empty() {
        replace(path, &links.join("\n"))?;
    }
    report(path, missing.len(), out)
}

/// Far from any seed that someone would type.
const FIRST_DAILY_SEED: u64 = 1 << 48;

/// In one move, so that an interrupted run loses nothing that was there.
fn replace(path: &Path, text: &str) -> Outcome {
    let attempt = path.with_extension("new");
    fs::write(&attempt, format!("{text}\n"))
        .and_then(|()| fs::rename(&attempt, path))
        .map_err(failure_in(path))
}

fn report(path: &Path, added: usize, out: &Output) -> Outcome {
    let file = path.display().to_string();
    let sentence = format!("{file}: {added} added");
    out.answer(&Record { file, added }, || sentence)
}

fn failure_in<E: Display>(path: &Path) -> impl Fn(E) -> Failure {
    move |error| Failure::input(format!("{}: {error}", path.display()))
}
