//! Grids as people type them or paste them from a spreadsheet, and janko.at's files.

mod entry;
mod heading;
mod layout;
mod line;
mod margins;
mod table;
#[cfg(test)]
mod tests;

use super::{Caveat, GenreFrom, Imported, Readings};
use crate::engine::formats::error::ImportError;
use crate::engine::formats::fields::{agree, place_number, within_limit};
use crate::engine::grid::{Clue, Grid, Size};
use crate::engine::puzzle::{Genre, Puzzle};
use entry::Entry;
use heading::{Heading, is_keyword};
use layout::Layout;
use line::Line;

/// For each genre, since each may have to be solved.
const MOST_WINDOWS: usize = 16;

/// `None` if there is no grid in `text`, which has not been tidied.
pub fn read(text: &str, asked: Option<Genre>) -> Option<Result<Readings, ImportError>> {
    let all = line::lines(text);
    let is_past_clues = |line: &Line| is_keyword(line, &["solution", "answer", "moves", "end"]);
    let lines = all.split(is_past_clues).next()?;
    let opens_clues = |line: &Line| is_keyword(line, &["problem"]);
    let start = lines.iter().position(opens_clues).unwrap_or_default();
    let layout = Layout::of(&lines[start..])?;
    let extent = table::extent(&lines[start..], &layout)?;
    if all.iter().filter(|line| opens_clues(line)).count() > 1 {
        return Some(Err(ImportError::Several));
    }
    let (above, rows) = lines[..start + extent.end].split_at(start + extent.start);
    let read = || readings(&Heading::read(above)?, &table::read(rows, &layout)?, asked);
    Some(read()).filter(|outcome| !matches!(outcome, Err(ImportError::NoPuzzle)))
}

fn readings(
    heading: &Heading,
    grid: &Grid<Entry>,
    asked: Option<Genre>,
) -> Result<Readings, ImportError> {
    if !grid.iter().any(|(_, entry)| entry.is_clue()) {
        return Err(ImportError::NoClues);
    }
    let stated = agree(heading.genre, asked)?;
    let genres = Genre::ALL.into_iter();
    let genres = genres.filter(|&genre| stated.is_none_or(|stated| stated == genre));
    let read_all = |counts_cells| {
        let read = |genre| read_as(genre, grid, heading.size(), counts_cells);
        Vec::from_iter(genres.clone().map(read))
    };
    // A size counts cells, but some people count the places for clues.
    let mut outcomes = read_all(true);
    if heading.size().is_some() && outcomes.iter().all(Result::is_err) {
        outcomes.extend(read_all(false));
    }
    if outcomes.iter().all(Result::is_err) {
        let misfits = outcomes.into_iter().filter_map(Result::err);
        let nearest = misfits.min_by_key(|misfit| misfit.faults);
        return Err(nearest.map_or(ImportError::NoPuzzle, |misfit| misfit.first));
    }
    let describe = |imported| Imported {
        credits: heading.credits(),
        genre_from: stated.map_or(GenreFrom::OnlyFit, |_| GenreFrom::Stated),
        ..imported
    };
    let fitting = outcomes.into_iter().flatten();
    Ok(Readings::of_genres(
        fitting.map(|all| all.into_iter().map(describe)),
    ))
}

/// Why a grid is not of some genre. The one with the fewest faults is probably the one meant.
struct Misfit {
    first: ImportError,
    faults: usize,
}

impl From<ImportError> for Misfit {
    fn from(first: ImportError) -> Self {
        let faults = usize::MAX;
        Self { first, faults }
    }
}

/// The puzzles that `grid` may be, the likeliest first, and at least one.
fn read_as(
    genre: Genre,
    grid: &Grid<Entry>,
    stated: Option<[usize; 2]>,
    counts_cells: bool,
) -> Result<Vec<Imported>, Misfit> {
    let mut windows = margins::windows(grid);
    windows.retain(|window| window.size.width > 1 && window.size.height > 1);
    if let Some(sides) = stated {
        windows.retain(|window| {
            let size = if counts_cells {
                board_of(genre, window.size)
            } else {
                window.size
            };
            sides == [size.width.min(size.height), size.width.max(size.height)]
        });
    }
    let is_settled = stated.is_some() && windows.len() == 1;
    let is_square = |size: Size| size.width == size.height;
    let could_be_square = !is_square(grid.size()) && windows.iter().any(|it| is_square(it.size));
    let read = |window: &margins::Window| {
        let caveat = match window.size == grid.size() {
            true => could_be_square.then_some(Caveat::MarginsKept),
            false => (!is_settled).then_some(Caveat::MarginsDropped),
        };
        within_limit(board_of(genre, window.size))?;
        Ok(Imported {
            caveat,
            ..puzzle_of(genre, &window.cut(grid))?.into()
        })
    };
    let outcomes: Vec<Result<_, Misfit>> = windows.iter().take(MOST_WINDOWS).map(read).collect();
    if outcomes.iter().any(Result::is_ok) {
        return Ok(outcomes.into_iter().flatten().collect());
    }
    let [width, height] = stated.unwrap_or_default();
    let (stated, found) = (Size::new(width, height), grid.size());
    let misfit = outcomes.into_iter().find_map(Result::err);
    Err(misfit.unwrap_or(ImportError::GridSize { stated, found }.into()))
}

fn board_of(genre: Genre, lattice: Size) -> Size {
    let extra = genre.clue_lattice(lattice).width - lattice.width;
    Size::new(lattice.width - extra, lattice.height - extra)
}

fn puzzle_of(genre: Genre, grid: &Grid<Entry>) -> Result<Puzzle, Misfit> {
    let mut puzzle = Puzzle::without_clues(genre, board_of(genre, grid.size()));
    // Where nothing else says "no clue", a 0 that cannot be a clue does.
    let zero_may_be_blank = grid.iter().all(|(_, entry)| entry.is_clue());
    let mut faults = Vec::new();
    for (at, entry) in grid.iter() {
        match entry {
            Entry::Empty | Entry::NoClue(_) => {}
            Entry::Unknown => puzzle.set_clue(at, Some(Clue::Unknown)),
            Entry::Number(number) => {
                let fault = place_number(&mut puzzle, at, number).err();
                faults.extend(fault.filter(|_| !(number == 0 && zero_may_be_blank)));
            }
        }
    }
    match faults.first() {
        None => Ok(puzzle),
        Some(first) => Err(Misfit {
            first: first.clone(),
            faults: faults.len(),
        }),
    }
}
