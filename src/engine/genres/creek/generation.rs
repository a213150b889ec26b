//! How the generator draws a creek, and which of its numbers it keeps.

use super::Creek;
use crate::engine::grid::regions::regions;
use crate::engine::grid::ring::{Block, Ring};
use crate::engine::grid::{Board, Mark, Pos, Size};
use crate::engine::puzzle::Generation;

impl Generation for Creek {
    fn proposals_per_cell(&self) -> usize {
        20
    }

    /// Water may run in a loop, so unlike in Cave the ring cannot always tell.
    fn board_allows(&self, board: &Board, cell: Pos, ring: Ring) -> bool {
        if board[cell] == Mark::Shaded {
            return ring.has_side(Mark::Open);
        }
        ring.joins_open_sides()
            || regions(board.size(), |at| at != cell && board[at] == Mark::Open).len() == 1
    }

    /// Narrow, winding water between narrow banks.
    fn block_weight(&self, block: Block) -> u32 {
        match block {
            Block::Clear => 6,
            Block::OneShaded => 20,
            Block::Halved => 28,
            Block::Chequered => 10,
            Block::ThreeShaded => 30,
            Block::Solid => 27,
        }
    }

    fn telling_numbers(&self) -> &'static [usize] {
        &[1, 1, 2, 3, 3, 3]
    }

    /// Inner 3s say the most, and published puzzles favour them.
    fn removal_priority(&self, size: Size, corner: Pos, number: usize) -> usize {
        match number {
            _ if size.corners().on_border(corner) => 100,
            1 | 2 => 50,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::genres::brute_force::{flipped, valid_boards};
    use crate::engine::puzzle::Genre;

    #[test]
    fn a_flip_is_allowed_exactly_when_the_board_stays_valid() {
        let size = Size::new(4, 3);
        let valid: HashSet<Board> = HashSet::from_iter(valid_boards(Genre::CREEK, size));
        for board in &valid {
            for cell in size.positions() {
                let stays_valid = valid.contains(&flipped(board, cell));
                let allowed = Creek.board_allows(board, cell, Ring::round(board, cell));
                assert_eq!(allowed, stays_valid, "{board} at {cell:?}");
            }
        }
    }
}
