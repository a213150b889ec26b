//! `karst-cli explain PUZZLE… [--from BOARD]`

use std::ffi::OsString;

use super::explain_record::Record;
use crate::cli::{Outcome, Output, input, picture};
use crate::engine::deducer::Evidence;
use crate::engine::hints::explain::{Explain, Explanation};
use crate::engine::job::Job;
use crate::engine::solver::Solutions;
use crate::engine::{Board, Genre, Mark, Pos, Puzzle};
use crate::text::{hints, lists, names, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// Links, grids, files, or - for standard input
    #[arg(required = true)]
    puzzles: Vec<OsString>,
    /// Begin from these marks: rows joined by /, with # shaded, . open and ? blank
    #[arg(long, value_name = "BOARD")]
    from: Option<String>,
    #[command(flatten)]
    genre: input::GenreFlag,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    input::for_each_puzzle(&arguments.puzzles, arguments.genre, out, |imported, out| {
        let puzzle = imported.puzzle;
        let from = match &arguments.from {
            Some(text) => input::board_for(&puzzle, text)?,
            None => puzzle.start(),
        };
        let explanation = Explain::new(puzzle.clone(), from.clone()).finish();
        let record = Record::new(&puzzle, &explanation);
        out.credited_answer(&imported.credits, &record, || {
            for_people(&puzzle, from, &explanation)
        })
    })
}

fn for_people(puzzle: &Puzzle, mut board: Board, explanation: &Explanation) -> String {
    let genre = puzzle.genre();
    let mut lines = vec![picture::draw(puzzle, &board), say!("explain-key")];
    for (step, number) in explanation.steps.iter().zip(1..) {
        let technique = hints::technique_name(step.technique);
        let reason = hints::step(genre, step);
        lines.push(say!("explain-step", number, technique, reason));
        lines.push(format!("   {}", legend(genre, &step.marks, &step.evidence)));
        let item = |indent: &str, reason, marks, evidence| {
            format!(
                "{indent}- {reason}\n{indent}  {}",
                legend(genre, marks, evidence)
            )
        };
        for case in &step.cases {
            lines.push(item(
                "   ",
                hints::case(genre, step, case),
                &[],
                &case.evidence,
            ));
        }
        for frame in &step.what_if {
            lines.push(item(
                "   ",
                hints::frame(genre, frame),
                &frame.marks,
                &frame.evidence,
            ));
            for case in &frame.cases {
                lines.push(item(
                    "     ",
                    hints::case(genre, step, case),
                    &[],
                    &case.evidence,
                ));
            }
        }
        step.apply(&mut board);
    }
    if !explanation.steps.is_empty() {
        lines.push(picture::draw(puzzle, &board));
    }
    lines.push(verdict(explanation));
    lines.join("\n")
}

/// Where the things are that a sentence points at.
fn legend(genre: Genre, marks: &[(Pos, Mark)], evidence: &Evidence) -> String {
    let marked = |marks: &[(Pos, Mark)]| {
        let marks = marks.iter().map(|&(cell, mark)| {
            let (place, mark) = (places(&[cell]), names::mark(genre, mark));
            say!("explain-mark", place, mark)
        });
        lists::commas(marks)
    };
    let lettered = |&at: &Pos| match evidence.letters.iter().find(|(place, _)| *place == at) {
        Some((_, letter)) => format!("{}{letter}", places(&[at])),
        None => places(&[at]),
    };
    let clues = Vec::from_iter(evidence.clues.iter().map(lettered)).join(" ");
    let fences = (evidence.fences.iter()).map(|fence| places(&fence.ends()).replace(' ', "-"));
    let (tinted, fences) = (places(&evidence.cells), Vec::from_iter(fences));
    let ringed = places(evidence.supposed.map(|(cell, _)| cell).as_slice());
    let sentence = |list: String, say: fn(String) -> String| (!list.is_empty()).then(|| say(list));
    let sentences = [
        sentence(marked(marks), |list| say!("explain-outlined", list)),
        sentence(clues, |list| say!("explain-numbers", list)),
        sentence(ringed, |list| say!("explain-ringed", list)),
        sentence(marked(&evidence.ghosts), |list| {
            say!("explain-ghosts", list)
        }),
        sentence(tinted, |list| say!("explain-tinted", list)),
        sentence(fences.join(" "), |list| say!("explain-fences", list)),
    ];
    lists::sentences(sentences.into_iter().flatten())
}

fn places(list: &[Pos]) -> String {
    let place = |Pos { row, col }: &Pos| format!("({},{})", row + 1, col + 1);
    Vec::from_iter(list.iter().map(place)).join(" ")
}

fn verdict(explanation: &Explanation) -> String {
    let mistakes = &explanation.mistakes;
    match (&explanation.solutions, explanation.tier) {
        _ if !mistakes.is_empty() => say!("explain-mistakes", list = places(mistakes)),
        (_, Some(tier)) => say!("explain-solved", tier),
        _ if explanation.finished => say!("explain-solved-no-tier"),
        (Solutions::None, _) => say!("explain-no-answer"),
        (Solutions::Multiple(..), _) => say!("explain-several-answers"),
        _ => say!("explain-gave-up"),
    }
}
