//! Undo and redo.

use super::marks::{Change, Marks};

/// One stroke, key press, hint or restart: whatever one undo takes back.
pub type Move = Vec<Change>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first. Played from the start, they give the current marks.
    pub done: Vec<Move>,
    /// The next move to redo is last.
    pub undone: Vec<Move>,
}

impl History {
    pub fn record(&mut self, changes: Move) {
        self.done.push(changes);
        self.undone.clear();
    }

    pub fn undo(&mut self, marks: &mut Marks) -> bool {
        let Some(changes) = self.done.pop() else {
            return false;
        };
        take_back(&changes, marks);
        self.undone.push(changes);
        true
    }

    pub fn redo(&mut self, marks: &mut Marks) -> bool {
        let Some(changes) = self.undone.pop() else {
            return false;
        };
        changes.iter().for_each(|&change| marks.apply(change));
        self.done.push(changes);
        true
    }

    /// Every move from the start, and then those that can be redone.
    pub fn timeline(&self) -> impl Iterator<Item = &Move> {
        self.done.iter().chain(self.undone.iter().rev())
    }

    /// The marks as they stood after the first `moves` moves.
    pub fn marks_after(&self, moves: usize, now: &Marks) -> Marks {
        let mut marks = now.clone();
        for changes in self.done.iter().skip(moves).rev() {
            take_back(changes, &mut marks);
        }
        marks
    }
}

fn take_back(changes: &[Change], marks: &mut Marks) {
    changes
        .iter()
        .rev()
        .for_each(|change| marks.apply(change.reversed()));
}
