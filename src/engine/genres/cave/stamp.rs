//! The 3x3 stamp: a test of eight cells that tells whether a flip keeps a whole cave valid.

use crate::engine::grid::ring::{Block, Ring};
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

impl Verdict {
    /// The reason, for a cell that now holds `mark`.
    pub fn sentence(self, mark: Mark) -> String {
        let opening = mark == Mark::Shaded;
        match self {
            Self::Allowed => {
                "Allowed: the ring is one arc of cave and one of wall, and the cell can \
                 join either."
                    .into()
            }
            Self::Alone if opening => {
                "Refused: no cave lies across a side, so the new cave would be cut off.".into()
            }
            Self::Alone => {
                "Refused: no wall lies across a side, so the new wall would be sealed in.".into()
            }
            Self::LastOfTheCave => "Refused: this is the last cell of the cave.".into(),
            Self::Splits(changes) => format!(
                "Refused: the ring changes {changes} times, so the flip would {}.",
                if opening {
                    "cut a wall off from the border"
                } else {
                    "cut the cave in two"
                }
            ),
        }
    }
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

/// How much the generator likes each 2x2 block: thin walls, and passages with room to see along.
pub fn block_weight(block: Block) -> u32 {
    match block {
        Block::Clear => 14,
        Block::OneShaded => 20,
        Block::Halved | Block::Chequered => 17,
        Block::ThreeShaded => 20,
        Block::Solid => 10,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::genres::brute_force;
    use crate::engine::grid::Size;
    use crate::engine::puzzle::{Genre, Puzzle};

    fn flipped(board: &Board, cell: Pos) -> Board {
        let mut board = board.clone();
        board[cell] = board[cell].opposite();
        board
    }

    fn valid_boards(size: Size) -> HashSet<Board> {
        let puzzle = Puzzle::without_clues(Genre::CAVE, size);
        HashSet::from_iter(brute_force::answers(&puzzle, &puzzle.start(), usize::MAX))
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
        let centre = Pos::new(1, 1);
        for (board, reason) in [
            ("###/#.#/###", "the last cell"),
            (".##/###/###", "new cave would be cut off"),
            ("#../.../...", "new wall would be sealed in"),
            ("###/.../###", "4 times, so the flip would cut the cave"),
            (".#./.#./...", "Allowed"),
        ] {
            let board: Board = board.parse().unwrap();
            let sentence = verdict(&board, centre).sentence(board[centre]);
            assert!(sentence.contains(reason), "{board}: {sentence}");
        }
        let board = ".#./.#./.#./...".parse().unwrap();
        let sentence = verdict(&board, centre).sentence(Mark::Shaded);
        assert!(sentence.contains("cut a wall off"), "{sentence}");
    }
}
