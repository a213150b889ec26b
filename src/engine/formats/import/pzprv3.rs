//! pzprv3 files: a header, the genre, the height, the width, a section of clues and a section of marks.

use super::Imported;
use super::line::{Line, clue_entry, lines, mark_entry};
use crate::engine::formats::error::{ImportError, Section};
use crate::engine::formats::fields::{genre_named, moves_in, place_number, size_of};
use crate::engine::formats::{Credits, text};
use crate::engine::grid::{Board, Clue, Grid, Size};
use crate::engine::puzzle::Puzzle;
use crate::engine::puzzle::notation::Token;

const HEADER: &str = "pzprv3";

/// `None` if there is no pzprv3 file in `text`.
pub fn read(text: &str) -> Option<Result<Imported, ImportError>> {
    let mut embedded = embedded_in_links(text).into_iter();
    let Some(first) = embedded.next() else {
        return read_sentence(text);
    };
    let file = read_sentence(&first);
    if embedded.any(|other| other != first && read_sentence(&other) != file) {
        return Some(Err(ImportError::Several));
    }
    file
}

/// The author in the JSON after `info:`, whose lines may be joined by `/` and escaped like the rest.
pub fn credits(text: &str) -> Credits {
    let author = |text: &str| {
        let json = serde_json::Deserializer::from_str(text.split_once("info:")?.1);
        let info: serde_json::Value = json.into_iter().next()?.ok()?;
        Some(Credits::new("", info["metadata"]["author"].as_str()?))
    };
    let in_lines = || author(&text::unescape(&text.replace('/', "\n")));
    author(text).or_else(in_lines).unwrap_or_default()
}

/// A final `.` is an entry if the file is whole with it, and otherwise a full stop. But a row with
/// a line to itself is in no sentence: there, one entry too many is a fault.
fn read_sentence(text: &str) -> Option<Result<Imported, ImportError>> {
    let without_stop = || {
        let text = text.trim_end();
        let rest = text.strip_suffix(['.', '!', '?', ')'])?;
        let last_line = rest.rsplit('\n').next()?;
        let ends_a_row = !last_line.is_empty() && !last_line.contains('/');
        if ends_a_row && text.ends_with(['.', '?']) {
            return None;
        }
        read_lines(&lines(rest))?.ok()
    };
    Some(read_lines(&lines(text))?.or_else(|error| without_stop().ok_or(error)))
}

fn read_lines(lines: &[Line]) -> Option<Result<Imported, ImportError>> {
    let header = find_file(lines).or_else(|| lines.iter().position(is_header))?;
    let marks_a_variant =
        |word: &&str| word.starts_with("v:") || word.contains("?v:") || word.contains("&v:");
    let before = lines[..header].last();
    if before.is_some_and(|line| line.words.iter().any(marks_a_variant)) {
        return Some(Err(ImportError::Variant));
    }
    Some(parse(&lines[header + 1..]))
}

/// A header that a genre follows, and which is therefore not just a word in a remark.
fn find_file(lines: &[Line]) -> Option<usize> {
    let begins = |pair: &[Line]| is_header(&pair[0]) && genre_named(pair[1].words[0]).is_ok();
    lines.windows(2).position(begins)
}

/// `pzprv3` or `pzprv3.N`, perhaps at the end of some words or of a link's prefix.
fn is_header(line: &Line) -> bool {
    let last = line.words[line.words.len() - 1];
    let word = last.rsplit(['?', '&', '=', '(', '<', '[', '\'']).next();
    let halves = word.unwrap_or(last).split_at_checked(HEADER.len());
    let (name, version) = halves.unwrap_or_default();
    name.eq_ignore_ascii_case(HEADER) && version.chars().all(|c| c == '.' || c.is_ascii_digit())
}

/// A link can carry a whole file, escaped, up to its own parameters or the end of the word. Words
/// of escapes straight after it are the rest of a link that was wrapped.
fn embedded_in_links(text: &str) -> Vec<String> {
    let mut files = Vec::new();
    // A `#` beside an escaped space is a mark, not a fragment.
    let text = text.replace("#%20", "%23%20").replace("%20#", "%20%23");
    let mut words = text.split_whitespace().peekable();
    while let Some(word) = words.next() {
        let Some((before, start)) = word.find(HEADER).map(|index| word.split_at(index)) else {
            continue;
        };
        let mut link = start.to_owned();
        let goes_on = |word: &&str| escaped_part(word).contains('%') && !word.contains(HEADER);
        link.extend(std::iter::from_fn(|| words.next_if(goes_on)));
        let file = escaped_part(&link);
        if file.contains('%') {
            files.push(text::unescape(&format!("{before}{file}")));
        }
    }
    files
}

fn escaped_part(text: &str) -> &str {
    let is_file = |c: char| c.is_ascii_alphanumeric() || "%/.-+_".contains(c);
    text.split(|c| !is_file(c)).next().unwrap_or_default()
}

