//! How the generator grows a cave from one cell, and which of its numbers it keeps.

use super::Cave;
use super::stamp::{self, Verdict};
use crate::engine::grid::ring::{Block, Ring};
use crate::engine::grid::{Mark, Pos, Size};
use crate::engine::puzzle::Generation;

impl Generation for Cave {
    fn first_mark(&self) -> Mark {
        Mark::Shaded
    }

    fn proposals_per_cell(&self) -> usize {
        200
    }

    fn ring_allows(&self, ring: Ring, new: Mark) -> bool {
        stamp::judge(ring, new) == Verdict::Allowed
    }

    /// Thin walls, and passages with room to see along.
    fn block_weight(&self, block: Block) -> u32 {
        match block {
            Block::Clear => 14,
            Block::OneShaded | Block::ThreeShaded => 20,
            Block::Halved | Block::Chequered => 17,
            Block::Solid => 10,
        }
    }

    fn telling_numbers(&self) -> &'static [usize] {
        &[2, 3, 3, 4, 4, 5, 6]
    }

    fn clue_percent(&self) -> usize {
        24
    }

    /// Small numbers say the most, and published puzzles favour them.
    fn removal_priority(&self, _: Size, _: Pos, number: usize) -> usize {
        8 * number.min(8)
    }
}
