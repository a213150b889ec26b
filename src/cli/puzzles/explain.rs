//! `karst-cli explain PUZZLE… [--from BOARD]`

use std::ffi::OsString;

use serde::Serialize;

use crate::cli::{Outcome, Output, input, picture};
use crate::engine::deducer::{Evidence, Step};
use crate::engine::formats::link;
use crate::engine::hints::explain::{Explain, Explanation};
use crate::engine::job::Job;
use crate::engine::solver::Solutions;
use crate::engine::{Board, Genre, Mark, Pos, Puzzle};
use crate::text::{hints, names, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// Links, files, or - for one link per line of standard input
    #[arg(required = true)]
    puzzles: Vec<OsString>,
    /// Begin from these marks: rows joined by /, with # shaded, . open and ? blank
    #[arg(long, value_name = "BOARD")]
    from: Option<String>,
}

#[derive(Serialize)]
struct Record<'a> {
    url: String,
    tier: Option<&'static str>,
    finished: bool,
    mistakes: &'a [Pos],
    steps: Vec<StepRecord<'a>>,
}

#[derive(Serialize)]
struct StepRecord<'a> {
    technique: &'static str,
    #[serde(flatten)]
    reason: ReasonRecord<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    what_if: Vec<ReasonRecord<'a>>,
}

#[derive(Serialize)]
struct ReasonRecord<'a> {
    text: String,
    cells: Vec<Cell>,
    clues: &'a [Pos],
    tinted: &'a [Pos],
    fences: Vec<[Pos; 2]>,
}

#[derive(Serialize)]
struct Cell {
    row: usize,
    col: usize,
    mark: char,
}

impl<'a> ReasonRecord<'a> {
    fn new(text: String, marks: &[(Pos, Mark)], evidence: &'a Evidence) -> Self {
        let cell = |&(Pos { row, col }, mark): &(Pos, Mark)| Cell {
            row,
            col,
            mark: mark.symbol(),
        };
        Self {
            text,
            cells: marks.iter().map(cell).collect(),
            clues: &evidence.clues,
            tinted: &evidence.cells,
            fences: evidence.fences.iter().map(|fence| fence.ends()).collect(),
        }
    }
}

impl<'a> StepRecord<'a> {
    fn new(genre: Genre, step: &'a Step) -> Self {
        let frames = step.what_if.iter().map(|frame| {
            ReasonRecord::new(hints::frame(genre, frame), &frame.marks, &frame.evidence)
        });
        Self {
            technique: step.technique.id(),
            reason: ReasonRecord::new(hints::step(genre, step), &step.marks, &step.evidence),
            what_if: frames.collect(),
        }
    }
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    input::for_each_puzzle(&arguments.puzzles, out, |imported, out| {
        let puzzle = imported.puzzle;
        let from = match &arguments.from {
            Some(text) => input::board_for(&puzzle, text)?,
            None => puzzle.start(),
        };
        let explanation = Explain::new(puzzle.clone(), from.clone()).finish();
        let step = |step| StepRecord::new(puzzle.genre(), step);
        let record = Record {
            url: link::write(&puzzle),
            tier: explanation.tier.map(|tier| tier.id()),
            finished: explanation.finished,
            mistakes: &explanation.mistakes,
            steps: explanation.steps.iter().map(step).collect(),
        };
        out.answer(&record, || for_people(&puzzle, from, &explanation))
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
        for frame in &step.what_if {
            let legend = legend(genre, &frame.marks, &frame.evidence);
            let reason = hints::frame(genre, frame);
            lines.push(format!("   - {reason}\n     {legend}"));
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
    let outlined = marks.iter().map(|&(cell, mark)| {
        let (place, mark) = (places(&[cell]), names::mark(genre, mark));
        say!("explain-mark", place, mark)
    });
    let fences = (evidence.fences.iter()).map(|fence| places(&fence.ends()).replace(' ', "-"));
    let (outlined, fences) = (Vec::from_iter(outlined), Vec::from_iter(fences));
    let sentence = |list: String, say: fn(String) -> String| (!list.is_empty()).then(|| say(list));
    let (clues, tinted) = (places(&evidence.clues), places(&evidence.cells));
    let sentences = [
        sentence(outlined.join(", "), |list| say!("explain-outlined", list)),
        sentence(clues, |list| say!("explain-numbers", list)),
        sentence(tinted, |list| say!("explain-tinted", list)),
        sentence(fences.join(" "), |list| say!("explain-fences", list)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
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
