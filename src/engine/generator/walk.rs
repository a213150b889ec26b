//! A random walk over a genre's valid boards, one flip at a time. Answers come from here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::engine::grid::ring::{Block, Ring};
use crate::engine::grid::{Board, Mark, Pos, Size};
use crate::engine::puzzle::Genre;

/// A Metropolis walk: in the long run, a board turns up in proportion to the product of the
/// weights of its 2x2 blocks. The weights are integers, so every platform takes the same path.
#[derive(Clone, Debug)]
pub struct Walk {
    genre: Genre,
    board: Board,
    /// By block: a table spares the inner loop eight calls to the genre.
    weights: [u32; Block::ALL.len()],
    rng: Xoshiro256PlusPlus,
    proposals_left: usize,
}

impl Walk {
    /// The generator's walk, which favours boards that make good puzzles.
    pub fn new(genre: Genre, size: Size, seed: u64) -> Self {
        Self {
            weights: Block::ALL.map(|block| genre.block_weight(block)),
            ..Self::uniform(genre, size, seed)
        }
    }

    /// A walk that favours no board over another.
    pub fn uniform(genre: Genre, size: Size, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut board = Board::filled(size, genre.first_mark());
        if genre.first_mark() == Mark::Shaded {
            board[size.pos(rng.random_range(..size.area()))] = Mark::Open;
        }
        Self {
            genre,
            board,
            weights: Block::ALL.map(|_| 1),
            rng,
            proposals_left: genre.proposals_per_cell() * size.area(),
        }
    }

    /// One that is at `board`, and has no need to go further.
    pub fn resting_at(genre: Genre, board: &Board) -> Self {
        Self {
            board: board.clone(),
            proposals_left: 0,
            ..Self::new(genre, board.size(), 0)
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the walk has gone on for long enough to forget where it began.
    pub fn is_mixed(&self) -> bool {
        self.proposals_left == 0
    }

    pub fn into_mixed(mut self) -> Board {
        while !self.is_mixed() {
            self.propose();
        }
        self.board
    }

    /// Tries a random cell, and returns it if it flipped. A refusal counts as a step: counting
    /// only flips would fix the parity of the shaded area and favour boards with many flips.
    pub fn propose(&mut self) -> Option<Pos> {
        self.proposals_left = self.proposals_left.saturating_sub(1);
        let size = self.board.size();
        let cell = size.pos(self.rng.random_range(..size.area()));
        self.try_flip(cell).then_some(cell)
    }

    /// Proposes cells that `is_free` until one flips, or as many have been tried as the board has.
    pub fn flip_any(&mut self, is_free: impl Fn(Pos, Mark) -> bool) -> Option<Pos> {
        let size = self.board.size();
        (0..size.area()).find_map(|_| {
            let cell = size.pos(self.rng.random_range(..size.area()));
            (is_free(cell, self.board[cell]) && self.try_flip(cell)).then_some(cell)
        })
    }

    /// Flips `cell` if the rules allow it and the weights agree.
    pub fn try_flip(&mut self, cell: Pos) -> bool {
        let ring = Ring::round(&self.board, cell);
        let (old, new) = (self.board[cell], self.board[cell].opposite());
        let weight = |block: Block| self.weights[block as usize];
        let weigh = |mark| ring.blocks(mark).map(weight).iter().product::<u32>();
        let flips = self.genre.ring_allows(ring, new)
            && self.rng.random_range(..weigh(old)) < weigh(new)
            && self.genre.board_allows(&self.board, cell, ring);
        if flips {
            self.board[cell] = new;
        }
        flips
    }

    /// Takes back the last flip, which was of `cell`.
    pub fn unflip(&mut self, cell: Pos) {
        self.board[cell] = self.board[cell].opposite();
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::engine::puzzle::{Puzzle, rules};

    #[test]
    fn the_unweighted_cave_walk_is_uniform_on_3x3() {
        const BOARDS: usize = 213;
        const EACH: usize = 15;
        let mut seen: HashMap<Board, usize> = HashMap::new();
        for seed in 0..(BOARDS * EACH) as u64 {
            let board = Walk::uniform(Genre::CAVE, Size::square(3), seed).into_mixed();
            *seen.entry(board).or_default() += 1;
        }
        assert_eq!(seen.len(), BOARDS);
        let squares: usize = seen.values().map(|n| n.abs_diff(EACH).pow(2)).sum();
        // With 212 degrees of freedom, chi-square passes 281 once in a thousand samples.
        assert!(squares / EACH < 281, "chi-square is {}", squares / EACH);
    }

    #[test]
    fn answers_are_valid_and_shaded_about_as_much_as_published_ones() {
        let size = Size::square(10);
        for (genre, percent) in [(Genre::CAVE, 39), (Genre::CREEK, 48)] {
            let rules_only = Puzzle::without_clues(genre, size);
            let mut shaded = 0;
            for seed in 0..50 {
                let board = Walk::new(genre, size, seed).into_mixed();
                assert_eq!(rules::violations(&rules_only, &board), []);
                shaded += board.count(Mark::Shaded);
            }
            assert!((shaded / 50).abs_diff(percent) <= 2, "{genre}: {shaded}");
        }
    }
}
