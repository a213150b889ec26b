//! Moves as text, such as `7#8#9# ( 8. 12| )`: spaces part the moves, and each change is a place's
//! number and its new mark. What it replaced follows from playing the moves in order. A move that
//! begins a trial starts with `(`, and one that ends it finishes with `)`.

use std::fmt::Write;

use crate::engine::{Edge, Mark, Puzzle, Size};
use crate::play::board::annotations::Annotation;
use crate::play::board::history::{Move, MoveKind};
use crate::play::board::marks::{Change, Line, Marks};

const NOTE_KINDS: usize = Annotation::KINDS as usize;

const fn line_symbol(line: Line) -> char {
    match line {
        Line::Blank => '_',
        Line::Fence => '|',
        Line::Cross => 'x',
    }
}

pub fn write(size: Size, moves: impl Iterator<Item = Move>) -> String {
    let words = moves.map(|Move { changes, kind }| {
        let changes = write_changes(size, &changes);
        match kind {
            MoveKind::Plain => changes,
            MoveKind::BeginsTrial => format!("({changes}"),
            MoveKind::EndsTrial => format!("{changes})"),
        }
    });
    words.collect::<Vec<_>>().join(" ")
}

/// Cells count in reading order. So do corners, each with the edge to its right and the one below.
/// A note goes by its corner and its kind, and is added with `+` or removed with `-`.
pub fn write_changes(size: Size, changes: &[Change]) -> String {
    let mut text = String::new();
    for &change in changes {
        let (number, symbol) = match change {
            Change::Cell { at, to, .. } => (size.index(at), to.symbol()),
            Change::Line { at, to, .. } => {
                let number = 2 * size.corners().index(at.corner) + usize::from(at.vertical);
                (number, line_symbol(to))
            }
            Change::Note { note, is_added } => {
                let (at, kind) = note.parts();
                let number = NOTE_KINDS * size.corners().index(at) + usize::from(kind);
                (number, if is_added { '+' } else { '-' })
            }
        };
        write!(text, "{number}{symbol}").expect("a string takes any text");
    }
    text
}

/// Plays one move on `marks`. `None` if it is not a move in this puzzle.
pub fn replay(word: &str, puzzle: &Puzzle, marks: &mut Marks) -> Option<Move> {
    let (text, kind) = match (word.strip_prefix('('), word.strip_suffix(')')) {
        (Some(rest), _) => (rest, MoveKind::BeginsTrial),
        (_, Some(rest)) => (rest, MoveKind::EndsTrial),
        _ => (word, MoveKind::Plain),
    };
    let mut words = text.split_inclusive(|c: char| !c.is_ascii_digit());
    // A move changes each cell, and each corner's two edges and its notes, at most once.
    let most = (3 + NOTE_KINDS) * puzzle.size().corners().area();
    let play = |word: &str| {
        let change = read_change(word, puzzle, marks)?;
        marks.apply(change);
        Some(change)
    };
    let changes = words.by_ref().take(most).map(play).collect::<Option<_>>()?;
    words.next().is_none().then_some(Move { changes, kind })
}

fn read_change(word: &str, puzzle: &Puzzle, marks: &Marks) -> Option<Change> {
    let size = puzzle.size();
    let mut characters = word.chars();
    let symbol = characters.next_back()?;
    let number: usize = characters.as_str().parse().ok()?;
    if let Some(to) = Mark::from_symbol(symbol) {
        let at = Some(size.pos(number)).filter(|&at| size.contains(at) && !puzzle.is_given(at))?;
        let from = marks.board[at];
        return Some(Change::Cell { at, from, to });
    }
    if let '+' | '-' = symbol {
        let (at, kind) = (size.corners().pos(number / NOTE_KINDS), number % NOTE_KINDS);
        let (note, is_added) = (Annotation::from_parts(at, kind as u8)?, symbol == '+');
        let is_change = note.lies_on(size) && marks.notes.contains(&note) != is_added;
        return is_change.then_some(Change::Note { note, is_added });
    }
    let mut lines = [Line::Blank, Line::Fence, Line::Cross].into_iter();
    let to = lines.find(|&line| line_symbol(line) == symbol)?;
    let at = Edge {
        corner: size.corners().pos(number / 2),
        vertical: number % 2 == 1,
    };
    let from = marks.line(at);
    at.lies_on(size).then_some(Change::Line { at, from, to })
}
