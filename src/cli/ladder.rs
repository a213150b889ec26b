//! `karst-cli ladder GENRE --size WxH [--boards N]`

use serde::Serialize;

use super::{Failure, Outcome, Output};
use crate::engine::generator::ladder::{Survey, Tally};
use crate::engine::{Genre, Recipe, Size};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    genre: Genre,
    /// WIDTHxHEIGHT
    #[arg(long, default_value = "10x10")]
    size: Size,
    /// How many random boards to try at each density
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    boards: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Record {
    rung: &'static str,
    /// The chance that a clue is kept. Like the next two, from 0 to 1.
    density: f64,
    finished: f64,
    decided: f64,
    boards: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    only: Option<usize>,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let Arguments {
        genre,
        size,
        boards,
        seed,
    } = arguments;
    let longest = *Recipe::SIDES.end();
    if size.width.max(size.height) > longest {
        let cause = format!("{size} is too large: the limit is {longest}x{longest}");
        return Err(Failure::input(cause));
    }
    let mut survey = Survey::new(genre, size, seed);
    let bar = out.progress(boards.into());
    bar.wrap_iter(0..boards).for_each(|_| survey.add_board());
    bar.finish_and_clear();

    let record = |tally: &Tally| Record {
        rung: tally.rung.id(),
        density: f64::from(tally.density) / 100.0,
        finished: tally.finished as f64 / f64::from(boards),
        decided: tally.cells_decided as f64 / (f64::from(boards) * size.area() as f64),
        boards,
        only: tally.beats_rival,
    };
    let rows = survey.by_density().iter();
    let rows: Vec<Vec<Record>> = rows.map(|row| row.iter().map(record).collect()).collect();
    out.remark(format!("{genre} {size}, random boards: {boards}."))?;
    out.remark("Boards finished (and cells decided) by each rung with those before it.\n")?;
    out.table(rows.iter().flatten(), || table(genre, &rows))
}

fn table(genre: Genre, rows: &[Vec<Record>]) -> String {
    let rungs = genre.techniques().rungs().iter();
    let heading: String = rungs.map(|rung| format!("{:>15}", rung.id())).collect();
    let mut lines = vec![format!("clues{heading}")];
    for row in rows {
        let cell = |record: &Record| {
            let (finished, decided) = (100.0 * record.finished, 100.0 * record.decided);
            format!("{finished:7.1}% ({decided:3.0}%)")
        };
        let cells: String = row.iter().map(cell).collect();
        lines.push(format!("{:4.0}%{cells}", 100.0 * row[0].density));
    }
    let rivals = rows[0].iter().enumerate();
    let rivals: Vec<String> = rivals
        .filter(|(_, record)| record.only.is_some())
        .map(|(column, record)| {
            let wins: usize = rows.iter().filter_map(|row| row[column].only).sum();
            format!("{wins} only by {}", record.rung)
        })
        .collect();
    if !rivals.is_empty() {
        let (puzzles, rivals) = (rows.len() as u32 * rows[0][0].boards, rivals.join(" and "));
        lines.push(format!(
            "\nOf all {puzzles} puzzles, with count as the only help: finished {rivals}."
        ));
    }
    lines.join("\n")
}
