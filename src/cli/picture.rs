//! Boards drawn in text, for people.

use crate::engine::{Board, ClueSite, Mark, Pos, Puzzle};

/// The clues with the marks of `board`, in the board's own symbols but with blanks left empty.
pub fn draw(puzzle: &Puzzle, board: &Board) -> String {
    let size = puzzle.size();
    let clue = |row, col| puzzle.clue(Pos::new(row, col)).map(|clue| clue.to_string());
    let mark = |row, col| match board[Pos::new(row, col)] {
        Mark::Blank => ' ',
        mark => mark.symbol(),
    };
    let mut lines: Vec<String> = Vec::new();
    match puzzle.genre().clue_site() {
        ClueSite::Cell => {
            let width = 2
                + usize::from(puzzle.numbers().any(|(_, number)| number > 9))
                + usize::from(puzzle.numbers().any(|(_, number)| number > 99));
            let rule = format!("+{}-+", "-".repeat(width * size.width));
            lines.push(rule.clone());
            for row in 0..size.height {
                let cell = |col| clue(row, col).unwrap_or_else(|| mark(row, col).to_string());
                let cells = (0..size.width).map(|col| format!("{:>width$}", cell(col)));
                lines.push(format!("|{} |", String::from_iter(cells)));
            }
            lines.push(rule);
        }
        ClueSite::Corner => {
            for row in 0..=size.height {
                let corners = (0..=size.width).map(|col| clue(row, col).unwrap_or("+".into()));
                lines.push(corners.collect::<Vec<_>>().join("   "));
                if row < size.height {
                    let cells = (0..size.width).map(|col| format!("  {} ", mark(row, col)));
                    lines.push(String::from_iter(cells).trim_end().to_owned());
                }
            }
        }
    }
    lines.join("\n")
}
