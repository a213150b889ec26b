//! Moves as text, such as `7#8#9# 8. 12|`: spaces part the moves, and each change is a place's
//! number and its new mark. What it replaced follows from playing the moves in order.

use std::fmt::Write;

use crate::engine::{Edge, Mark, Puzzle, Size};
use crate::play::history::Move;
use crate::play::marks::{Change, Line, Marks};

const fn line_symbol(line: Line) -> char {
    match line {
        Line::Blank => '_',
        Line::Fence => '|',
        Line::Cross => 'x',
    }
}

/// Cells count in reading order. So do corners, each with the edge to its right and the one below.
pub fn write<'a>(size: Size, moves: impl IntoIterator<Item = &'a Move>) -> String {
    let mut text = String::new();
    for changes in moves {
        if !text.is_empty() {
            text.push(' ');
        }
        for &change in changes {
            let (number, symbol) = match change {
                Change::Cell { at, to, .. } => (size.index(at), to.symbol()),
                Change::Line { at, to, .. } => {
                    let number = 2 * size.corners().index(at.corner) + usize::from(at.vertical);
                    (number, line_symbol(to))
                }
            };
            write!(text, "{number}{symbol}").expect("a string takes any text");
        }
    }
    text
}

/// Plays the moves of `text` on `marks`. `None` if any is not a move in this puzzle.
pub fn replay(text: &str, puzzle: &Puzzle, marks: &mut Marks) -> Option<Vec<Move>> {
    let mut play = |word: &str| {
        let change = read_change(word, puzzle, marks)?;
        marks.apply(change);
        Some(change)
    };
    text.split_whitespace()
        .map(|changes| {
            changes
                .split_inclusive(|c: char| !c.is_ascii_digit())
                .map(&mut play)
                .collect()
        })
        .collect()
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
    let lines = [Line::Blank, Line::Fence, Line::Cross];
    let to = lines
        .into_iter()
        .find(|&line| line_symbol(line) == symbol)?;
    let at = Edge {
        corner: size.corners().pos(number / 2),
        vertical: number % 2 == 1,
    };
    let from = marks.line(at);
    at.lies_on(size).then_some(Change::Line { at, from, to })
}
