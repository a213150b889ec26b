//! `karst-cli count cave --size WxH`

use serde::Serialize;

use super::{Failure, Outcome, Output};
use crate::engine::genres::cave::census::{Census, Counts};
use crate::engine::job::Job;
use crate::engine::{Genre, Size};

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
        let cause = format!("only Cave can be counted: {genre} boards are not loops");
        return Err(Failure::input(cause));
    }
    let Counts { boards, loops } = Census::new(size).map_err(Failure::input)?.finish();
    let record = Record {
        size: size.to_string(),
        boards,
        loops,
    };
    out.answer(&record, || {
        format!("Valid {size} Cave boards: {boards}\nClosed loops on the same grid: {loops}")
    })
}
