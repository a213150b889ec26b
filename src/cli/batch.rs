//! The puzzles on standard input: links, one to a line, and grids or files that take many lines.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, UTF_8};

use crate::engine::Genre;
use crate::engine::formats::import::{self, ImportError, Readings};

/// A puzzle or a refusal, and the number of its first line.
pub type Item = (usize, io::Result<Result<Readings, ImportError>>);

/// A line that is a puzzle by itself is given at once. Others are held, and read together when the
/// next such line comes, or the end.
pub struct Batch<R> {
    lines: Lines<R>,
    genre: Option<Genre>,
    lines_read: usize,
    held: String,
    ready: VecDeque<Item>,
    has_ended: bool,
}

impl<R: BufRead> Batch<R> {
    pub fn new(reader: R, genre: Option<Genre>) -> Self {
        Self {
            lines: Lines::new(reader),
            genre,
            lines_read: 0,
            held: String::new(),
            ready: VecDeque::new(),
            has_ended: false,
        }
    }

    fn take_line(&mut self, line: &str) {
        let read = import::read(line.as_bytes(), self.genre);
        let is_part = read.as_ref().is_err_and(may_be_part);
        if !is_part || self.held.len() + line.len() >= import::MAX_BYTES {
            self.release();
        }
        self.lines_read += 1;
        match is_part {
            true => self.held.extend([line, "\n"]),
            false => self.ready.push_back((self.lines_read, Ok(read))),
        }
    }

    /// Lines that make no puzzle together are refused one by one.
    fn release(&mut self) {
        let held = std::mem::take(&mut self.held);
        let numbered = (self.lines_read + 1 - held.lines().count()..).zip(held.lines());
        let mut written = numbered.filter(|(_, line)| !line.trim().is_empty());
        let read = |text: &str| import::read(text.as_bytes(), self.genre);
        match read(&held) {
            Err(error) if may_be_part(&error) => {
                let refusals = written.map(|(number, line)| (number, Ok(read(line))));
                let is_empty = |item: &Item| matches!(item.1, Ok(Err(ImportError::Empty)));
                self.ready.extend(refusals.filter(|item| !is_empty(item)));
            }
            whole => (self.ready).extend(written.next().map(|(number, _)| (number, Ok(whole)))),
        }
    }
}

fn may_be_part(error: &ImportError) -> bool {
    error.found_nothing() || matches!(error, ImportError::Empty | ImportError::PenpaDamaged)
}

impl<R: BufRead> Iterator for Batch<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() && !self.has_ended {
            match self.lines.read_line() {
                Ok(Some(line)) => self.take_line(&line),
                end => {
                    self.has_ended = true;
                    self.release();
                    let failure = end.err().map(|error| (self.lines_read + 1, Err(error)));
                    self.ready.extend(failure);
                }
            }
        }
        self.ready.pop_front()
    }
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
