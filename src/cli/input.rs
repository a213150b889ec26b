//! The arguments that commands share: puzzles, boards, and genres, tiers and rungs by name.

use std::ffi::{OsStr, OsString};
use std::io::{self, BufRead, IsTerminal};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::{Failure, Outcome, Output};
use crate::engine::formats::import::text::{self, Encoding};
use crate::engine::formats::import::{self, ImportError, Imported};
use crate::engine::{Board, Genre, Puzzle, Rung, Tier};
use crate::platform::storage;

/// Answers each puzzle in turn. Bad input costs only its own answer.
pub fn for_each_puzzle(
    arguments: &[OsString],
    out: &mut Output,
    mut answer: impl FnMut(Imported, &mut Output) -> Outcome,
) -> Outcome {
    let bar = match arguments.iter().any(|argument| argument == "-") {
        false => out.progress(arguments.len() as u64),
        // A tally would be drawn over links that are being typed.
        true if io::stdin().is_terminal() => out.progress(0),
        true => out.tally(),
    };
    let mut attempt = |place: Option<String>, imported: Outcome<Imported>, out: &mut Output| {
        let outcome = imported.and_then(|imported| answer(imported, out));
        bar.inc(1);
        match (outcome, place) {
            (Err(Failure::Input(cause)), Some(place)) => out.complain(format!("{place}: {cause}")),
            (Err(Failure::Input(cause)), None) => out.complain(cause),
            (outcome, _) => return outcome,
        }
        Ok(())
    };
    for (argument, number) in arguments.iter().zip(1..) {
        if argument == "-" {
            for (line, number) in Lines::new(io::stdin().lock()).zip(1..) {
                let line =
                    line.map_err(|error| Failure::input(format!("line {number}: {error}")))?;
                match import::read(line.as_bytes()) {
                    Err(ImportError::Empty) => {}
                    read => attempt(
                        Some(format!("line {number}")),
                        read.map_err(Failure::input),
                        out,
                    )?,
                }
            }
        } else {
            let place = (arguments.len() > 1).then(|| format!("puzzle {number}"));
            attempt(place, puzzle(argument), out)?;
        }
    }
    Ok(())
}

fn puzzle(argument: &OsStr) -> Outcome<Imported> {
    storage::read_puzzle(argument).map_err(Failure::input)
}

/// A board of the puzzle's size.
pub fn board_for(puzzle: &Puzzle, text: &str) -> Outcome<Board> {
    let board: Board = text::tidy(text).parse().map_err(Failure::input)?;
    if board.size() != puzzle.size() {
        let (found, expected) = (board.size(), puzzle.size());
        return Err(Failure::input(format!(
            "the board's size is {found}, but the puzzle's is {expected}"
        )));
    }
    Ok(board)
}

/// Lines in any encoding and with any line ends, each given as soon as it is whole.
struct Lines<R> {
    reader: R,
    encoding: Option<Encoding>,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    fn new(reader: R) -> Self {
        Self {
            reader,
            encoding: None,
            after_return: false,
        }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => *self
                .encoding
                .insert(Encoding::detect(self.reader.fill_buf()?)),
        };
        let [feed, carriage_return] = [b'\n', b'\r'].map(|end| encoding.encode(end));
        let mut unit = feed.clone();
        let mut line = Vec::new();
        loop {
            match self.reader.read_exact(&mut unit) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Ok((!line.is_empty()).then(|| encoding.decode(&line)));
                }
                read => read?,
            }
            let after_return = std::mem::replace(&mut self.after_return, unit == carriage_return);
            if unit == feed && after_return {
                continue;
            }
            if unit == feed || unit == carriage_return {
                return Ok(Some(encoding.decode(&line)));
            }
            line.extend(&unit);
            if line.len() > ENDLESS {
                return Err(io::Error::other(ImportError::TooLong));
            }
        }
    }
}

/// A line that is too long is refused and the next one read, unless it is this long: then it may
/// never end.
const ENDLESS: usize = 16 * import::MAX_BYTES;

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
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
