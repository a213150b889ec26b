//! Corral's lines, read as cell marks: a fence parts cave from wall, and a cross joins like to like.

use super::marks::{Line, Marks};
use crate::engine::puzzle::rules;
use crate::engine::{Board, Direction, Edge, Grid, Mark, Pos, Puzzle};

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

/// The finished board, if the marks are a win. A closed fence needs no crosses, whether it was
/// drawn or shows between cave and wall.
pub fn completed(puzzle: &Puzzle, marks: &Marks) -> Option<Board> {
    let accept = |board: &Board| {
        let answer = rules::completed(puzzle, board)?;
        (wrong_lines(marks, &answer).count() == 0).then_some(answer)
    };
    let shown = read(marks).board;
    let enclosed = || {
        let Reading { board, clashes } = read_lines(&shown, |edge| match marks.line(edge) {
            Line::Blank if contradicts(&shown, edge, Line::Cross) => Line::Fence,
            Line::Blank => Line::Cross,
            drawn => drawn,
        });
        clashes.is_empty().then_some(board)
    };
    accept(&shown).or_else(|| accept(&puzzle.genre().has_boundary().then(enclosed)??))
}

/// The lines that `board` contradicts.
pub fn wrong_lines(marks: &Marks, board: &Board) -> impl Iterator<Item = Edge> {
    let lines = marks.lines.iter();
    lines.filter_map(|(&edge, &line)| contradicts(board, edge, line).then_some(edge))
}

/// Gives `cells` a mark. Of the lines round them, only those go that would say otherwise.
pub fn set_cells(marks: &mut Marks, cells: &[Pos], mark: Mark) {
    let mut lifted = Vec::new();
    for &cell in cells {
        marks.board[cell] = mark;
        for side in Direction::ALL {
            lifted.extend(marks.lines.remove_entry(&edge_of(cell, side)));
        }
    }
    if lifted.is_empty() {
        return;
    }
    let rest = read(marks).board;
    lifted.retain(|&(edge, line)| match mark {
        // A line to anything known would colour the cell again.
        Mark::Blank => sides(&rest, edge) == [Mark::Blank; 2],
        _ => !contradicts(&rest, edge, line),
    });
    marks.lines.extend(lifted);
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
    let is_known = |&cell: &Pos| board[cell] != Mark::Blank;
    let known = size.positions().filter(is_known).collect();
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

/// The outside is a wall.
fn sides(board: &Board, edge: Edge) -> [Mark; 2] {
    edge.sides(board.size())
        .map(|side| side.map_or(Mark::Shaded, |cell| board[cell]))
}

fn contradicts(board: &Board, edge: Edge, line: Line) -> bool {
    let [a, b] = sides(board, edge);
    b != Mark::Blank && across(a, line) == b.opposite()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::{IteratorRandom, SliceRandom};
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::engine::generator::Generator;
    use crate::engine::grid::boundary;
    use crate::engine::job::Job;
    use crate::engine::{Genre, Recipe, Size, Tier};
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
    fn a_closed_fence_wins_without_crosses_but_not_with_a_stray_fence_or_a_gap() {
        let answer: Board = "#####/#...#/#...#/#...#/#####".parse().unwrap();
        let puzzle = Puzzle::from_rows(Genre::CAVE, "-----/-----/--5--/-----/-----");
        let mut closed = Marks::start(&puzzle);
        boundary::edges(&answer).for_each(|edge| closed.set_line(edge, Line::Fence));
        assert_eq!(completed(&puzzle, &closed).as_ref(), Some(&answer));
        let stray = (edge_of(Pos::new(0, 0), Right), Line::Fence);
        let gaps = boundary::edges(&answer).map(|gap| (gap, Line::Blank));
        for (edge, line) in gaps.chain([stray]) {
            let mut marks = closed.clone();
            marks.set_line(edge, line);
            assert_eq!(completed(&puzzle, &marks), None, "{edge:?}");
        }
    }

    #[test]
    fn a_mark_takes_away_only_the_lines_that_disagree_with_it() {
        let lines = [(0, 0, Right, Line::Cross), (0, 1, Right, Line::Fence)];
        for (mark, board, lines_left) in [
            (Mark::Open, "..#", 2),
            (Mark::Shaded, ".#.", 1),
            (Mark::Blank, ".??", 1),
        ] {
            let mut marks = lined(".??", &lines);
            set_cells(&mut marks, &[Pos::new(0, 1)], mark);
            let reading = read(&marks);
            assert_eq!(reading.board.to_string(), board);
            assert_eq!(marks.lines.len(), lines_left);
            assert_eq!(reading.clashes, []);
        }
    }

    #[test]
    fn the_answers_fence_wins_in_any_order_and_among_any_shading() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for seed in 0..90 {
            let recipe = Recipe::plain(
                Genre::CAVE,
                Size::square([5, 7, 10][seed % 3]),
                Tier::Medium,
            );
            let made = Generator::new(recipe, seed as u64).finish().unwrap();
            let (puzzle, answer) = (made.puzzle, made.answer);
            let mut fence: Vec<Edge> = boundary::edges(&answer).collect();
            fence.shuffle(&mut rng);
            let (mut marks, shading) = (Marks::start(&puzzle), rng.random_range(0..3));
            for edge in fence {
                let blank = read(&marks).board.cells(Mark::Blank).choose(&mut rng);
                if let Some(cell) = blank.filter(|_| rng.random_ratio(shading, 4)) {
                    let drawn = marks.lines.clone();
                    // A tap reaches cave by way of wall.
                    for mark in [Mark::Shaded, answer[cell]] {
                        set_cells(&mut marks, &[cell], mark);
                    }
                    assert_eq!(marks.lines, drawn, "seed {seed}");
                }
                if !boundary::edges(&read(&marks).board).any(|painted| painted == edge) {
                    marks.set_line(edge, Line::Fence);
                }
            }
            assert_eq!(completed(&puzzle, &marks), Some(answer), "seed {seed}");
        }
    }
}
