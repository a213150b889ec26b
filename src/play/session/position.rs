//! Everything that follows from the marks, worked out once per change rather than per frame.

use crate::engine::puzzle::rules::{self, Violation};
use crate::engine::{Board, Edge, Grid, Pos};
use crate::play::board::corral;
use crate::play::board::marks::Marks;
use crate::play::progress::game::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Broken(Violation),
    /// A Corral line that contradicts the other marks.
    Clash(Edge),
}

impl Fault {
    /// Where the number is that cannot be met, if that is the fault.
    pub fn clue(&self) -> Option<Pos> {
        match self {
            Self::Broken(violation) => violation.clue,
            Self::Clash(_) => None,
        }
    }

    /// The marks that shut some cells in, if that is the fault.
    pub fn seal(&self) -> &[Pos] {
        match self {
            Self::Broken(violation) => &violation.seal,
            Self::Clash(_) => &[],
        }
    }

    /// Whether the two would be drawn over each other.
    pub fn overlaps(&self, other: &Self) -> bool {
        let (Self::Broken(a), Self::Broken(b)) = (self, other) else {
            return false;
        };
        let mut cells = a.cells.iter().chain(&a.seal);
        cells.any(|cell| b.cells.contains(cell) || b.seal.contains(cell))
    }

    /// Whether this is the same trouble, though it may have grown or shrunk.
    pub fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Broken(now), Self::Broken(then)) => {
                (now.rule, now.clue) == (then.rule, then.clue)
                    && now.cells.iter().any(|cell| then.cells.contains(cell))
            }
            _ => self == earlier,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    /// Counts the session's positions.
    pub revision: u64,
    /// With the stroke in progress.
    pub marks: Marks,
    /// The cells as marks and lines say them together.
    pub board: Board,
    pub faults: Vec<Fault>,
    /// Per clue, whether it is met and closed.
    pub finished: Grid<bool>,
    /// Whether the running trial has reached an answer.
    pub wins_if_kept: bool,
    /// The position that the running trial began from.
    before_trial: Option<(Marks, Board)>,
}

impl Position {
    pub fn new(game: &Game, marks: Marks, revision: u64) -> Self {
        let puzzle = &game.puzzle;
        let corral::Reading { board, clashes } = corral::read(&marks);
        let mut faults: Vec<Fault> = clashes.into_iter().map(Fault::Clash).collect();
        let broken = rules::violations(puzzle, &board);
        faults.extend(broken.into_iter().map(Fault::Broken));
        let mut finished = Grid::filled(puzzle.genre().clue_lattice(puzzle.size()), false);
        for (at, number) in puzzle.numbers() {
            finished[at] = rules::is_finished(puzzle, &board, at, number);
        }
        let before_trial = game.marks_before_trial().map(|marks| {
            let board = corral::read(&marks).board;
            (marks, board)
        });
        Self {
            wins_if_kept: before_trial.is_some() && corral::completed(puzzle, &marks).is_some(),
            revision,
            marks,
            board,
            faults,
            finished,
            before_trial,
        }
    }

    pub fn is_trial_cell(&self, cell: Pos) -> bool {
        matches!(&self.before_trial, Some((_, board)) if board[cell] != self.board[cell])
    }

    pub fn is_trial_line(&self, edge: Edge) -> bool {
        matches!(&self.before_trial, Some((marks, _)) if marks.line(edge) != self.marks.line(edge))
    }
}
