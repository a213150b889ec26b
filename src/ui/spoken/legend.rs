//! Rows and columns for whatever a sentence calls outlined, ringed, tinted or striped.

use super::{cells, clue_place, edge_place, list, sentences};
use crate::engine::{Board, Edge, Mark, Pos, Puzzle, Size};
use crate::play::board::marks::Change;
use crate::play::session::Diagram;
use crate::text::say;

pub fn legend(puzzle: &Puzzle, board: &Board, diagram: &Diagram) -> String {
    let (genre, evidence) = (puzzle.genre(), &diagram.evidence);
    let clues = evidence
        .clues
        .iter()
        .take(super::LONGEST_LIST)
        .filter_map(|&at| {
            let number = puzzle.clue(at)?.to_string();
            let clue = match evidence.letters.iter().find(|&&(place, _)| place == at) {
                Some((_, letter)) => say!("why-lettered", number, letter = letter.to_string()),
                None => number,
            };
            Some(say!("spoken-clue-at", clue, place = clue_place(puzzle, at)))
        });
    let tinted = [Mark::Shaded, Mark::Open, Mark::Blank].map(|mark| {
        let has_mark = |&cell: &Pos| diagram.mark_shown(board, cell) == mark;
        let tinted = Vec::from_iter(evidence.cells.iter().copied().filter(has_mark));
        (!tinted.is_empty()).then(|| say!("spoken-tinted", genre, mark, places = cells(&tinted)))
    });
    let (fences, outlined) = (&evidence.fences, &diagram.outlined);
    let fences = (!fences.is_empty()).then(|| {
        let places = list(fences.iter().map(|&edge| edge_place(puzzle.size(), edge)));
        say!("spoken-fences", count = fences.len(), places)
    });
    let ringed = (evidence.supposed).map(|(at, _)| say!("spoken-ringed", places = cells(&[at])));
    let outlined = (!outlined.is_empty()).then(|| {
        say!(
            "spoken-outlined",
            count = outlined.len(),
            places = cells(outlined)
        )
    });
    let looks = [outlined, ringed].into_iter().chain(tinted).chain([fences]);
    sentences(looks.flatten().chain(clues))
}

pub fn wrong_marks(size: Size, cells: &[Pos], lines: &[Edge]) -> String {
    match cells.len() + lines.len() {
        0 => String::new(),
        count => say!("spoken-wrong", count, places = places(size, cells, lines)),
    }
}

/// Where the marks are that broke a rule, and the number that they broke.
pub fn fault_places(puzzle: &Puzzle, marks: &[Change], clue: Option<Pos>) -> String {
    let cells = Vec::from_iter(marks.iter().filter_map(Change::cell));
    let lines = Vec::from_iter(marks.iter().filter_map(|mark| match *mark {
        Change::Line { at, .. } => Some(at),
        _ => None,
    }));
    let at = (!marks.is_empty())
        .then(|| say!("spoken-at", places = places(puzzle.size(), &cells, &lines)));
    let clue = clue.and_then(|at| {
        let (clue, place) = (puzzle.clue(at)?.to_string(), clue_place(puzzle, at));
        Some(say!("spoken-clue-at", clue, place))
    });
    sentences(at.into_iter().chain(clue))
}

fn places(size: Size, cells: &[Pos], lines: &[Edge]) -> String {
    let lines = lines.iter().map(|&edge| edge_place(size, edge));
    list(Vec::from_iter(cells.iter().copied().map(super::cell).chain(lines)).into_iter())
}
