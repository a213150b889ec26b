//! pzprv3 files: a header, the genre, the height, the width, a block of clues and a block of marks.

use super::error::Block;
use super::{ImportError, Imported, genre_named, place_number, size_of, text};
use crate::engine::{Board, Clue, Genre, Grid, Mark, Puzzle, Size};

const HEADER: &str = "pzprv3";

/// `None` if there is no pzprv3 file in `text`.
pub fn read(text: &str) -> Option<Result<Imported, ImportError>> {
    let mut embedded = text.split_whitespace().filter_map(embedded_in_link);
    let Some(first) = embedded.next() else {
        return read_sentence(text);
    };
    let file = read_sentence(&first);
    if embedded.any(|other| other != first && read_sentence(&other) != file) {
        return Some(Err(ImportError::Several));
    }
    file
}

/// A final `.` is an entry if the file is whole with it, and otherwise a full stop.
fn read_sentence(text: &str) -> Option<Result<Imported, ImportError>> {
    let without_stop = || {
        let text = text.trim_end().strip_suffix(['.', ',', '!', '?', ')'])?;
        read_lines(&lines(text))?.ok()
    };
    Some(read_lines(&lines(text))?.or_else(|error| without_stop().ok_or(error)))
}

fn read_lines(lines: &[Line]) -> Option<Result<Imported, ImportError>> {
    let header = find_file(lines).or_else(|| lines.iter().position(Line::is_header))?;
    let variant = lines[..header].last().is_some_and(|line| {
        let first = line.entries[0];
        first.starts_with("v:") || first.contains("?v:") || first.contains("&v:")
    });
    Some(if variant {
        Err(ImportError::Variant)
    } else {
        parse(&lines[header + 1..])
    })
}

/// A header that a genre follows, and which is therefore not just a word in a remark.
fn find_file(lines: &[Line]) -> Option<usize> {
    let begins = |pair: &[Line]| pair[0].is_header() && genre_named(pair[1].entries[0]).is_ok();
    lines.windows(2).position(begins)
}

/// A link can carry a whole file, escaped, up to its own parameters or the end of the word.
fn embedded_in_link(word: &str) -> Option<String> {
    let (before, file) = word.split_at(word.find(HEADER)?);
    let is_file = |c: char| c.is_ascii_alphanumeric() || "%/.-+_".contains(c);
    let file = file.split(|c| !is_file(c)).next()?;
    file.contains('%')
        .then(|| text::unescape(&format!("{before}{file}")))
}

struct Line<'a> {
    number: usize,
    /// Never empty.
    entries: Vec<&'a str>,
}

/// The lines that are not blank. A `/` ends a line too.
fn lines(text: &str) -> Vec<Line<'_>> {
    let is_separator = |c: char| c.is_whitespace() || "_`\"".contains(c);
    (text.split(['\n', '/']).zip(1..))
        .map(|(line, number)| Line {
            number,
            entries: line.split(is_separator).filter(|e| !e.is_empty()).collect(),
        })
        .filter(|line| !line.entries.is_empty())
        .collect()
}

impl Line<'_> {
    /// `pzprv3` or `pzprv3.N`, perhaps at the end of some words or of a link's prefix.
    fn is_header(&self) -> bool {
        let last = self.entries[self.entries.len() - 1];
        let word = last
            .rsplit(['?', '&', ';', '=', '(', '<', '[', '\''])
            .next();
        let (name, version) = word
            .unwrap_or(last)
            .split_at_checked(HEADER.len())
            .unwrap_or_default();
        name.eq_ignore_ascii_case(HEADER) && version.chars().all(|c| c == '.' || c.is_ascii_digit())
    }

    /// Whether this is past the blocks: trial copies, history, an address or somebody's remark.
    fn is_tail(&self) -> bool {
        is_remark(&self.entries)
    }
}

/// Whether `entries` are too unlike a row to be one with a slip in it.
fn is_remark(entries: &[&str]) -> bool {
    let fits = |entry: &&&str| clue_entry(entry).is_some() || mark_entry(entry).is_some();
    let is_word = |entry: &&str| entry.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let fitting = entries.iter().filter(fits).count();
    fitting == 0 || entries.iter().any(is_word) && 2 * fitting <= entries.len()
}

