//! Corral's lines, read as cell marks: a fence parts cave from wall, and a cross joins like to like.

use super::marks::{Line, Marks};
use crate::engine::{Board, Direction, Edge, Grid, Mark, Pos, Puzzle, rules};

/// The board that marks and lines say together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    /// The lines that contradict the rest.
    pub clashes: Vec<Edge>,
}

pub fn edge_of(cell: Pos, side: Direction) -> Edge {
    let Pos { row, col } = cell;
    let (corner, vertical) = match side {
        Direction::Up => (cell, false),
        Direction::Left => (cell, true),
        Direction::Down => (Pos::new(row + 1, col), false),
        Direction::Right => (Pos::new(row, col + 1), true),
    };
    Edge { corner, vertical }
}

pub fn read(marks: &Marks) -> Reading {
    if marks.lines.is_empty() {
        return Reading {
            board: marks.board.clone(),
            clashes: Vec::new(),
        };
    }
    read_lines(&marks.board, |edge| marks.line(edge))
}

/// The finished board, if the marks are a win. A closed fence needs no crosses.
pub fn completed(puzzle: &Puzzle, marks: &Marks) -> Option<Board> {
    let accept = |reading: Reading| {
        let answer = rules::completed(puzzle, &reading.board)?;
        (wrong_lines(marks, &answer).count() == 0).then_some(answer)
    };
    accept(read(marks)).or_else(|| {
        marks.lines.first_key_value()?;
        accept(read_lines(&marks.board, |edge| match marks.line(edge) {
            Line::Blank => Line::Cross,
            drawn => drawn,
        }))
    })
}

/// The lines that `board` contradicts.
pub fn wrong_lines(marks: &Marks, board: &Board) -> impl Iterator<Item = Edge> {
    marks
        .lines
        .iter()
        .filter(|&(&edge, &line)| contradicts(board, edge, line))
        .map(|(&edge, _)| edge)
}

/// Marks one cell whatever lines run round it: they go, and leave its neighbours as they read.
pub fn set_cell(marks: &mut Marks, reading: &Board, cell: Pos, mark: Mark) {
    for side in Direction::ALL {
        if marks.lines.remove(&edge_of(cell, side)).is_some()
            && let Some(neighbour) = reading.size().step(cell, side)
            && marks.board[neighbour] == Mark::Blank
        {
            marks.board[neighbour] = reading[neighbour];
        }
    }
    marks.board[cell] = mark;
}

fn read_lines(marked: &Board, line: impl Fn(Edge) -> Line) -> Reading {
    let size = marked.size();
    let mut board = marked.clone();
    for edge in Edge::all(size) {
        if let [Some(cell), None] | [None, Some(cell)] = edge.sides(size)
            && board[cell] == Mark::Blank
        {
            board[cell] = across(Mark::Shaded, line(edge));
        }
    }
    let mut spread_from = Grid::filled(size, false);
    let known = size
        .positions()
        .filter(|&cell| board[cell] != Mark::Blank)
        .collect();
    spread(&mut board, known, &line, &mut spread_from);

    // Lines that touch nothing known can still contradict each other, whichever way they are read.
    let mut guessed = board.clone();
    for cell in size.positions() {
        if !spread_from[cell] {
            guessed[cell] = Mark::Open;
            spread(&mut guessed, vec![cell], &line, &mut spread_from);
        }
    }
    let clashes = Edge::all(size)
        .filter(|&edge| contradicts(&guessed, edge, line(edge)))
        .collect();
    Reading { board, clashes }
}

fn spread(
    board: &mut Board,
    mut known: Vec<Pos>,
    line: &impl Fn(Edge) -> Line,
    done: &mut Grid<bool>,
) {
    while let Some(cell) = known.pop() {
        done[cell] = true;
        for side in Direction::ALL {
            let mark = across(board[cell], line(edge_of(cell, side)));
            if let Some(neighbour) = board.size().step(cell, side)
                && board[neighbour] == Mark::Blank
                && mark != Mark::Blank
            {
                board[neighbour] = mark;
                known.push(neighbour);
            }
        }
    }
}

fn across(mark: Mark, line: Line) -> Mark {
    match line {
        Line::Blank => Mark::Blank,
        Line::Fence => mark.opposite(),
        Line::Cross => mark,
    }
}

fn contradicts(board: &Board, edge: Edge, line: Line) -> bool {
    let [a, b] = edge
        .sides(board.size())
        .map(|side| side.map_or(Mark::Shaded, |cell| board[cell]));
    b != Mark::Blank && across(a, line) == b.opposite()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cave::boundary;
    use crate::engine::{Genre, Size};
    use Direction::{Down, Left, Right, Up};

    fn lined(board: &str, lines: &[(usize, usize, Direction, Line)]) -> Marks {
        let mut marks = Marks::from(board.parse::<Board>().unwrap());
        for &(row, col, side, line) in lines {
            marks.set_line(edge_of(Pos::new(row, col), side), line);
        }
        marks
    }

    #[test]
    fn colours_follow_from_the_outside_and_from_marks() {
        let lines = [
            (0, 0, Up, Line::Fence),
            (0, 0, Right, Line::Fence),
            (1, 2, Left, Line::Cross),
        ];
        let reading = read(&lined("???/??.", &lines));
        assert_eq!(reading.board.to_string(), ".#?/?..");
        assert_eq!(reading.clashes, []);
    }

    #[test]
    fn three_fences_and_a_cross_at_a_corner_clash_even_among_blanks() {
        let lines = [
            (1, 1, Right, Line::Fence),
            (1, 1, Down, Line::Fence),
            (2, 2, Up, Line::Fence),
            (2, 2, Left, Line::Cross),
        ];
        let reading = read(&lined("????/????/????/????", &lines));
        assert_eq!(reading.board, Board::blank(Size::square(4)));
        assert_eq!(reading.clashes.len(), 1);
    }

    #[test]
    fn a_closed_fence_wins_without_crosses_but_not_with_a_stray_fence() {
        let answer: Board = "#####/#...#/#...#/#...#/#####".parse().unwrap();
        let puzzle = Puzzle::from_rows(Genre::Cave, "-----/-----/--5--/-----/-----");
        let mut marks = Marks::start(&puzzle);
        boundary::edges(&answer).for_each(|edge| marks.set_line(edge, Line::Fence));
        assert_eq!(completed(&puzzle, &marks), Some(answer));
        marks.set_line(edge_of(Pos::new(0, 0), Right), Line::Fence);
        assert_eq!(completed(&puzzle, &marks), None);
    }

    #[test]
    fn shading_over_lines_changes_that_cell_alone() {
        let mut marks = lined(
            ".??",
            &[(0, 0, Right, Line::Cross), (0, 1, Right, Line::Fence)],
        );
        let reading = read(&marks).board;
        set_cell(&mut marks, &reading, Pos::new(0, 1), Mark::Blank);
        assert_eq!(read(&marks).board.to_string(), ".?#");
    }
}
