//! `karst-cli make-levels [PROJECT]`: retires the levels and dailies that are no longer certified,
//! and adds those that are missing.

mod candidates;
mod chapter;
mod dailies;
mod finales;
mod placing;
mod plot;

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Failure, Outcome, Output};
use crate::engine::formats::link;
use crate::engine::{Genre, Puzzle};
use crate::play::content::daily::Series;
use crate::play::content::levels::file::ChapterPlan;
use chapter::Revision;
use dailies::Table;
use finales::ChapterName;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds assets/ and docs/
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Change nothing, and show candidates for the finale of a chapter such as cave-5
    #[arg(long, value_name = "CHAPTER", value_parser = ChapterName::parse)]
    finales: Option<ChapterName>,
    /// How many candidates to show
    #[arg(long, default_value_t = 6, requires = "finales")]
    count: usize,
}

/// A replacement counts as one of each.
#[derive(Clone, Copy, Default, Serialize)]
struct Changes {
    added: usize,
    retired: usize,
}

#[derive(Serialize)]
struct Record {
    file: String,
    #[serde(flatten)]
    changes: Changes,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let project = arguments.project;
    let journey_of = |genre: Genre| project.join(format!("assets/levels/{}.ron", genre.id()));
    if let Some(chapter) = arguments.finales {
        let plans = read_plans(&journey_of(chapter.genre))?;
        return finales::show(chapter, &plans, arguments.count, out);
    }
    let mut journeys = Vec::new();
    for genre in Genre::ALL {
        journeys.push((genre, revise_journey(genre, &journey_of(genre), out)?));
    }
    for series in Series::ALL {
        revise_dailies(series, &project.join("assets/daily"), out)?;
    }
    let path = project.join("docs/effort.svg");
    fs::write(&path, plot::draw(&journeys)?).map_err(failure_in(&path))
}

/// Saves each chapter as it is finished.
fn revise_journey(genre: Genre, path: &Path, out: &mut Output) -> Outcome<Vec<ChapterPlan>> {
    let mut plans = read_plans(path)?;
    let entries = plans.iter().flat_map(ChapterPlan::entries);
    let edition = entries.map(|entry| entry.id.edition()).fold(1, Ord::max) + 1;
    let mut changes = Changes::default();
    let bar = out.progress(plans.len() as u64);
    for index in 0..plans.len() {
        let (earlier, rest) = plans.split_at_mut(index);
        let revision = Revision {
            genre,
            edition,
            earlier,
            plan: &mut rest[0],
        };
        let Changes { added, retired } = revision.run()?;
        changes.added += added;
        changes.retired += retired;
        write_ron(path, &plans, 3)?;
        bar.inc(1);
    }
    report(path, changes, out)?;
    Ok(plans)
}

fn revise_dailies(series: Series, folder: &Path, out: &mut Output) -> Outcome {
    let path = folder.join(format!("{}.txt", series.id()));
    let history = folder.join(format!("{}-history.ron", series.id()));
    let mut table = Table {
        series,
        links: read(&path)?.lines().map(str::to_owned).collect(),
        history: read_ron(&history)?,
    };
    let changes = table.revise(out)?;
    // The history first, so that no puzzle is ever in neither file.
    write_ron(&history, &table.history, 2)?;
    write(&path, &table.links.join("\n"))?;
    report(&path, changes, out)
}

fn read_plans(path: &Path) -> Outcome<Vec<ChapterPlan>> {
    let plans: Vec<ChapterPlan> = read_ron(path)?;
    match plans.iter().position(|plan| plan.length < 2) {
        Some(index) => Err(failure_in(path)(format!(
            "chapter {} is too short",
            index + 1
        ))),
        None => Ok(plans),
    }
}

fn read_link(text: &str) -> Outcome<Puzzle> {
    link::read(text).map_err(|error| Failure::input(format!("{text}: {error}")))
}

fn read(path: &Path) -> Outcome<String> {
    fs::read_to_string(path).map_err(failure_in(path))
}

fn read_ron<T: DeserializeOwned>(path: &Path) -> Outcome<T> {
    ron::from_str(&read(path)?).map_err(failure_in(path))
}

/// What lies deeper than `depth` goes on one line.
fn write_ron(path: &Path, value: &impl Serialize, depth: usize) -> Outcome {
    let style = PrettyConfig::new().new_line("\n").depth_limit(depth);
    let text = ron::ser::to_string_pretty(value, style).map_err(failure_in(path))?;
    write(path, &text)
}

/// In one move, so that an interrupted run loses nothing that was there.
fn write(path: &Path, text: &str) -> Outcome {
    let attempt = path.with_extension("new");
    fs::write(&attempt, format!("{text}\n"))
        .and_then(|()| fs::rename(&attempt, path))
        .map_err(failure_in(path))
}

fn report(path: &Path, changes: Changes, out: &Output) -> Outcome {
    let (file, Changes { added, retired }) = (path.display().to_string(), changes);
    let sentence = format!("{file}: {added} added, {retired} retired");
    out.answer(&Record { file, changes }, || sentence)
}

fn failure_in<E: Display>(path: &Path) -> impl Fn(E) -> Failure {
    move |error| Failure::input(format!("{}: {error}", path.display()))
}
