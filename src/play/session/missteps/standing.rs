//! The marks on the board, grouped by the move that put each there.

use super::Source;
use crate::engine::grid::regions::regions;
use crate::engine::{Grid, Puzzle};
use crate::play::board::history::MoveKind;
use crate::play::board::marks::{Change, Marks};
use crate::play::progress::game::Game;

/// What is left of a move, once later ones have changed some of its marks.
pub struct StandingMove {
    pub marks: Vec<Change>,
    pub source: Source,
}

/// The marks that no move made, and the moves that made the rest, oldest first.
pub fn standing_moves(game: &Game) -> (Marks, Vec<StandingMove>) {
    let (mut unclaimed, mut standing) = (game.marks.clone(), Vec::new());
    let mut moves = game.history.made().rev().enumerate().peekable();
    while let Some((age, made)) = moves.next() {
        let marks = Vec::from_iter(made.changes.iter().filter_map(|&it| unclaimed.lift(it)));
        // A history that is lost or imported begins with one leap to its position.
        let is_leap = moves.peek().is_none() && !is_one_run(&game.puzzle, &made.changes);
        let source = match (age, made.kind) {
            _ if is_leap || !are_alike(&marks) => Source::Unknown,
            (0, MoveKind::Plain) => Source::LastMove,
            _ => Source::EarlierMove,
        };
        if !marks.is_empty() {
            standing.push(StandingMove { marks, source });
        }
    }
    standing.reverse();
    (unclaimed, standing)
}

/// A stroke puts down one kind of mark.
fn are_alike(marks: &[Change]) -> bool {
    marks.array_windows().all(|pair| match *pair {
        [Change::Cell { to: a, .. }, Change::Cell { to: b, .. }] => a == b,
        [Change::Line { to: a, .. }, Change::Line { to: b, .. }] => a == b,
        _ => false,
    })
}

/// Whether one stroke on an empty board could have reached all these cells.
fn is_one_run(puzzle: &Puzzle, changes: &[Change]) -> bool {
    let mut changed = Grid::filled(puzzle.size(), false);
    for cell in changes.iter().filter_map(Change::cell) {
        changed[cell] = true;
    }
    let mut runs = regions(puzzle.size(), |cell| changed[cell] || puzzle.is_given(cell));
    runs.retain(|run| run.iter().any(|&cell| changed[cell]));
    runs.len() <= 1
}
