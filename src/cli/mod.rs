//! `karst-cli`: one file for each command, and what they share.

mod bench;
mod make_levels;
mod mathematics;
mod puzzles;
mod save;

mod batch;
mod input;
mod output;
mod picture;

use std::env;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::text::{self, Language};
use mathematics::{count, ladder, twins};
use output::{Failure, Outcome, Output};
use puzzles::{check, drill, explain, generate, levels, print, solve};

/// Cave and Creek puzzles on the command line.
///
/// A PUZZLE is a puzz.link or Penpa+ link, or a file with a link, a typed grid or pzprv3 in it.
/// A PUZZLE of - reads standard input, which may hold one link per line.
/// A BOARD is its rows joined by /, with # shaded, . open and ? blank.
#[derive(Parser)]
#[command(name = "karst-cli", version, arg_required_else_help = false)]
struct Arguments {
    /// Print one JSON object per line
    #[arg(long, global = true)]
    json: bool,
    /// The language of sentences; ids and fields never change
    #[arg(long, global = true, default_value = "en", value_parser = language_parser())]
    lang: Language,
    #[command(subcommand)]
    command: Command,
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    let codes = PossibleValuesParser::new(Language::all().map(Language::code));
    codes.map(|code| Language::from_tag(&code).unwrap_or_default())
}

#[derive(Subcommand)]
enum Command {
    /// Make new puzzles, each with one answer
    Generate(generate::Arguments),
    /// Make positions in which one technique is the easiest move
    Drill(drill::Arguments),
    /// List the journey's levels
    Levels,
    /// Add the missing levels and dailies to a copy of Karst's source
    MakeLevels(make_levels::Arguments),
    /// Say whether puzzles have one answer, several or none
    Solve(solve::Arguments),
    /// Say whether a board solves a puzzle, and which rules it breaks
    Check(check::Arguments),
    /// Show, export or import saved progress
    #[command(subcommand, arg_required_else_help = false)]
    Save(save::Action),
    /// Solve puzzles step by step, with the reason for each move
    Explain(explain::Arguments),
    /// Write puzzles to a PDF, to solve on paper
    Print(print::Arguments),
    /// Count the valid Cave boards of a size, and the closed loops on its grid
    Count(count::Arguments),
    /// Find the other Creek answers that have the same inner corners as a board
    Twins(twins::Arguments),
    /// Measure the share of random puzzles that each rung finishes, by clue density
    Ladder(ladder::Arguments),
    /// Measure generating, solving and hints, in CPU time
    Bench(bench::Arguments),
}

impl Command {
    fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::Generate(arguments) => generate::run(arguments, out),
            Self::Drill(arguments) => drill::run(arguments, out),
            Self::Levels => levels::run(out),
            Self::MakeLevels(arguments) => make_levels::run(arguments, out),
            Self::Solve(arguments) => solve::run(arguments, out),
            Self::Print(arguments) => print::run(arguments, out),
            Self::Count(arguments) => count::run(arguments, out),
            Self::Twins(arguments) => twins::run(arguments, out),
            Self::Ladder(arguments) => ladder::run(arguments, out),
            Self::Bench(arguments) => bench::run(arguments, out),
            Self::Check(arguments) => check::run(arguments, out),
            Self::Save(action) => save::run(action, out),
            Self::Explain(arguments) => explain::run(arguments, out),
        }
    }
}

/// Runs `karst-cli` on the process's arguments. The exit status is 2 if any input was bad.
pub fn cli() -> ExitCode {
    text::choose(asked_language().unwrap_or_default());
    match Arguments::try_parse() {
        Ok(Arguments {
            json,
            lang,
            command,
        }) => {
            text::choose(lang);
            let mut out = Output::new(json);
            let outcome = command.run(&mut out);
            out.finish(outcome)
        }
        // The help or the version.
        Err(error) if !error.use_stderr() => {
            Output::new(false).finish(error.print().map_err(Failure::Write))
        }
        Err(error) => Output::new(false).finish(Err(Failure::input(cause(&error)))),
    }
}

/// Found ahead of the rest, since a bad size or board is refused in words as it is parsed.
fn asked_language() -> Option<Language> {
    let arguments = Vec::from_iter(env::args_os().map(|it| it.display().to_string()));
    let mut words = arguments.iter().flat_map(|it| it.splitn(2, '='));
    words.find(|&word| word == "--lang")?;
    Language::from_tag(words.next()?)
}

/// clap's message without the usage that follows it.
fn cause(error: &clap::Error) -> String {
    let text = error.to_string();
    let is_usage =
        |line: &str| line.starts_with("Usage:") || line.starts_with("For more information");
    let lines = text.trim_start_matches("error: ").lines();
    let lines = lines.take_while(|line| !is_usage(line));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    words.join(" ").replace(" tip:", ";")
}
