//! What a Cave number sees, and the rules that only Cave has.

use crate::engine::grid::regions::regions;
use crate::engine::grid::{Board, Direction, Mark, Pos};
use crate::engine::puzzle::rules::{Rule, Violation};
use crate::engine::puzzle::{Count, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arm {
    pub direction: Direction,
    /// Cave cells in an unbroken line.
    pub seen: usize,
    /// Cells before the first wall or the border.
    pub possible: usize,
}

/// The view from one cell along its row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub arms: [Arm; 4],
}

impl Sight {
    pub fn new(board: &Board, from: Pos) -> Self {
        let arms = Direction::ALL.map(|direction| {
            let marks = board.size().ray(from, direction).map(|cell| board[cell]);
            Arm {
                direction,
                seen: marks.clone().take_while(|&mark| mark == Mark::Open).count(),
                possible: marks.take_while(|&mark| mark != Mark::Shaded).count(),
            }
        });
        Self { arms }
    }

    pub fn count(&self) -> Count {
        let least = 1 + self.arms.iter().map(|arm| arm.seen).sum::<usize>();
        let most = 1 + self.arms.iter().map(|arm| arm.possible).sum::<usize>();
        Count { least, most }
    }
}

pub fn violations(puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
    let numbers = puzzle.numbers();
    let unmet = numbers.filter_map(|(at, number)| unmet(board, at, number));
    Vec::from_iter(unmet.chain(chequered(board)).chain(sealed_walls(board)))
}

fn unmet(board: &Board, at: Pos, number: usize) -> Option<Violation> {
    let sight = Sight::new(board, at);
    let rule = match sight.count() {
        count if count.least > number => Rule::TooMany,
        count if count.most < number => Rule::TooFew,
        _ if counts(board, at, &sight) >> number & 1 == 0 => Rule::NoExactFit,
        _ => return None,
    };
    let arms = sight.arms.iter().flat_map(|arm| {
        let length = match rule {
            Rule::TooMany => arm.seen,
            _ => arm.possible,
        };
        board.size().ray(at, arm.direction).take(length)
    });
    let cells = std::iter::once(at).chain(arms).collect();
    let end = |arm: &Arm| board.size().ray(at, arm.direction).nth(arm.possible);
    let walls = sight.arms.iter().filter(|_| rule != Rule::TooMany);
    Some(Violation {
        seal: walls.filter_map(end).collect(),
        ..Violation::of_clue(rule, at, cells)
    })
}

/// A bit for each count that some filling of the blanks gives. An arm cannot stop just before cave.
fn counts(board: &Board, at: Pos, sight: &Sight) -> u128 {
    sight.arms.iter().fold(1 << 1, |counts, arm| {
        let cells = board.size().ray(at, arm.direction).take(arm.possible);
        let is_blank = |&(_, cell): &(usize, Pos)| board[cell] == Mark::Blank;
        let stops = cells.enumerate().filter(is_blank).map(|(length, _)| length);
        stops.fold(counts << arm.possible, |sums, stop| sums | counts << stop)
    })
}

fn chequered(board: &Board) -> impl Iterator<Item = Violation> {
    let size = board.size();
    size.positions()
        .filter(|corner| corner.row > 0 && corner.col > 0)
        .filter_map(move |Pos { row, col }| {
            let block =
                [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, left)| Pos::new(row - up, col - left));
            let [a, b, c, d] = block.map(|cell| board[cell]);
            (a != Mark::Blank && a == d && b == c && b == a.opposite())
                .then(|| Violation::of_cells(Rule::Chequered, block.to_vec()))
        })
}

fn sealed_walls(board: &Board) -> impl Iterator<Item = Violation> {
    let size = board.size();
    regions(size, |cell| board[cell] != Mark::Open)
        .into_iter()
        .filter(move |pocket| !pocket.iter().any(|&cell| size.on_border(cell)))
        .filter_map(|pocket| Violation::shut_in(Rule::SealedWall, board, &pocket, Mark::Shaded))
}
