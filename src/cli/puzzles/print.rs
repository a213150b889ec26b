//! `karst-cli print PUZZLE… --output FILE`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::{Failure, Outcome, Output, input};
use crate::engine::formats::text;
use crate::engine::job::Job;
use crate::platform::storage;
use crate::print::{self, CompleteEntry, Entry, Options, Paper, PerPage};
use crate::text::say;

#[derive(clap::Args)]
pub struct Arguments {
    /// Links, grids, files, or - for standard input
    #[arg(required = true)]
    puzzles: Vec<OsString>,
    /// The PDF to write
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    /// The most puzzles on a page
    #[arg(long, value_name = "N", default_value = "1")]
    per_page: PerPage,
    /// Add the answers, on later pages
    #[arg(long)]
    answers: bool,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    #[command(flatten)]
    genre: input::GenreFlag,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let output = &arguments.output;
    if is_among(output, &arguments.puzzles) {
        let file = storage::shown(output);
        return Err(Failure::Input(say!("print-cli-over-input", file)));
    }
    let options = Options {
        paper: arguments.paper,
        per_page: arguments.per_page,
        answers: arguments.answers,
    };
    let mut entries = Vec::new();
    input::for_each_puzzle(&arguments.puzzles, arguments.genre, out, |imported, _| {
        entries.push(Entry {
            puzzle: imported.puzzle,
            title: imported.credits.title,
            author: imported.credits.author,
            tier: None,
            answer: None,
        });
        Ok(())
    })?;
    // A set with a puzzle missing must not take the place of a whole one.
    if out.has_complained() {
        return Ok(());
    }
    if entries.is_empty() {
        return Err(Failure::Input(say!("print-cli-no-puzzles")));
    }

    let complete = |entry| CompleteEntry::new(entry, options).finish();
    let bar = out.progress(entries.len() as u64);
    let entries = Vec::from_iter(bar.wrap_iter(entries.into_iter()).map(complete));
    storage::write_file(output, &print::pdf(&entries, options)).map_err(Failure::input)?;

    let unanswered = print::unanswered(&entries, options);
    for index in &unanswered {
        out.warn(say!("print-cli-unanswered", number = index + 1));
    }
    let (file, puzzles) = (output.to_string_lossy(), entries.len());
    let record = json!({ "file": file, "puzzles": puzzles, "unanswered": unanswered });
    out.answer(&record, || {
        say!("print-cli-written", file = text::printable(&file), puzzles)
    })
}

/// Whether a puzzle is read from this file, under any name.
fn is_among(output: &Path, puzzles: &[OsString]) -> bool {
    let file = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
    let inputs = puzzles.iter().map(|puzzle| match puzzle == "-" {
        true => Path::new("/dev/stdin"),
        false => Path::new(puzzle),
    });
    file(output).is_some_and(|output| inputs.filter_map(file).any(|input| input == output))
}
