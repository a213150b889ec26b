//! The line between the open cells and everything else.

use std::collections::{BTreeMap, BTreeSet};

use super::{Board, Edge, Mark, Pos, Size};

/// Every edge with an open cell on one side and a shaded one or the outside on the other.
pub fn edges(board: &Board) -> impl Iterator<Item = Edge> {
    Edge::all(board.size()).filter(|edge| {
        let sides = edge.sides(board.size());
        let [a, b] = sides.map(|side| side.map_or(Mark::Shaded, |cell| board[cell]));
        a != Mark::Blank && b == a.opposite()
    })
}

/// The board whose open cells these closed loops enclose: a cell is inside if an odd number of their
/// edges lie to its left. It undoes [`edges`].
pub fn enclosed(size: Size, edges: impl IntoIterator<Item = Edge>) -> Board {
    let mut board = Board::filled(size, Mark::Shaded);
    for Edge { corner, .. } in edges.into_iter().filter(|edge| edge.vertical) {
        for cell in (corner.col..size.width).map(|col| Pos::new(corner.row, col)) {
            board[cell] = board[cell].opposite();
        }
    }
    board
}

/// Joins edges into unbranched runs of corners. A closed loop ends on its first corner.
pub fn paths(edges: impl IntoIterator<Item = Edge>) -> Vec<Vec<Pos>> {
    let mut links: BTreeMap<Pos, BTreeSet<Pos>> = BTreeMap::new();
    for [a, b] in edges.into_iter().map(Edge::ends) {
        links.entry(a).or_default().insert(b);
        links.entry(b).or_default().insert(a);
    }
    let (through, stops): (BTreeSet<Pos>, BTreeSet<Pos>) =
        links.keys().partition(|corner| links[corner].len() == 2);
    let mut take_step = |from: Pos| {
        let to = links.get_mut(&from)?.pop_first()?;
        links.get_mut(&to)?.remove(&from);
        Some(to)
    };
    let mut paths = Vec::new();
    // Runs between stops go first, so that whatever is left over is closed loops.
    for &start in stops.iter().chain(&through) {
        while let Some(mut at) = take_step(start) {
            let mut path = vec![start, at];
            while through.contains(&at)
                && let Some(next) = take_step(at)
            {
                path.push(next);
                at = next;
            }
            paths.push(path);
        }
    }
    paths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::puzzle::{Genre, Puzzle, rules};

    fn paths_of(board: &str) -> Vec<Vec<Pos>> {
        paths(edges(&board.parse().unwrap()))
    }

    #[test]
    fn a_finished_cave_has_one_closed_loop() {
        let paths = paths_of("../#.");
        assert_eq!(paths.len(), 1);
        assert_eq!(paths[0].len(), 9);
        assert_eq!(paths[0].first(), paths[0].last());
    }

    #[test]
    fn a_board_is_valid_exactly_when_its_boundary_is_one_loop_and_the_loop_gives_it_back() {
        let size = Size::new(4, 3);
        let no_clues = Puzzle::without_clues(Genre::CAVE, size);
        for bits in 0..1usize << size.area() {
            let mark = |cell| [Mark::Open, Mark::Shaded][bits >> size.index(cell) & 1];
            let board = Board::from_fn(size, mark);
            let is_valid = rules::violations(&no_clues, &board).is_empty();
            assert_eq!(paths(edges(&board)).len() == 1, is_valid, "{board}");
            assert_eq!(enclosed(size, edges(&board)), board);
        }
    }

    /// The loops are found by walking the grid lines, with no thought of cells.
    #[test]
    fn every_loop_is_the_boundary_of_what_it_encloses() {
        let size = Size::new(4, 3);
        let mut walks: Vec<Vec<Pos>> = size.corners().positions().map(|at| vec![at]).collect();
        let mut loops = BTreeSet::new();
        while let Some(walk) = walks.pop() {
            for next in size.corners().neighbours(walk[walk.len() - 1]) {
                let longer = [&walk[..], &[next]].concat();
                if next == walk[0] && walk.len() > 2 {
                    let edges = longer.windows(2).flat_map(|it| Edge::joining(it[0], it[1]));
                    loops.insert(BTreeSet::from_iter(edges));
                } else if next > walk[0] && !walk.contains(&next) {
                    walks.push(longer);
                }
            }
        }
        assert_eq!(loops.len(), 1_049);
        for fence in loops {
            let board = enclosed(size, fence.clone());
            assert_eq!(BTreeSet::from_iter(edges(&board)), fence);
        }
    }

    #[test]
    fn no_line_runs_beside_a_blank() {
        let corners = [(1, 0), (0, 0), (0, 1), (1, 1)].map(|(row, col)| Pos::new(row, col));
        assert_eq!(paths_of(".#/??"), [corners]);
    }
}
