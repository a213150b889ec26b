//! Which flips keep a creek in one piece.

use crate::engine::grid::regions::regions;
use crate::engine::grid::ring::{Block, Ring};
use crate::engine::grid::{Board, Mark, Pos};

/// Water may run in a loop, so unlike Cave's stamp the ring cannot always tell.
pub fn allows(board: &Board, cell: Pos, ring: Ring) -> bool {
    if board[cell] == Mark::Shaded {
        return ring.has_side(Mark::Open);
    }
    ring.joins_open_sides()
        || regions(board.size(), |at| at != cell && board[at] == Mark::Open).len() == 1
}

/// How much the generator likes each 2x2 block: narrow, winding water between narrow banks.
pub fn block_weight(block: Block) -> u32 {
    match block {
        Block::Clear => 6,
        Block::OneShaded => 20,
        Block::Halved => 28,
        Block::Chequered => 10,
        Block::ThreeShaded => 30,
        Block::Solid => 27,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::genres::brute_force;
    use crate::engine::grid::Size;
    use crate::engine::puzzle::{Genre, Puzzle};

    #[test]
    fn a_flip_is_allowed_exactly_when_the_board_stays_valid() {
        let size = Size::new(4, 3);
        let puzzle = Puzzle::without_clues(Genre::CREEK, size);
        let valid: HashSet<Board> =
            HashSet::from_iter(brute_force::answers(&puzzle, &puzzle.start(), usize::MAX));
        for board in &valid {
            for cell in size.positions() {
                let mut flipped = board.clone();
                flipped[cell] = board[cell].opposite();
                let allowed = allows(board, cell, Ring::round(board, cell));
                assert_eq!(allowed, valid.contains(&flipped), "{board} at {cell:?}");
            }
        }
    }
}
