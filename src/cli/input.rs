//! The arguments that commands share: puzzles, boards, and genres, tiers and rungs by name.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::batch::Batch;
use super::{Failure, Outcome, Output};
use crate::engine::deducer::Technique;
use crate::engine::formats::import::{Imported, Readings};
use crate::engine::formats::text;
use crate::engine::generator::Theme;
use crate::engine::job::Job;
use crate::engine::{Board, Genre, Puzzle, Rung, Tier};
use crate::platform::storage;
use crate::print::{Paper, PerPage};
use crate::text::{imports, lists, say};

/// The flag of every command that reads a PUZZLE.
#[derive(Clone, Copy, clap::Args)]
pub struct GenreFlag {
    /// The genre of a grid or a link that does not say
    #[arg(long, ignore_case = true)]
    genre: Option<Genre>,
}

/// Answers each puzzle in turn. Bad input costs only its own answer.
pub fn for_each_puzzle(
    arguments: &[OsString],
    GenreFlag { genre }: GenreFlag,
    out: &mut Output,
    mut answer: impl FnMut(Imported, &mut Output) -> Outcome,
) -> Outcome {
    let bar = match arguments.iter().any(|argument| argument == "-") {
        false => out.progress(arguments.len() as u64),
        // A tally would be drawn over links that are being typed.
        true if io::stdin().is_terminal() => out.progress(0),
        true => out.tally(),
    };
    let mut attempt = |read: Outcome<Readings>, locate: &dyn Fn(String) -> String| {
        let imported = read.and_then(|readings| settle(readings, out, locate));
        let outcome = imported.and_then(|imported| answer(imported, out));
        bar.inc(1);
        match outcome {
            Err(Failure::Input(cause)) => out.complain(locate(cause)),
            outcome => return outcome,
        }
        Ok(())
    };
    for (argument, number) in arguments.iter().zip(1usize..) {
        if argument == "-" {
            for (number, read) in Batch::new(io::stdin().lock(), genre) {
                let locate = |cause: String| say!("refusal-on-line", number, cause);
                let read = read.map_err(|error| Failure::Input(locate(error.to_string())))?;
                attempt(read.map_err(Failure::input), &locate)?;
            }
        } else {
            let read = storage::read_puzzle(argument, genre).map_err(Failure::input);
            attempt(read, &|cause| match arguments.len() {
                1 => cause,
                _ => say!("refusal-of-puzzle", number, cause),
            })?;
        }
    }
    Ok(())
}

/// Says on standard error what had to be assumed.
fn settle(
    readings: Readings,
    out: &Output,
    locate: &dyn Fn(String) -> String,
) -> Outcome<Imported> {
    let undecided = |_| Failure::Input(say!("refusal-genre-undecided"));
    let imported = readings.finish().map_err(undecided)?;
    let remarks = [imports::genre_taken(&imported), imports::caveat(&imported)];
    for remark in remarks.into_iter().flatten() {
        out.warn(locate(remark));
    }
    Ok(imported)
}

pub fn board(text: &str) -> Outcome<Board> {
    text::tidy(text).parse().map_err(Failure::input)
}

/// A board of the puzzle's size.
pub fn board_for(puzzle: &Puzzle, text: &str) -> Outcome<Board> {
    let board = board(text)?;
    if board.size() != puzzle.size() {
        let (found, expected) = (board.size(), puzzle.size());
        return Err(Failure::Input(say!("refusal-board-size", found, expected)));
    }
    Ok(board)
}

/// One of those that the genre's hints use.
pub fn technique(genre: Genre, id: &str) -> Outcome<Technique> {
    let all = genre.techniques().all().iter().copied();
    all.clone()
        .find(|it| it.id().eq_ignore_ascii_case(id))
        .ok_or_else(|| {
            let ids = lists::and(all.map(|it| it.id().to_owned()));
            Failure::Input(say!("refusal-technique-id", genre, id, ids))
        })
}

macro_rules! by_id {
    ($type:ty, $all:expr) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &$all
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.id()))
            }
        }
    };
}

by_id!(Genre, Genre::ALL);
by_id!(Paper, Paper::ALL);
by_id!(PerPage, PerPage::ALL);
by_id!(Theme, Theme::ALL);
by_id!(Tier, Tier::ALL);
by_id!(
    Rung,
    [
        Rung::Count,
        Rung::Checker,
        Rung::Linear,
        Rung::Pair,
        Rung::Connect,
        Rung::Probe
    ]
);
