//! `karst-cli drill GENRE --technique ID`

use serde::Serialize;

use super::explain_record::Cell;
use super::generate::random_seed;
use crate::cli::{Failure, Outcome, Output, input, picture};
use crate::engine::Genre;
use crate::engine::formats::link;
use crate::engine::generator::drill::DrillMaker;
use crate::engine::job::Job;
use crate::text::{hints, say};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    genre: Genre,
    /// The id of the technique that is to be the easiest move
    #[arg(long, value_name = "ID")]
    technique: String,
    /// How many positions to make
    #[arg(long, default_value_t = 5)]
    count: u64,
    /// The first position's seed; each further position adds one [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Record {
    url: String,
    board: String,
    technique: &'static str,
    cells: Vec<Cell>,
    seed: u64,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let genre = arguments.genre;
    let technique = input::technique(genre, &arguments.technique)?;
    let first_seed = arguments.seed.unwrap_or_else(random_seed);
    let bar = out.progress(arguments.count);
    for seed in (0..arguments.count).map(|index| first_seed.wrapping_add(index)) {
        let drill = DrillMaker::new(genre, technique, seed).finish();
        let drill = drill.map_err(Failure::input)?;
        let record = Record {
            url: link::write(&drill.puzzle),
            board: drill.board.to_string(),
            technique: technique.id(),
            cells: drill.forced.iter().map(Cell::new).collect(),
            seed,
        };
        out.answer(&record, || {
            let picture = picture::draw(&drill.puzzle, &drill.board);
            let task = say!("drill-task", look = hints::technique_look(genre, technique));
            format!("{picture}\n{task}\n{} {}\n", record.url, record.board)
        })?;
        bar.inc(1);
    }
    Ok(())
}
