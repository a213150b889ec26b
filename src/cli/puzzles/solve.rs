//! `karst-cli solve PUZZLE… [--rules RUNG,…]`

use std::ffi::OsString;

use serde::Serialize;

use crate::cli::{Failure, Outcome, Output, input, picture};
use crate::engine::deducer::{self, TechniqueSet};
use crate::engine::formats::import::Imported;
use crate::engine::formats::link;
use crate::engine::job::Job;
use crate::engine::puzzle::rules;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Mark, Rung};
use crate::text::say;

#[derive(clap::Args)]
pub struct Arguments {
    /// Links, grids, files, or - for standard input
    #[arg(required = true)]
    puzzles: Vec<OsString>,
    /// Apply only these rungs, with no search
    #[arg(long, value_name = "RUNG", value_delimiter = ',', ignore_case = true)]
    rules: Vec<Rung>,
    #[command(flatten)]
    genre: input::GenreFlag,
}

#[derive(Serialize)]
struct SearchRecord {
    url: String,
    status: &'static str,
    answer: Option<String>,
    other: Option<String>,
}

#[derive(Serialize)]
struct RungsRecord {
    url: String,
    board: String,
    finished: bool,
    contradiction: bool,
    gave_up: bool,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    input::for_each_puzzle(&arguments.puzzles, arguments.genre, out, |imported, out| {
        match &arguments.rules[..] {
            [] => search(&imported, out),
            rungs => deduce(&imported, rungs, out),
        }
    })
}

fn search(
    Imported {
        puzzle, credits, ..
    }: &Imported,
    out: &Output,
) -> Outcome {
    let (status, sentence, answers) = match Solver::new(puzzle).finish() {
        Solutions::Unique(answer) => ("unique", say!("cli-solve-unique"), vec![answer]),
        Solutions::Multiple(one, other) => {
            ("multiple", say!("cli-solve-multiple"), vec![one, other])
        }
        Solutions::None => ("none", say!("cli-solve-none"), vec![]),
        Solutions::GaveUp => ("gave-up", say!("cli-solve-gave-up"), vec![]),
    };
    let record = SearchRecord {
        url: link::write(puzzle),
        status,
        answer: answers.first().map(Board::to_string),
        other: answers.get(1).map(Board::to_string),
    };
    out.credited_answer(credits, &record, || {
        let pictures = answers.iter().map(|answer| picture::draw(puzzle, answer));
        let pictures = pictures.collect::<Vec<_>>().join("\n\n");
        let text = format!("{pictures}\n{sentence}");
        text.trim_start_matches('\n').to_owned()
    })
}

fn deduce(
    Imported {
        puzzle, credits, ..
    }: &Imported,
    rungs: &[Rung],
    out: &Output,
) -> Outcome {
    let (genre, mut set) = (puzzle.genre(), TechniqueSet::EMPTY);
    let ladder = genre.techniques().rungs();
    for &rung in rungs {
        if !ladder.contains(&rung) {
            let known: Vec<_> = ladder.iter().map(|rung| rung.id()).collect();
            let cause = say!("cli-rungs-unknown", genre, rung, known = known.join(", "));
            return Err(Failure::input(cause));
        }
        set = set | genre.techniques().rung(rung);
    }
    let mut board = puzzle.start();
    let mut outcome = puzzle.deducer().run(set, &mut board);
    // The rungs left out may be the ones that would object.
    if board.is_full() && !rules::violations(puzzle, &board).is_empty() {
        outcome = deducer::Outcome::Broken;
    }
    let record = RungsRecord {
        url: link::write(puzzle),
        board: board.to_string(),
        finished: outcome == deducer::Outcome::Finished,
        contradiction: outcome == deducer::Outcome::Broken,
        gave_up: outcome == deducer::Outcome::GaveUp,
    };
    out.credited_answer(credits, &record, || {
        let blanks = board.count(Mark::Blank);
        let sentence = match outcome {
            deducer::Outcome::Finished => say!("cli-rungs-finish"),
            deducer::Outcome::Stalled => say!("cli-rungs-stall", blanks),
            deducer::Outcome::Broken => say!("cli-rungs-refute"),
            deducer::Outcome::GaveUp => say!("cli-solve-gave-up"),
        };
        format!("{}\n{sentence}", picture::draw(puzzle, &board))
    })
}
