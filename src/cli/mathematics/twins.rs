//! `karst-cli twins BOARD`

use serde::Serialize;

use crate::cli::{Failure, Outcome, Output, picture};
use crate::engine::Board;
use crate::engine::formats::text;
use crate::engine::genres::creek::twins::{self, TwinSearch, Twins};
use crate::engine::job::Job;
use crate::text::{names, say};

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
        let heading = say!("twins-cli-flip", lines = names::twin_lines(twin));
        parts.push(heading + "\n" + &picture::draw(&puzzle, &twin.board));
    }
    parts.push(match twins.complete {
        true => say!("twins-cli-count", count = twins.found.len()),
        false => say!("twins-cli-gave-up", count = twins.found.len()),
    });
    parts.join("\n\n")
}
