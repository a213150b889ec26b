//! Which moves broke a rule. One wrong mark may break many, so faults are told by their cause.
//!
//! The marks that stand are laid down again in the order of their moves, and the first move after
//! which a rule is broken takes the blame. Its marks are left out, and the search goes on. The
//! answer is never consulted, so where several marks break a rule together, the last one is blamed.

mod standing;
#[cfg(test)]
mod tests;

use super::position::{Fault, faults};
use crate::engine::Puzzle;
use crate::play::board::marks::{Change, Marks};
use crate::play::progress::game::Game;
use standing::{StandingMove, standing_moves};

/// These two bound the work on a large board that has been scribbled on.
const MOST_MISSTEPS: usize = 12;
const MOST_SUSPECTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misstep {
    /// The marks to point at, each as if put on a blank. None if the clues alone break a rule.
    pub marks: Vec<Change>,
    /// The most telling of the faults that they cause.
    pub fault: Fault,
    pub source: Source,
}

/// How some marks came to be on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// By the move that undo would take back.
    LastMove,
    EarlierMove,
    /// With many others at once: from a file, another device or a save with no history.
    Unknown,
}

/// Oldest first. `present` is every fault of the game's position.
pub(super) fn find(game: &Game, present: &[Fault]) -> Vec<Misstep> {
    if present.is_empty() {
        return Vec::new();
    }
    let (mut laid, mut moves) = standing_moves(game);
    let search = Search {
        puzzle: &game.puzzle,
        given: faults(&game.puzzle, &laid),
    };
    let of_clues = most_telling(&search.given).map(|fault| Misstep {
        marks: Vec::new(),
        fault: fault.clone(),
        source: Source::Unknown,
    });
    let mut found = Vec::from_iter(of_clues);
    while found.len() < MOST_MISSTEPS {
        let sound = search.count_sound(&laid, &moves);
        laid = with(&laid, &moves[..sound]);
        moves.drain(..sound);
        let Some(misstep) = moves.first().and_then(|made| search.blame(&laid, made)) else {
            break;
        };
        moves[0].marks.retain(|mark| !misstep.marks.contains(mark));
        found.push(misstep);
    }
    one_to_a_fault(found, present)
}

/// Brings each fault up to date. A move that only adds to one waits until the first is mended.
fn one_to_a_fault(found: Vec<Misstep>, present: &[Fault]) -> Vec<Misstep> {
    let mut kept: Vec<Misstep> = Vec::new();
    for misstep in found {
        let fault = misstep.fault.among(present).clone();
        if kept.iter().all(|earlier| earlier.fault != fault) {
            kept.push(Misstep { fault, ..misstep });
        }
    }
    kept
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// What is broken before the first move.
    given: Vec<Fault>,
}

impl Search<'_> {
    fn faults(&self, marks: &Marks) -> Vec<Fault> {
        let mut found = faults(self.puzzle, marks);
        found.retain(|fault| !self.given.iter().any(|given| fault.continues(given)));
        found
    }

    /// How many of `moves` can follow `laid` with no fault. No later mark mends one.
    fn count_sound(&self, laid: &Marks, moves: &[StandingMove]) -> usize {
        let lengths = Vec::from_iter(1..=moves.len());
        lengths.partition_point(|&length| self.faults(&with(laid, &moves[..length])).is_empty())
    }

    fn blame(&self, laid: &Marks, made: &StandingMove) -> Option<Misstep> {
        let after = with(laid, std::slice::from_ref(made));
        let caused = self.faults(&after);
        let fault = most_telling(&caused)?;
        let size = self.puzzle.size();
        let is_involved = |mark: &Change| match made.source {
            Source::Unknown => fault.involves(*mark, size),
            _ => caused.iter().any(|fault| fault.involves(*mark, size)),
        };
        let mut marks = Vec::from_iter(made.marks.iter().copied().filter(is_involved));
        if marks.is_empty() {
            marks.clone_from(&made.marks);
        }
        if made.source == Source::Unknown {
            marks = Vec::from_iter(self.chief_suspect(&after, &marks));
        }
        Some(Misstep {
            marks,
            fault: fault.clone(),
            source: made.source,
        })
    }

    /// Of marks whose order is not known, the one without which least is broken.
    fn chief_suspect(&self, marks: &Marks, suspects: &[Change]) -> Option<Change> {
        let left_without = |suspect: &&Change| {
            let mut rest = marks.clone();
            rest.apply(suspect.reversed());
            self.faults(&rest).len()
        };
        let suspects = suspects.iter().take(MOST_SUSPECTS);
        suspects.min_by_key(left_without).copied()
    }
}

fn with(laid: &Marks, moves: &[StandingMove]) -> Marks {
    let mut marks = laid.clone();
    for &mark in moves.iter().flat_map(|made| &made.marks) {
        marks.apply(mark);
    }
    marks
}

/// A cut says more than a pattern, and a pattern more than any one number.
fn most_telling(faults: &[Fault]) -> Option<&Fault> {
    faults.iter().min_by_key(|fault| match fault {
        Fault::Clash(_) => (false, false),
        Fault::Broken(violation) => (violation.clue.is_some(), violation.seal.is_empty()),
    })
}
