//! What a cell says of itself.

use super::{CORNERS, sentences};
use crate::engine::puzzle::Count;
use crate::engine::{Board, Clue, ClueSite, Mark, Pos, Puzzle};
use crate::text::{lists, say};

/// All that a cell's name depends on, which is far quicker to compare than to word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellFacts {
    Marked {
        mark: Mark,
        corners: [Option<Clue>; 4],
        on_trial: bool,
    },
    Number(Clue, Count),
    /// A place for a clue, in the editor.
    Place(Option<Clue>),
}

impl CellFacts {
    pub fn of(puzzle: &Puzzle, board: &Board, at: Pos, on_trial: bool) -> Self {
        let (genre, mut corners) = (puzzle.genre(), [None; 4]);
        match (genre.clue_site(), puzzle.clue(at)) {
            (ClueSite::Cell, Some(clue)) => return Self::Number(clue, genre.count(board, at)),
            (ClueSite::Cell, None) => {}
            (ClueSite::Corner, _) => {
                corners = std::array::from_fn(|it| {
                    puzzle.clue(Pos::new(at.row + it / 2, at.col + it % 2))
                });
            }
        }
        let mark = board[at];
        Self::Marked {
            mark,
            corners,
            on_trial,
        }
    }

    pub fn name(self, puzzle: &Puzzle, at: Pos) -> String {
        let (genre, row, column) = (puzzle.genre(), at.row + 1, at.col + 1);
        let number = |clue: Clue| say!("spoken-number-cell", row, column, clue = clue.to_string());
        match self {
            Self::Place(clue) => {
                clue.map_or_else(|| say!("spoken-empty-place", row, column), number)
            }
            Self::Number(clue, Count { least, most }) => {
                sentences([number(clue), say!("spoken-sees", least, most)])
            }
            Self::Marked {
                mark,
                corners,
                on_trial,
            } => {
                let trial = on_trial.then(|| say!("spoken-on-trial"));
                let cell = say!("spoken-cell", row, column, genre, mark);
                sentences(
                    [Some(cell), trial, of_corners(corners)]
                        .into_iter()
                        .flatten(),
                )
            }
        }
    }
}

fn of_corners(clues: [Option<Clue>; 4]) -> Option<String> {
    let named = CORNERS
        .into_iter()
        .zip(clues)
        .filter_map(|(corner, clue)| Some(say!("spoken-corner", corner, clue = clue?.to_string())));
    (clues != [None; 4]).then(|| say!("spoken-corners", numbers = lists::and(named)))
}
