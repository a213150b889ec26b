//! Undo and redo. A trial's beginning and end are moves like any other, so whether a mark is sure
//! or tentative follows from the history alone.

use super::annotations::Annotation;
use super::marks::{Change, Line, Marks};
use crate::engine::{Edge, Mark, Pos};

/// Past this many entries the older half becomes one move. It is over ten times what it takes to
/// tap through the largest board.
const MOST_ENTRIES: usize = 200_000;

/// One stroke, key press, hint, restart or turn of a trial: whatever one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub changes: Vec<Change>,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Plain,
    /// Its changes are the trial's first.
    BeginsTrial,
    EndsTrial,
}

/// A change in five bytes, or the end of a move, so that a history takes about the room of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Cell([u8; 2], Mark, Mark),
    Line([u8; 2], bool, Line, Line),
    Note([u8; 2], u8, bool),
    End(MoveKind),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// Oldest first, with the moves that can be redone.
    entries: Vec<Entry>,
    /// Played from the start, this many entries give the current marks.
    done: usize,
}

impl History {
    /// A history that goes straight from `start` to `marks`.
    pub fn leading_to(start: &Marks, marks: &Marks) -> Self {
        let mut history = Self::default();
        history.go(start, marks, None);
        history
    }

    /// Adds a move that has been made, and has led to `now`.
    pub fn record(&mut self, made: Move, now: &Marks) {
        self.entries.truncate(self.done);
        self.push(made.changes, made.kind);
        if self.entries.len() > MOST_ENTRIES {
            self.fold_older_half(now);
        }
    }

    pub fn undo(&mut self, marks: &mut Marks) -> bool {
        let start = self.start_of_move_before(self.done);
        take_back(&self.entries[start..self.done], marks);
        std::mem::replace(&mut self.done, start) != start
    }

    pub fn redo(&mut self, marks: &mut Marks) -> bool {
        let Some(next) = moves(&self.entries[self.done..]).next() else {
            return false;
        };
        changes(next).for_each(|change| marks.apply(change));
        self.done += next.len();
        true
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.entries.len()
    }

    /// How many of the moves that stand have changed a mark.
    pub fn moves_made(&self) -> usize {
        let made = moves(&self.entries[..self.done]);
        made.filter(|entries| entries.len() > 1).count()
    }

    pub fn moves_undone(&self) -> usize {
        moves(&self.entries[self.done..]).count()
    }

    /// Every move from the start, and then those that can be redone.
    pub fn timeline(&self) -> impl Iterator<Item = Move> {
        moves(&self.entries).filter_map(unpacked)
    }

    /// The moves that lead from the start to the current marks.
    pub fn made(&self) -> impl DoubleEndedIterator<Item = Move> {
        moves(&self.entries[..self.done]).filter_map(unpacked)
    }

    pub fn is_in_trial(&self) -> bool {
        self.start_of_trial().is_some()
    }

    /// The sure marks, if a trial is running.
    pub fn marks_before_trial(&self, now: &Marks) -> Option<Marks> {
        let start = self.start_of_trial()?;
        let mut marks = now.clone();
        take_back(&self.entries[start..self.done], &mut marks);
        Some(marks)
    }

    /// Goes to another game's position and back, so that undo reaches it with its trial intact.
    pub fn visit(&mut self, here: &Marks, other: &Self, there: &Marks) {
        let undone = self.entries.split_off(self.done);
        let sure_here = self.marks_before_trial(here);
        self.go(here, there, other.marks_before_trial(there));
        self.go(there, here, sure_here);
        self.entries.extend(undone);
    }

    pub fn shrink_to_fit(&mut self) {
        self.entries.shrink_to_fit();
    }

    fn push(&mut self, changes: Vec<Change>, kind: MoveKind) {
        self.entries.extend(changes.into_iter().map(Entry::from));
        self.entries.push(Entry::End(kind));
        self.done = self.entries.len();
    }

    /// Adds the moves from one position to another, which is a trial if it has `sure` marks.
    fn go(&mut self, from: &Marks, to: &Marks, sure: Option<Marks>) {
        let changes = from.changes_to(sure.as_ref().unwrap_or(to));
        if self.is_in_trial() {
            self.push(changes, MoveKind::EndsTrial);
        } else if !changes.is_empty() {
            self.push(changes, MoveKind::Plain);
        }
        if let Some(sure) = sure {
            self.push(sure.changes_to(to), MoveKind::BeginsTrial);
        }
    }

