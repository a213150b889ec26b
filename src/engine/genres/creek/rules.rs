//! What a Creek number counts.

use crate::engine::grid::{Board, Mark, Pos};
use crate::engine::puzzle::rules::{Rule, Violation};
use crate::engine::puzzle::{Count, Puzzle};

/// The banks among the up to four cells round a corner.
pub fn count(board: &Board, corner: Pos) -> Count {
    let cells = board.size().cells_at_corner(corner);
    let marked = |mark| cells.clone().filter(|&cell| board[cell] == mark).count();
    let least = marked(Mark::Shaded);
    let most = least + marked(Mark::Blank);
    Count { least, most }
}

pub fn violations(puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
    let unmet = |(corner, number): (Pos, usize)| {
        let rule = match count(board, corner) {
            banks if banks.least > number => Rule::TooMany,
            banks if banks.most < number => Rule::TooFew,
            _ => return None,
        };
        let cells = board.size().cells_at_corner(corner).collect();
        Some(Violation::of_clue(rule, corner, cells))
    };
    puzzle.numbers().filter_map(unmet).collect()
}
