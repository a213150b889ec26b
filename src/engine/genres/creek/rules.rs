//! What a Creek number counts.

use crate::engine::grid::{Board, Mark, Pos};
use crate::engine::puzzle::Puzzle;
use crate::engine::puzzle::rules::{Rule, Violation};

/// The state of the up to four cells round a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    pub banks: usize,
    pub blanks: usize,
}

impl Quota {
    pub fn new(board: &Board, corner: Pos) -> Self {
        let count = |mark| {
            let cells = board.size().cells_at_corner(corner);
            cells.filter(|&cell| board[cell] == mark).count()
        };
        Self {
            banks: count(Mark::Shaded),
            blanks: count(Mark::Blank),
        }
    }
}

pub fn violations(puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
    puzzle
        .numbers()
        .filter_map(|(corner, number)| {
            let Quota { banks, blanks } = Quota::new(board, corner);
            let rule = if banks > number {
                Rule::TooMany
            } else if banks + blanks < number {
                Rule::TooFew
            } else {
                return None;
            };
            let cells = board.size().cells_at_corner(corner).collect();
            Some(Violation::of_clue(rule, corner, cells))
        })
        .collect()
}