    fn fold_older_half(&mut self, now: &Marks) {
        self.done = self.start_of_move_before(MOST_ENTRIES / 2);
        let recent = self.entries.split_off(self.done);
        let mut midway = now.clone();
        take_back(&recent, &mut midway);
        let mut start = midway.clone();
        take_back(&self.entries, &mut start);
        let sure = std::mem::take(self).marks_before_trial(&midway);
        self.go(&start, &midway, sure);
        self.entries.extend(recent);
        self.done = self.entries.len();
    }

    /// Where the move begins that holds the entry before `index`.
    fn start_of_move_before(&self, index: usize) -> usize {
        self.entries[..index.saturating_sub(1)]
            .iter()
            .rposition(|entry| entry.ends_move().is_some())
            .map_or(0, |end| end + 1)
    }

    fn start_of_trial(&self) -> Option<usize> {
        let is_turn = |entry: &Entry| matches!(entry, Entry::End(kind) if *kind != MoveKind::Plain);
        let last_turn = self.entries[..self.done].iter().rposition(is_turn)?;
        (self.entries[last_turn] == Entry::End(MoveKind::BeginsTrial))
            .then(|| self.start_of_move_before(last_turn + 1))
    }
}

impl Entry {
    fn ends_move(self) -> Option<MoveKind> {
        match self {
            Self::End(kind) => Some(kind),
            Self::Cell(..) | Self::Line(..) | Self::Note(..) => None,
        }
    }

    fn change(self) -> Option<Change> {
        let pos = |[row, col]: [u8; 2]| Pos::new(row.into(), col.into());
        match self {
            Self::Cell(at, from, to) => {
                let at = pos(at);
                Some(Change::Cell { at, from, to })
            }
            Self::Line(corner, vertical, from, to) => {
                let corner = pos(corner);
                let at = Edge { corner, vertical };
                Some(Change::Line { at, from, to })
            }
            Self::Note(at, kind, is_added) => {
                let note = Annotation::from_parts(pos(at), kind)?;
                Some(Change::Note { note, is_added })
            }
            Self::End(_) => None,
        }
    }
}

impl From<Change> for Entry {
    fn from(change: Change) -> Self {
        // No board is wider than 64.
        let bytes = |at: Pos| [at.row as u8, at.col as u8];
        match change {
            Change::Cell { at, from, to } => Self::Cell(bytes(at), from, to),
            Change::Line { at, from, to } => Self::Line(bytes(at.corner), at.vertical, from, to),
            Change::Note { note, is_added } => {
                let (at, kind) = note.parts();
                Self::Note(bytes(at), kind, is_added)
            }
        }
    }
}

fn moves(entries: &[Entry]) -> impl DoubleEndedIterator<Item = &[Entry]> {
    entries.split_inclusive(|entry| entry.ends_move().is_some())
}

fn unpacked(entries: &[Entry]) -> Option<Move> {
    Some(Move {
        changes: changes(entries).collect(),
        kind: entries.last()?.ends_move()?,
    })
}

fn changes(entries: &[Entry]) -> impl DoubleEndedIterator<Item = Change> {
    entries.iter().filter_map(|entry| entry.change())
}

fn take_back(entries: &[Entry], marks: &mut Marks) {
    changes(entries)
        .rev()
        .for_each(|change| marks.apply(change.reversed()));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Board;
    use crate::play::progress::save::tests::played;

    #[test]
    fn an_endless_game_keeps_its_trial_its_recent_moves_and_the_way_to_the_start() {
        assert_eq!(size_of::<Entry>(), 5);
        let marks = |board: &str| Marks::from(board.parse::<Board>().unwrap());
        let mut game = played("cave/3/2/3k", &[".#?/???"]);
        game.begin_trial();
        for turn in 0..MOST_ENTRIES {
            game.play(marks([".##/???", ".#./???"][turn % 2]));
        }
        assert!((MOST_ENTRIES / 2..=MOST_ENTRIES).contains(&game.history.entries.len()));
        assert_eq!(game.marks_before_trial(), Some(marks(".#?/???")));
        game.undo();
        assert_eq!(game.marks, marks(".##/???"));
        while game.undo() {}
        assert_eq!(game.marks, marks(".??/???"));
    }
}
