//! `karst-cli solve PUZZLE… [--rules RUNG,…]`

use std::ffi::OsString;

use serde::Serialize;

use super::{Failure, Outcome, Output, input, picture};
use crate::engine::deducer::{self, TechniqueSet};
use crate::engine::formats::link;
use crate::engine::job::Job;
use crate::engine::puzzle::rules;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Mark, Puzzle, Rung};

#[derive(clap::Args)]
pub struct Arguments {
    /// Links, files, or - for one link per line of standard input
    #[arg(required = true)]
    puzzles: Vec<OsString>,
    /// Apply only these rungs, with no search
    #[arg(long, value_name = "RUNG", value_delimiter = ',', ignore_case = true)]
    rules: Vec<Rung>,
}

#[derive(Serialize)]
struct Verdict {
    url: String,
    status: &'static str,
    answer: Option<String>,
    other: Option<String>,
}

#[derive(Serialize)]
struct Progress {
    url: String,
    board: String,
    finished: bool,
    contradiction: bool,
    gave_up: bool,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    input::for_each_puzzle(&arguments.puzzles, out, |imported, out| {
        match &arguments.rules[..] {
            [] => search(&imported.puzzle, out),
            rungs => deduce(&imported.puzzle, rungs, out),
        }
    })
}

fn search(puzzle: &Puzzle, out: &Output) -> Outcome {
    let (status, sentence, answers) = match Solver::new(puzzle).finish() {
        Solutions::Unique(answer) => ("unique", "This is the only answer.", vec![answer]),
        Solutions::Multiple(answer, other) => (
            "multiple",
            "There is more than one answer; these are two of them.",
            vec![answer, other],
        ),
        Solutions::None => ("none", "There is no answer.", vec![]),
        Solutions::GaveUp => ("gave-up", "Gave up: the step budget ran out.", vec![]),
    };
    let verdict = Verdict {
        url: link::write(puzzle),
        status,
        answer: answers.first().map(Board::to_string),
        other: answers.get(1).map(Board::to_string),
    };
    out.answer(&verdict, || {
        let pictures = answers.iter().map(|answer| picture::draw(puzzle, answer));
        let pictures = pictures.collect::<Vec<_>>().join("\n\n");
        format!("{pictures}\n{sentence}")
            .trim_start_matches('\n')
            .to_owned()
    })
}

fn deduce(puzzle: &Puzzle, rungs: &[Rung], out: &Output) -> Outcome {
    let (genre, mut set) = (puzzle.genre(), TechniqueSet::EMPTY);
    let ladder = genre.techniques().rungs();
    for &rung in rungs {
        if !ladder.contains(&rung) {
            let known: Vec<_> = ladder.iter().map(|rung| rung.id()).collect();
            let (rung, known) = (rung.id(), known.join(", "));
            let cause = format!("{genre} has no rung '{rung}': its rungs are {known}");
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
    let progress = Progress {
        url: link::write(puzzle),
        board: board.to_string(),
        finished: outcome == deducer::Outcome::Finished,
        contradiction: outcome == deducer::Outcome::Broken,
        gave_up: outcome == deducer::Outcome::GaveUp,
    };
    out.answer(&progress, || {
        let blanks = board.count(Mark::Blank);
        let sentence = match outcome {
            deducer::Outcome::Finished => "These rules finish the puzzle.".into(),
            deducer::Outcome::Stalled => format!("These rules stall here. Blank cells: {blanks}."),
            deducer::Outcome::Broken => "These rules show that there is no answer.".into(),
            deducer::Outcome::GaveUp => "Gave up: the step budget ran out.".into(),
        };
        format!("{}\n{sentence}", picture::draw(puzzle, &board))
    })
}
