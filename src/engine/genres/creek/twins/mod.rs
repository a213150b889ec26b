//! Twins: Creek answers that differ only in the numbers on their border.
//!
//! A change that keeps every inner corner is a flip of whole rows and columns, in which a cell on
//! two flipped lines stays. The lines are any alternating rows, or any alternating columns, or
//! any set that no arrow of the row-and-column graph leaves. A flip gives a twin if it also keeps
//! the water in one piece.

pub mod graph;

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::task::Poll;

use super::techniques::linear;
use crate::engine::grid::{Board, Mark, Pos, Size};
use crate::engine::job::Job;
use crate::engine::puzzle::rules::{self, Rule};
use crate::engine::puzzle::{Genre, Puzzle};
use graph::{Graph, Lines};

/// A board can have exponentially many flips. These bound time and memory, in cells looked at.
const CELLS_PER_STEP: usize = 20_000;
const STEP_BUDGET: usize = 1_500;
const MAX_CELLS_KEPT: usize = 2_000_000;

#[derive(Debug, PartialEq, Eq)]
pub enum NotAnAnswer {
    TooLarge(Size),
    Blank(Pos),
    Broken(Rule),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twin {
    pub board: Board,
    /// The lines to flip.
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Twins {
    pub found: Vec<Twin>,
    /// False if the search stopped at its budget, so that there may be more.
    pub complete: bool,
}

/// A set of flips: some lines are settled, and the rest may go either way.
#[derive(Clone, Copy)]
struct Choice {
    flipped: Lines,
    undecided: Lines,
    follows_arrows: bool,
}

pub struct TwinSearch {
    board: Board,
    no_clues: Puzzle,
    graph: Graph,
    choices: Vec<Choice>,
    /// The three kinds of flip overlap.
    seen: HashSet<Board>,
    twins: Twins,
    steps_left: usize,
}

impl TwinSearch {
    pub fn new(board: &Board) -> Result<Self, NotAnAnswer> {
        let size = board.size();
        if size.width.max(size.height) > Puzzle::MAX_SIDE {
            return Err(NotAnAnswer::TooLarge(size));
        }
        if let Some(cell) = board.cells(Mark::Blank).next() {
            return Err(NotAnAnswer::Blank(cell));
        }
        let no_clues = Puzzle::without_clues(Genre::CREEK, size);
        if let Some(violation) = rules::violations(&no_clues, board).first() {
            return Err(NotAnAnswer::Broken(violation.rule));
        }
        let graph = Graph::of(board);
        let kinds = [
            (graph.rows() | graph.columns(), true),
            (graph.columns() & graph.alternating(), false),
            (graph.rows() & graph.alternating(), false),
        ];
        let choices = kinds.map(|(undecided, follows_arrows)| Choice {
            flipped: 0,
            undecided,
            follows_arrows,
        });
        Ok(Self {
            board: board.clone(),
            no_clues,
            graph,
            choices: choices.into(),
            seen: HashSet::from([board.clone()]),
            twins: Twins::default(),
            steps_left: STEP_BUDGET,
        })
    }

    /// The board after a choice, blank where that is not yet settled.
    fn after(&self, choice: Choice) -> Board {
        let size = self.board.size();
        Board::from_fn(size, |cell| {
            let lines: Lines = 1 << cell.row | 1 << (size.height + cell.col);
            match (choice.flipped & lines).count_ones() {
                _ if choice.undecided & lines != 0 => Mark::Blank,
                1 => self.board[cell].opposite(),
                _ => self.board[cell],
            }
        })
    }

    fn explore(&mut self, choice: Choice) {
        let board = self.after(choice);
        if !rules::violations(&self.no_clues, &board).is_empty() {
            return;
        }
        if choice.undecided == 0 {
            return self.keep(board, choice.flipped);
        }
        let line = choice.undecided.trailing_zeros() as usize;
        let (flipping, keeping) = if choice.follows_arrows {
            (self.graph.reached_from(line), self.graph.reaching(line))
        } else {
            (1 << line, 1 << line)
        };
        for (settled, flipped) in [(flipping, flipping), (keeping, 0)] {
            self.choices.push(Choice {
                flipped: choice.flipped | flipped,
                undecided: choice.undecided & !settled,
                ..choice
            });
        }
    }

    fn keep(&mut self, board: Board, flipped: Lines) {
        if !self.seen.insert(board.clone()) {
            return;
        }
        // Flipping all the other lines comes to the same, so name whichever are fewer.
        let others = (self.graph.rows() | self.graph.columns()) & !flipped;
        let lines = std::cmp::min_by_key(flipped, others, |lines| lines.count_ones());
        let Size { width, height } = board.size();
        let among = |first, count| (0..count).filter(move |at| lines >> (first + at) & 1 == 1);
        self.twins.found.push(Twin {
            board,
            rows: among(0, height).collect(),
            columns: among(height, width).collect(),
        });
    }
}

impl Job for TwinSearch {
    type Output = Twins;

    fn step(&mut self) -> Poll<Twins> {
        let cells = self.board.size().area();
        for _ in 0..CELLS_PER_STEP / cells {
            match self.choices.pop() {
                Some(choice) => self.explore(choice),
                None => break,
            }
        }
        self.steps_left -= 1;
        self.twins.complete = self.choices.is_empty();
        if self.twins.complete || self.steps_left == 0 || self.seen.len() * cells > MAX_CELLS_KEPT {
            Poll::Ready(std::mem::take(&mut self.twins))
        } else {
            Poll::Pending
        }
    }
}

/// The puzzle that an answer shares with its twins.
pub fn without_border(answer: &Board) -> Puzzle {
    let mut puzzle = Puzzle::fully_clued(Genre::CREEK, answer);
    let corners = answer.size().corners();
    for corner in corners.positions().filter(|&at| corners.on_border(at)) {
        puzzle.set_clue(corner, None);
    }
    puzzle
}

/// The dimension of the kernel: how many more cells there are than independent inner corners.
pub fn freedom(size: Size) -> usize {
    let puzzle = without_border(&Board::filled(size, Mark::Open));
    size.area() - linear::reduce(size, puzzle.numbers(), &mut 0).len()
}
