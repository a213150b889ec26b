//! `karst-cli bench [--puzzles PATH]`: the figures that the docs quote.

mod collection;
mod drills;
mod paths;
mod saves;
mod setting;
mod timings;

use std::path::PathBuf;

use super::{Failure, Outcome, Output};
use crate::engine::generator::{Generator, Theme};
use crate::engine::job::Job;
use crate::engine::{Genre, Recipe, Size, Tier};
use collection::Case;
use timings::{Summary, Timings, timed};

#[derive(clap::Args)]
pub struct Arguments {
    /// In place of generating puzzles, read them from this file, or from this folder's .jsonl and
    /// .txt files. A line is a link, or a JSON object with "url" and perhaps "answer"
    #[arg(long, value_name = "PATH", conflicts_with_all = ["size", "samples", "tier", "theme"])]
    puzzles: Option<PathBuf>,
    /// The sizes to generate
    #[arg(long, value_delimiter = ',', default_value = "7x7,10x10,20x20")]
    size: Vec<Size>,
    /// Puzzles for each genre, size and tier; boards larger than 10x10 get fewer
    #[arg(long, default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..))]
    samples: u16,
    /// The tiers to generate [default: all]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    tier: Vec<Tier>,
    /// Generate puzzles with this theme
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// Measure the shape of the hints' path, in place of times
    #[arg(long)]
    paths: bool,
    /// Measure what the editor works out instead: verdicts as clues are entered, and spare clues
    #[arg(long, conflicts_with_all = ["theme", "paths", "drills", "saves"])]
    setting: bool,
    /// Measure making a round of drills instead, for each technique
    #[arg(long, conflicts_with_all = ["puzzles", "size", "tier", "theme", "paths", "saves"])]
    drills: bool,
    /// Measure start-up and saving instead, with 500 and with 5,000 solved puzzles
    #[arg(long, conflicts_with_all = ["puzzles", "size", "samples", "tier", "theme", "paths"])]
    saves: bool,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    if arguments.saves {
        return saves::measure(out);
    }
    if arguments.drills {
        return drills::measure(arguments.samples.into(), out);
    }
    let cases = (arguments.puzzles.as_ref()).map(|path| collection::read(path, out));
    let cases = cases.transpose()?;
    if arguments.setting {
        return match cases {
            Some(cases) => setting::measure_collection(&cases, out),
            None => setting::measure_generated(&arguments, out),
        };
    }
    out.remark(match arguments.paths {
        true => paths::HEADING.to_owned(),
        false => format!("Times are CPU milliseconds.\n{}", Summary::HEADING),
    })?;
    match cases {
        Some(cases) if arguments.paths => paths::report(cases.iter().map(|it| &it.puzzle), out),
        Some(cases) => measure_collection(&cases, out),
        None => measure_generator(&arguments, out),
    }
}

impl Arguments {
    fn recipes(&self) -> Vec<Recipe> {
        let mut recipes = Vec::new();
        for &size in &self.size {
            for genre in Genre::ALL {
                let is_wanted = |tier: &Tier| self.tier.is_empty() || self.tier.contains(tier);
                recipes.extend(Tier::ALL.into_iter().filter(is_wanted).map(|tier| Recipe {
                    theme: self.theme,
                    ..Recipe::plain(genre, size, tier)
                }));
            }
        }
        recipes
    }

    /// The time to generate grows roughly with the square of the area.
    fn seeds(&self, size: Size) -> u64 {
        let cells = size.width.saturating_mul(size.height);
        let samples = usize::from(self.samples);
        ((samples * 100 * 100).div_ceil(cells.max(100).saturating_pow(2))) as u64
    }
}

fn measure_generator(arguments: &Arguments, out: &mut Output) -> Outcome {
    let recipes = arguments.recipes();
    let seeds = |recipe: &Recipe| arguments.seeds(recipe.size);
    let bar = out.progress(recipes.iter().map(seeds).sum());
    for recipe in recipes {
        let mut batch = Vec::new();
        for seed in 0..seeds(&recipe) {
            match timed(|| Generator::new(recipe, seed).finish()) {
                (Ok(made), time) => {
                    batch.push(Timings::of(made.puzzle, Some(&made.answer)).generated_in(time));
                }
                // A theme may be out of reach at one tier and not at the next.
                (Err(refusal), _) if recipe.theme.is_some() => {
                    out.complain(refusal);
                    break;
                }
                (Err(refusal), _) => return Err(Failure::input(refusal)),
            }
            bar.inc(1);
        }
        if arguments.paths {
            paths::report(batch.iter().map(|it| &it.puzzle), out)?;
        } else {
            let (size, tier) = (recipe.size.to_string(), recipe.difficulty.to_string());
            report(&size, Some(&tier), &Vec::from_iter(&batch), out)?;
        }
    }
    Ok(())
}

fn measure_collection(cases: &[Case], out: &mut Output) -> Outcome {
    let bar = out.progress(cases.len() as u64);
    let measure = |case: &Case| Timings::of(case.puzzle.clone(), case.answer.as_ref());
    let mut samples: Vec<Timings> = bar.wrap_iter(cases.iter()).map(measure).collect();
    let size = |sample: &Timings| sample.puzzle.size();
    samples.sort_by_key(|sample| (size(sample).area(), size(sample)));
    for genre in Genre::ALL {
        let mut group: Vec<_> = samples.iter().collect();
        group.retain(|sample| sample.puzzle.genre() == genre);
        for batch in group.chunk_by(|a, b| size(a) == size(b)) {
            report(&size(batch[0]).to_string(), None, batch, out)?;
        }
        report("all", None, &group, out)?;
        group.retain(|sample| size(sample).width == size(sample).height);
        report("square", None, &group, out)?;
    }
    Ok(())
}

fn report(size: &str, tier: Option<&str>, batch: &[&Timings], out: &Output) -> Outcome {
    Summary::summarise(size, tier, batch).try_for_each(|summary| out.answer(&summary, || &summary))
}
