//! `karst-cli explain PUZZLE… [--from BOARD]`

use std::ffi::OsString;

use serde::Serialize;

use super::{Outcome, Output, input, picture};
use crate::engine::deducer::{Evidence, Step};
use crate::engine::formats::link;
use crate::engine::hints::{Explain, Explanation};
use crate::engine::job::Job;
use crate::engine::solver::Solutions;
use crate::engine::{Board, Genre, Mark, Pos, Puzzle};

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
    reason: Reason<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    what_if: Vec<Reason<'a>>,
}

#[derive(Serialize)]
struct Reason<'a> {
    text: &'a str,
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

impl<'a> Reason<'a> {
    fn new(text: &'a str, marks: &[(Pos, Mark)], evidence: &'a Evidence) -> Self {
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
    fn new(step: &'a Step) -> Self {
        let frames = step.what_if.iter();
        Self {
            technique: step.technique.id(),
            reason: Reason::new(&step.text, &step.marks, &step.evidence),
            what_if: frames
                .map(|frame| Reason::new(&frame.text, &frame.marks, &frame.evidence))
                .collect(),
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
        let record = Record {
            url: link::write(&puzzle),
            tier: explanation.tier.map(|tier| tier.id()),
            finished: explanation.finished,
            mistakes: &explanation.mistakes,
            steps: explanation.steps.iter().map(StepRecord::new).collect(),
        };
        out.answer(&record, || for_people(&puzzle, from, &explanation))
    })
}

fn for_people(puzzle: &Puzzle, mut board: Board, explanation: &Explanation) -> String {
    let genre = puzzle.genre();
    let mut lines = vec![
        picture::draw(puzzle, &board),
        "Places are (row,column), counted from 1.".to_owned(),
    ];
    for (step, number) in explanation.steps.iter().zip(1..) {
        lines.push(format!(
            "{number}. {}. {}",
            crate::text::hints::technique_name(step.technique),
            step.text
        ));
        lines.push(format!("   {}", legend(genre, &step.marks, &step.evidence)));
        for frame in &step.what_if {
            lines.push(format!("   - {}", frame.text));
            lines.push(format!(
                "     {}",
                legend(genre, &frame.marks, &frame.evidence)
            ));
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
        format!(
            "{} {}",
            places(&[cell]),
            crate::text::names::mark(genre, mark)
        )
    });
    let fences = (evidence.fences.iter()).map(|fence| places(&fence.ends()).replace(' ', "-"));
    let parts = [
        ("Outlined", outlined.collect::<Vec<_>>().join(", ")),
        ("Numbers", places(&evidence.clues)),
        ("Tinted", places(&evidence.cells)),
        ("Fences", fences.collect::<Vec<_>>().join(" ")),
    ];
    let present = parts.iter().filter(|(_, list)| !list.is_empty());
    let sentences: Vec<_> = present
        .map(|(label, list)| format!("{label}: {list}."))
        .collect();
    sentences.join(" ")
}

fn places(list: &[Pos]) -> String {
    let each: Vec<_> = list
        .iter()
        .map(|Pos { row, col }| format!("({},{})", row + 1, col + 1))
        .collect();
    each.join(" ")
}

fn verdict(explanation: &Explanation) -> String {
    let Explanation {
        solutions,
        tier,
        mistakes,
        finished,
        ..
    } = explanation;
    match (solutions, tier) {
        _ if !mistakes.is_empty() => {
            format!("Take back these wrong marks first: {}.", places(mistakes))
        }
        (_, Some(tier)) => format!("Solved. The puzzle's tier is {}.", tier.id()),
        _ if *finished => "Solved. The puzzle has no tier.".to_owned(),
        (Solutions::None, _) => "The puzzle has no answer.".to_owned(),
        (Solutions::Multiple(..), _) => {
            "The puzzle has several answers, and no further move was found.".to_owned()
        }
        _ => "No further move was found, and the search for an answer gave up.".to_owned(),
    }
}
