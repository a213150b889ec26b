//! Everything that follows from the marks, worked out once per change rather than per frame.

use crate::engine::puzzle::rules::{self, Violation};
use crate::engine::{Board, Edge, Grid, Pos, Puzzle, Size};
use crate::play::board::annotations::Annotation;
use crate::play::board::corral;
use crate::play::board::marks::{Change, Marks};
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

    /// Whether a mark lies among the evidence, or a line beside it.
    pub(super) fn involves(&self, mark: Change, size: Size) -> bool {
        let has = |cell: Pos| match self {
            Self::Broken(it) => it.cells.contains(&cell) || it.seal.contains(&cell),
            Self::Clash(edge) => edge.sides(size).contains(&Some(cell)),
        };
        match mark {
            Change::Cell { at, .. } => has(at),
            Change::Line { at, .. } => at.sides(size).into_iter().flatten().any(has),
            Change::Note { .. } => false,
        }
    }

    /// What this fault has become among `later` ones, now that there are more marks.
    pub(super) fn among<'a>(&'a self, later: &'a [Self]) -> &'a Self {
        let is_of_same_number = |fault: &Self| self.clue().is_some() && fault.clue() == self.clue();
        let is_same = |fault: &&Self| fault.continues(self) || is_of_same_number(fault);
        later.iter().find(is_same).unwrap_or(self)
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
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Broken(now), Self::Broken(then)) => {
                (now.rule, now.clue) == (then.rule, then.clue)
                    && now.cells.iter().any(|cell| then.cells.contains(cell))
            }
            _ => self == earlier,
        }
    }
}

pub(super) fn faults(puzzle: &Puzzle, marks: &Marks) -> Vec<Fault> {
    let corral::Reading { board, clashes } = corral::read(marks);
    let broken = rules::violations(puzzle, &board)
        .into_iter()
        .map(Fault::Broken);
    Vec::from_iter(clashes.into_iter().map(Fault::Clash).chain(broken))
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
        let (board, faults) = (corral::read(&marks).board, faults(puzzle, &marks));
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

    pub fn is_trial_note(&self, note: Annotation) -> bool {
        matches!(&self.before_trial, Some((marks, _)) if !marks.notes.contains(&note))
    }

    pub fn is_trial_line(&self, edge: Edge) -> bool {
        matches!(&self.before_trial, Some((marks, _)) if marks.line(edge) != self.marks.line(edge))
    }
}
