//! `karst-cli check PUZZLE BOARD`

use std::ffi::OsString;

use serde::Serialize;

use super::{Outcome, Output, input, picture};
use crate::engine::formats::link;
use crate::engine::puzzle::rules::{self, Violation};
use crate::engine::{Board, Mark, Pos, Puzzle};

#[derive(clap::Args)]
pub struct Arguments {
    /// A link, a file, or - for one link per line of standard input
    puzzle: OsString,
    /// Rows joined by /, with # shaded, . open and ? blank
    board: String,
}

#[derive(Serialize)]
struct Verdict {
    url: String,
    solved: bool,
    errors: Vec<Error>,
}

#[derive(Serialize)]
struct Error {
    rule: &'static str,
    text: String,
    cells: Vec<Pos>,
    clue: Option<Pos>,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    input::for_each_puzzle(&[arguments.puzzle], out, |imported, out| {
        let puzzle = imported.puzzle;
        let board = input::board_for(&puzzle, &arguments.board)?;
        let describe = |violation: Violation| Error {
            rule: violation.rule.id(),
            text: crate::text::rules::broken(puzzle.genre(), violation.rule),
            cells: violation.cells,
            clue: violation.clue,
        };
        let verdict = Verdict {
            url: link::write(&puzzle),
            solved: rules::completed(&puzzle, &board).is_some(),
            errors: rules::violations(&puzzle, &board)
                .into_iter()
                .map(describe)
                .collect(),
        };
        out.answer(&verdict, || for_people(&puzzle, &board, &verdict))
    })
}

fn for_people(puzzle: &Puzzle, board: &Board, verdict: &Verdict) -> String {
    let mut lines = vec![picture::draw(puzzle, board)];
    for error in &verdict.errors {
        let place = error.clue.or(error.cells.first().copied());
        let Pos { row, col } = place.unwrap_or_default();
        let (row, col) = (row + 1, col + 1);
        lines.push(format!("{}, at row {row}, column {col}.", error.text));
    }
    if verdict.solved {
        lines.push("Solved.".into());
    } else if verdict.errors.is_empty() {
        let blanks = board
            .cells(Mark::Blank)
            .filter(|&cell| !puzzle.is_given(cell));
        lines.push(format!(
            "No rule is broken yet. Blank cells: {}.",
            blanks.count()
        ));
    }
    lines.join("\n")
}
