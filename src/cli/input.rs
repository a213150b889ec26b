//! The arguments that commands share: puzzles, boards, and genres, tiers and rungs by name.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal};

use clap::ValueEnum;
use clap::builder::PossibleValue;
use encoding_rs::{Decoder, UTF_8};

use super::{Failure, Outcome, Output};
use crate::engine::deducer::Technique;
use crate::engine::formats::import::{self, ImportError, Imported, Readings};
use crate::engine::formats::text;
use crate::engine::generator::Theme;
use crate::engine::job::Job;
use crate::engine::{Board, Genre, Puzzle, Rung, Tier};
use crate::platform::storage;
use crate::print::{Paper, PerPage};
use crate::text::{imports, lists, say};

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
    let mut attempt = |read: Outcome<Readings>, locate: &dyn Fn(String) -> String| {
        let imported = read.and_then(|readings| settle(readings, out));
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
            for (line, number) in Lines::new(io::stdin().lock()).zip(1usize..) {
                let locate = |cause: String| say!("refusal-on-line", number, cause);
                let line = line.map_err(|error| Failure::Input(locate(error.to_string())))?;
                match import::read(line.as_bytes(), None) {
                    Err(ImportError::Empty) => {}
                    read => attempt(read.map_err(Failure::input), &locate)?,
                }
            }
        } else {
            let read = storage::read_puzzle(argument, None).map_err(Failure::input);
            attempt(read, &|cause| match arguments.len() {
                1 => cause,
                _ => say!("refusal-of-puzzle", number, cause),
            })?;
        }
    }
    Ok(())
}

fn settle(readings: Readings, out: &Output) -> Outcome<Imported> {
    let undecided = |_| Failure::Input(say!("refusal-genre-undecided"));
    let imported = readings.finish().map_err(undecided)?;
    let remarks = [imports::genre_taken(&imported), imports::caveat(&imported)];
    remarks.iter().flatten().for_each(|remark| out.warn(remark));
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

/// Lines with any line ends, decoded as a file would be, each given as soon as it is whole.
struct Lines<R> {
    reader: R,
    decoder: Decoder,
    decoded: VecDeque<char>,
    after_return: bool,
}

impl<R: BufRead> Lines<R> {
    fn new(reader: R) -> Self {
        Self {
            reader,
            decoder: UTF_8.new_decoder(),
            decoded: VecDeque::new(),
            after_return: false,
        }
    }

    /// False at the end of the input.
    fn decode_more(&mut self) -> io::Result<bool> {
        let mut text = String::with_capacity(1 << 12);
        let bytes = self.reader.fill_buf()?;
        let more = !bytes.is_empty();
        let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, false);
        self.reader.consume(read);
        self.decoded.extend(text.chars());
        Ok(more)
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        while line.len() <= ENDLESS {
            match self.decoded.pop_front() {
                None if self.decode_more()? => {}
                None => return Ok(Some(line).filter(|line| !line.is_empty())),
                Some('\n') if self.after_return => self.after_return = false,
                Some(end @ ('\n' | '\r')) => {
                    self.after_return = end == '\r';
                    return Ok(Some(line));
                }
                Some(other) => {
                    // As in `text::tidy`, a NUL does not part a pair.
                    self.after_return &= other == '\0';
                    line.push(other);
                }
            }
        }
        Err(io::Error::other(ImportError::TooLong))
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
