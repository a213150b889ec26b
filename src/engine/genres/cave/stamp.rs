//! The 3x3 stamp: a test of eight cells that tells whether a flip keeps a whole cave valid.

use crate::engine::grid::ring::Ring;
use crate::engine::grid::{Board, Mark, Pos};

/// Whether a cell of a finished board may change its mark, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Allowed,
    /// No side neighbour has the new mark, so the cell would be cut off.
    Alone,
    /// The cell is all that there is of the cave.
    LastOfTheCave,
    /// The ring changes mark this often, which is more than twice.
    Splits(u32),
}

pub fn verdict(board: &Board, cell: Pos) -> Verdict {
    judge(Ring::round(board, cell), board[cell].opposite())
}

pub fn judge(ring: Ring, new: Mark) -> Verdict {
    match ring.changes() {
        _ if !ring.has_side(new) => Verdict::Alone,
        0 => Verdict::LastOfTheCave,
        2 => Verdict::Allowed,
        changes => Verdict::Splits(changes),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::genres::brute_force::{self, flipped};
    use crate::engine::grid::Size;
    use crate::engine::puzzle::Genre;

    fn valid_boards(size: Size) -> HashSet<Board> {
        HashSet::from_iter(brute_force::valid_boards(Genre::CAVE, size))
    }

    #[test]
    fn the_stamp_agrees_with_the_global_rules_on_every_4x4_board() {
        let size = Size::square(4);
        let valid = valid_boards(size);
        let mut allowed = 0;
        for board in &valid {
            for cell in size.positions() {
                let passes = verdict(board, cell) == Verdict::Allowed;
                let stays_valid = valid.contains(&flipped(board, cell));
                assert_eq!(passes, stays_valid, "{board} at {cell:?}");
                allowed += usize::from(passes);
            }
        }
        assert_eq!(allowed, 95_752);
    }

    #[test]
    fn every_4x4_board_is_reachable_from_one_cell() {
        let size = Size::square(4);
        let mut stack: Vec<Board> = vec!["####/#.##/####/####".parse().unwrap()];
        let mut reached = HashSet::new();
        while let Some(board) = stack.pop() {
            if reached.insert(board.clone()) {
                let allowed = |&cell: &Pos| verdict(&board, cell) == Verdict::Allowed;
                let cells = size.positions().filter(allowed);
                stack.extend(cells.map(|cell| flipped(&board, cell)));
            }
        }
        assert!(reached == valid_boards(size));
    }

    #[test]
    fn a_refusal_says_what_would_break() {
        for (board, expected) in [
            ("###/#.#/###", Verdict::LastOfTheCave),
            (".##/###/###", Verdict::Alone),
            ("#../.../...", Verdict::Alone),
            ("###/.../###", Verdict::Splits(4)),
            (".#./.#./.#./...", Verdict::Splits(4)),
            (".#./.#./...", Verdict::Allowed),
        ] {
            let found = verdict(&board.parse().unwrap(), Pos::new(1, 1));
            assert_eq!(found, expected, "{board}");
        }
    }
}