fn parse(lines: &[Line]) -> Result<Imported, ImportError> {
    let [name, rest @ ..] = lines else {
        return Err(ImportError::NoPuzzle);
    };
    let genre = genre_named(&name.entries.join(" "))?;
    let [height, width, rest @ ..] = rest else {
        return Err(ImportError::NoSize);
    };
    let size = size_of(&width.entries.join(" "), &height.entries.join(" "))?;
    if find_file(rest).is_some() {
        return Err(ImportError::Several);
    }

    let mut puzzle = Puzzle::without_clues(genre, size);
    let mut rest = rest;
    let lattice = genre.clue_lattice(size);
    // Words with rows after them are a fault in the block, not the end of the file.
    if !rest.iter().all(Line::is_tail) {
        let entries = read_block(&mut rest, Block::Clues, lattice, clue_entry)?;
        for (at, entry) in entries.iter() {
            match entry {
                ClueEntry::None => {}
                ClueEntry::Unknown => puzzle.set_clue(at, Some(Clue::Unknown)),
                ClueEntry::Number(number) => place_number(&mut puzzle, at, number)?,
            }
        }
    }
    let marks = read_marks(rest, &puzzle)?.filter(|marks| *marks != puzzle.start());
    Ok(Imported { puzzle, marks })
}

fn read_marks(mut lines: &[Line], puzzle: &Puzzle) -> Result<Option<Board>, ImportError> {
    let size = puzzle.size();
    // Files from when Cave was drawn as a loop have colours and a fence here, all in digits.
    let is_digits = |line: &Line| line.entries.iter().all(|entry| entry.parse::<i8>().is_ok());
    let is_loop_style = match puzzle.genre() {
        Genre::Cave => lines.len() > size.height && lines[..=size.height].iter().all(is_digits),
        Genre::Creek => false,
    };
    if is_loop_style || lines.first().is_none_or(Line::is_tail) {
        return Ok(None);
    }
    let marks = read_block(&mut lines, Block::Marks, size, mark_entry)?;
    if let Some(extra) = lines.first()
        && extra
            .entries
            .iter()
            .all(|entry| mark_entry(entry).is_some())
    {
        let line = extra.number;
        return Err(ImportError::ExtraRow { line, size });
    }
    Ok(Some(Board::from_fn(size, |cell| {
        if puzzle.is_given(cell) {
            Mark::Open
        } else {
            marks[cell]
        }
    })))
}

/// Takes a block's rows off the front of `lines`.
fn read_block<T: Copy>(
    lines: &mut &[Line],
    block: Block,
    size: Size,
    read_entry: fn(&str) -> Option<T>,
) -> Result<Grid<T>, ImportError> {
    let mut items = Vec::with_capacity(size.area());
    for found in 0..size.height {
        let row = lines.split_off_first().ok_or(ImportError::CutOffFile {
            block,
            found,
            expected: size.height,
        })?;
        let line = row.number;
        let entries = match row.entries.split_at_checked(size.width) {
            Some((entries, after)) if found + 1 == size.height && is_remark(after) => entries,
            _ => &row.entries,
        };
        for entry in entries {
            items.push(read_entry(entry).ok_or_else(|| ImportError::Entry {
                line,
                block,
                entry: text::excerpt(entry),
            })?);
        }
        if entries.len() != size.width {
            return Err(ImportError::RowLength {
                line,
                block,
                found: entries.len(),
                expected: size.width,
            });
        }
    }
    Ok(Grid::from_fn(size, |at| items[size.index(at)]))
}

#[derive(Clone, Copy)]
enum ClueEntry {
    None,
    Unknown,
    Number(u32),
}

fn clue_entry(entry: &str) -> Option<ClueEntry> {
    match entry {
        "." => Some(ClueEntry::None),
        "-" | "?" => Some(ClueEntry::Unknown),
        _ => entry.parse().ok().map(ClueEntry::Number),
    }
}

fn mark_entry(entry: &str) -> Option<Mark> {
    match entry {
        "#" => Some(Mark::Shaded),
        "+" => Some(Mark::Open),
        "." => Some(Mark::Blank),
        _ => None,
    }
}
