//! `karst-cli ladder GENRE --size WxH [--boards N]`

use serde::Serialize;

use crate::cli::{Failure, Outcome, Output};
use crate::engine::generator::ladder::{Survey, Tally};
use crate::engine::{Genre, Recipe, Size};
use crate::text::say;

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
    let (genre, size, boards) = (arguments.genre, arguments.size, arguments.boards);
    let longest = *Recipe::SIDES.end();
    if size.width.max(size.height) > longest {
        let (size, limit) = (size.to_string(), Size::square(longest).to_string());
        let cause = say!("cli-ladder-too-large", size, limit);
        return Err(Failure::input(cause));
    }
    let mut survey = Survey::new(genre, size, arguments.seed);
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
    let heading = say!("cli-ladder-heading", genre, size = size.to_string(), boards);
    out.remark(heading + "\n")?;
    out.table(rows.iter().flatten(), || table(genre, &rows))
}

fn table(genre: Genre, rows: &[Vec<Record>]) -> String {
    let rungs = genre.techniques().rungs().iter();
    let heading: String = rungs.map(|rung| format!("{:>15}", rung.id())).collect();
    let mut lines = vec![format!("{:5}{heading}", say!("cli-ladder-density"))];
    for row in rows {
        let cell = |record: &Record| {
            let (finished, decided) = (100.0 * record.finished, 100.0 * record.decided);
            format!("{finished:7.1}% ({decided:3.0}%)").replace('.', &say!("language-decimal-mark"))
        };
        let cells: String = row.iter().map(cell).collect();
        lines.push(format!("{:4.0}%{cells}", 100.0 * row[0].density));
    }
    let rival = |(column, record): (usize, &Record)| {
        let wins: Option<usize> = rows.iter().map(|row| row[column].only).sum();
        Some((record.rung, wins?))
    };
    let rivals: Vec<_> = rows[0].iter().enumerate().filter_map(rival).collect();
    if let [(first, first_wins), (second, second_wins)] = rivals[..] {
        let puzzles = rows.len() as u32 * rows[0][0].boards;
        let sentence = say!(
            "cli-ladder-rivals",
            puzzles,
            first,
            first_wins,
            second,
            second_wins
        );
        lines.push(format!("\n{sentence}"));
    }
    lines.join("\n")
}
