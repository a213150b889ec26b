//! The tests' oracle: the rules restated, and tried cell by cell. It shares no logic with the
//! checker, the techniques or the solver, so keep it plain.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::grid::{Board, Clue, Mark, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// Up to `limit` answers that agree with the marks on `from`.
pub fn answers(puzzle: &Puzzle, from: &Board, limit: usize) -> Vec<Board> {
    let mut board = from.clone();
    for cell in puzzle.start().cells(Mark::Open) {
        if std::mem::replace(&mut board[cell], Mark::Open) == Mark::Shaded {
            return Vec::new();
        }
    }
    let mut found = Vec::new();
    extend(puzzle, &mut board, limit, &mut found);
    found
}

/// Every board that keeps a genre's rules.
pub fn valid_boards(genre: Genre, size: Size) -> Vec<Board> {
    let no_clues = Puzzle::without_clues(genre, size);
    answers(&no_clues, &no_clues.start(), usize::MAX)
}

pub fn flipped(board: &Board, cell: Pos) -> Board {
    let mut board = board.clone();
    board[cell] = board[cell].opposite();
    board
}

fn extend(puzzle: &Puzzle, board: &mut Board, limit: usize, found: &mut Vec<Board>) {
    if found.len() >= limit || !could_hold(puzzle, board) {
        return;
    }
    let Some(cell) = board.cells(Mark::Blank).next() else {
        if board.count(Mark::Open) > 0 {
            found.push(board.clone());
        }
        return;
    };
    for mark in [Mark::Shaded, Mark::Open] {
        board[cell] = mark;
        extend(puzzle, board, limit, found);
    }
    board[cell] = Mark::Blank;
}

/// The mark at a row and column that may lie off the board.
fn at(board: &Board, row: isize, col: isize) -> Option<Mark> {
    let cell = Pos::new(row.try_into().ok()?, col.try_into().ok()?);
    board.size().contains(cell).then(|| board[cell])
}

const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn could_hold(puzzle: &Puzzle, board: &Board) -> bool {
    let is_cave = puzzle.genre() == Genre::CAVE;
    let numbers_fit = puzzle.numbers().all(|(clue, number)| {
        let (row, col) = (clue.row as isize, clue.col as isize);
        let count = |counts: &dyn Fn(Mark) -> bool| -> usize {
            let holds = |row, col| at(board, row, col).is_some_and(counts);
            if is_cave {
                let arm = |(r, c)| (1..).take_while(move |k| holds(row + k * r, col + k * c));
                1 + SIDES.into_iter().flat_map(arm).count()
            } else {
                (0..4).filter(|k| holds(row - k / 2, col - k % 2)).count()
            }
        };
        let counted = if is_cave { Mark::Open } else { Mark::Shaded };
        (count(&|mark| mark == counted)..=count(&|mark| mark != counted.opposite()))
            .contains(&number)
    });
    let size = board.size();
    let border = size.positions().filter(|&cell| size.on_border(cell));
    numbers_fit
        && all_reached(board, Mark::Open, board.cells(Mark::Open).take(1).collect())
        && (!is_cave || all_reached(board, Mark::Shaded, border.collect()))
}

/// Whether a flood from `stack`, through blanks and `mark`, covers every `mark`.
fn all_reached(board: &Board, mark: Mark, mut stack: Vec<Pos>) -> bool {
    let mut dry = board.clone();
    while let Some(cell) = stack.pop() {
        if std::mem::replace(&mut dry[cell], mark.opposite()) == mark.opposite() {
            continue;
        }
        for (r, c) in SIDES {
            let (row, col) = (cell.row as isize + r, cell.col as isize + c);
            if at(board, row, col).is_some() {
                stack.push(Pos::new(row as usize, col as usize));
            }
        }
    }
    dry.count(mark) == 0
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A few arbitrary clues and marks on at most 4x4 cells, often with no answer.
pub fn small_position() -> impl Strategy<Value = (Puzzle, Board)> {
    let genre = prop::sample::select(&Genre::ALL[..]);
    let clues = prop::collection::vec((0..25usize, prop::option::weighted(0.9, 0..6u8)), 0..4);
    let mark = prop::sample::select(&[Mark::Blank, Mark::Blank, Mark::Shaded, Mark::Open][..]);
    let marks = prop::collection::vec(mark, 16);
    let parts = (genre, 1..=4usize, 1..=4usize, clues, marks);
    parts.prop_map(|(genre, width, height, clues, marks)| {
        let size = Size::new(width, height);
        let lattice = genre.clue_lattice(size);
        let mut puzzle = Puzzle::without_clues(genre, size);
        for (index, number) in clues {
            let clue = number.map_or(Clue::Unknown, Clue::Number);
            puzzle.set_clue(lattice.pos(index % lattice.area()), Some(clue));
        }
        (puzzle, Board::from_fn(size, |cell| marks[size.index(cell)]))
    })
}

#[test]
fn it_counts_the_known_numbers_of_boards() {
    let counts = |genre| [2, 3, 4].map(|side| valid_boards(genre, Size::square(side)).len());
    assert_eq!(counts(Genre::CAVE), [13, 213, 9_349]);
    assert_eq!(counts(Genre::CREEK), [13, 218, 11_506]);
}
