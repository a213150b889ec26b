//! `karst-cli twins BOARD`

use serde::Serialize;

use super::{Failure, Outcome, Output, picture};
use crate::engine::Board;
use crate::engine::formats::import::text;
use crate::engine::genres::creek::twins::{self, TwinSearch, Twins};
use crate::engine::job::Job;

#[derive(clap::Args)]
pub struct Arguments {
    /// A Creek answer: rows joined by /, with # for bank and . for water
    board: String,
}

#[derive(Serialize)]
struct Record<'a> {
    twins: Vec<String>,
    flips: Vec<Flip<'a>>,
    complete: bool,
}

#[derive(Serialize)]
struct Flip<'a> {
    rows: &'a [usize],
    cols: &'a [usize],
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let text = text::tidy(&arguments.board);
    let board: Board = text.parse().map_err(Failure::input)?;
    let twins = TwinSearch::new(&board).map_err(Failure::input)?.finish();
    let flips = twins.found.iter().map(|twin| Flip {
        rows: &twin.rows,
        cols: &twin.columns,
    });
    let record = Record {
        twins: twins.found.iter().map(|it| it.board.to_string()).collect(),
        flips: flips.collect(),
        complete: twins.complete,
    };
    out.answer(&record, || for_people(&board, &twins))
}

fn for_people(board: &Board, twins: &Twins) -> String {
    let puzzle = twins::without_border(board);
    let mut parts = vec![picture::draw(&puzzle, board)];
    for twin in &twins.found {
        let picture = picture::draw(&puzzle, &twin.board);
        parts.push(format!("Flip {}:\n{picture}", twin.lines(1)));
    }
    parts.push(match (twins.found.len(), twins.complete) {
        (0, true) => "No other answer has these inner corners.".into(),
        (count, true) => format!("Twins: {count}."),
        (count, false) => format!("Twins: {count} so far. Gave up looking for more."),
    });
    parts.join("\n\n")
}
