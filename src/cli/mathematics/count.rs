//! `karst-cli count cave --size WxH`

use serde::Serialize;

use crate::cli::{Failure, Outcome, Output};
use crate::engine::genres::cave::census::{Census, Counts};
use crate::engine::job::Job;
use crate::engine::{Genre, Size};
use crate::text::say;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    genre: Genre,
    /// WIDTHxHEIGHT
    #[arg(long, default_value = "4x4")]
    size: Size,
}

#[derive(Serialize)]
struct Record {
    size: String,
    boards: u128,
    loops: u128,
}

pub fn run(Arguments { genre, size }: Arguments, out: &mut Output) -> Outcome {
    if genre != Genre::CAVE {
        return Err(Failure::Input(say!("cli-count-not-loops", genre)));
    }
    let Counts { boards, loops } = Census::new(size).map_err(Failure::input)?.finish();
    let record = Record {
        size: size.to_string(),
        boards,
        loops,
    };
    out.answer(&record, || {
        // Fluent's numbers are floats, which would round these.
        let (boards, loops) = (boards.to_string(), loops.to_string());
        say!("cli-count", size = &record.size, boards, loops)
    })
}