fn parse(lines: &[Line]) -> Result<Imported, ImportError> {
    let [name, rest @ ..] = lines else {
        return Err(ImportError::NoPuzzle);
    };
    let genre = genre_named(&name.words.join(" "))?;
    let [height, width, rest @ ..] = rest else {
        return Err(ImportError::NoSize);
    };
    let size = size_of(&width.words.join(" "), &height.words.join(" "))?;
    if find_file(rest).is_some() {
        return Err(ImportError::Several);
    }

    let mut puzzle = Puzzle::without_clues(genre, size);
    let mut rest = rest;
    let lattice = genre.clue_lattice(size);
    if rest.iter().any(|line| may_hold_clues(line, lattice.width)) {
        let entries = read_section(&mut rest, Section::Clues, lattice, clue_entry)?;
        for (at, entry) in entries.iter() {
            match entry {
                Token::Gap(_) => {}
                Token::Unknown => puzzle.set_clue(at, Some(Clue::Unknown)),
                Token::Number(number, _) => place_number(&mut puzzle, at, number)?,
            }
        }
    }
    let marks = read_marks(rest, &puzzle)?.and_then(|marks| moves_in(&puzzle, &marks));
    Ok(Imported {
        marks,
        ..puzzle.into()
    })
}

/// A board opens without clues only if nothing after its size could be one, however it is written.
fn may_hold_clues(line: &Line, width: usize) -> bool {
    !line.is_remark()
        || (line.words.iter()).any(|word| word.contains(char::is_numeric))
        || (line.entries(width).iter()).all(|entry| clue_entry(entry).is_some())
}

fn read_marks(mut lines: &[Line], puzzle: &Puzzle) -> Result<Option<Board>, ImportError> {
    let size = puzzle.size();
    let clue_width = puzzle.genre().clue_lattice(size).width;
    let is_row = |line: &Line| line.is_surely_a_row(size.width) || line.is_surely_a_row(clue_width);
    // Words with rows after them are a fault in the section, not the end of the file.
    let has_rows = lines.first().is_some_and(|line| !line.is_remark()) || lines.iter().any(is_row);
    let is_shaped = |line: &Line| line.is_shaped_as_a_row(size.width);
    let has_shape =
        (lines.get(..size.height.max(2))).is_some_and(|rows| rows.iter().all(is_shaped));
    if !(has_rows || has_shape) || is_loop_style(lines, puzzle) {
        return Ok(None);
    }
    let extra_row = |section| Err(ImportError::ExtraRow(section, size));
    let first = lines[0].entries(clue_width);
    if first.len() == clue_width
        && first.iter().all(|entry| clue_entry(entry).is_some())
        && (first.iter().any(|entry| mark_entry(entry).is_none()) || clue_width != size.width)
    {
        return extra_row(Section::Clues);
    }
    let marks = read_section(&mut lines, Section::Marks, size, mark_entry)?;
    let is_marks = |line: &Line| line.words.iter().all(|word| mark_entry(word).is_some());
    if (lines.first()).is_some_and(|line| is_marks(line) || is_row(line)) {
        return extra_row(Section::Marks);
    }
    Ok(Some(marks))
}

/// Files from when a boundary was drawn as a loop have a section of colours and then a fence, whose
/// first row is one longer, all in digits.
fn is_loop_style(lines: &[Line], puzzle: &Puzzle) -> bool {
    let Size { width, height } = puzzle.size();
    let is_digits = |line: &Line| line.words.iter().all(|word| word.parse::<i8>().is_ok());
    let has_fence =
        |rows: &[Line]| rows.iter().all(is_digits) && rows[height].words.len() == width + 1;
    puzzle.genre().has_boundary() && lines.get(..=height).is_some_and(has_fence)
}

/// Takes a section's rows off the front of `lines`.
fn read_section<T: Copy>(
    lines: &mut &[Line],
    section: Section,
    size: Size,
    read_entry: fn(&str) -> Option<T>,
) -> Result<Grid<T>, ImportError> {
    let mut items = Vec::with_capacity(size.area());
    for row in 0..size.height {
        let line = lines.split_off_first().ok_or(ImportError::CutOffFile {
            section,
            found: row,
            expected: size.height,
        })?;
        let entries = if row + 1 == size.height {
            line.entries_before_remark(size.width)
        } else {
            line.entries(size.width)
        };
        for entry in &entries {
            items.push(read_entry(entry).ok_or_else(|| ImportError::Entry {
                row,
                section,
                entry: text::excerpt(entry),
            })?);
        }
        if entries.len() != size.width {
            return Err(ImportError::RowLength {
                row,
                section,
                found: entries.len(),
                expected: size.width,
            });
        }
    }
    Ok(Grid::from_fn(size, |at| items[size.index(at)]))
}
