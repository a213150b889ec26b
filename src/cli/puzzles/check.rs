//! `karst-cli check PUZZLE BOARD`

use std::ffi::OsString;

use serde::Serialize;

use crate::cli::{Outcome, Output, input, picture};
use crate::engine::formats::link;
use crate::engine::puzzle::rules::{self, Violation};
use crate::engine::{Board, Mark, Pos, Puzzle};
use crate::text::{self, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// A link, a grid, a file, or - for standard input
    puzzle: OsString,
    /// Rows joined by /, with # shaded, . open and ? blank
    board: String,
    #[command(flatten)]
    genre: input::GenreFlag,
}

#[derive(Serialize)]
struct Record {
    url: String,
    solved: bool,
    errors: Vec<ErrorRecord>,
}

#[derive(Serialize)]
struct ErrorRecord {
    rule: &'static str,
    text: String,
    cells: Vec<Pos>,
    clue: Option<Pos>,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    input::for_each_puzzle(
        &[arguments.puzzle],
        arguments.genre,
        out,
        |imported, out| {
            let puzzle = imported.puzzle;
            let board = input::board_for(&puzzle, &arguments.board)?;
            let describe = |violation: Violation| ErrorRecord {
                rule: violation.rule.id(),
                text: text::rules::broken(puzzle.genre(), violation.rule),
                cells: violation.cells,
                clue: violation.clue,
            };
            let violations = rules::violations(&puzzle, &board);
            let record = Record {
                url: link::write(&puzzle),
                solved: rules::completed(&puzzle, &board).is_some(),
                errors: violations.into_iter().map(describe).collect(),
            };
            out.credited_answer(&imported.credits, &record, || {
                for_people(&puzzle, &board, &record)
            })
        },
    )
}

fn for_people(puzzle: &Puzzle, board: &Board, record: &Record) -> String {
    let mut lines = vec![picture::draw(puzzle, board)];
    for error in &record.errors {
        let place = error.clue.or(error.cells.first().copied());
        let Pos { row, col } = place.unwrap_or_default();
        let (broken, row, column) = (&error.text, row + 1, col + 1);
        lines.push(say!("cli-check-broken", broken, row, column));
    }
    if record.solved {
        lines.push(say!("cli-check-solved"));
    } else if record.errors.is_empty() {
        let blanks = (board.cells(Mark::Blank)).filter(|&cell| !puzzle.is_given(cell));
        lines.push(say!("cli-check-unfinished", blanks = blanks.count()));
    }
    lines.join("\n")
}
