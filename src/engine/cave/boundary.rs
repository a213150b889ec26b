//! The line between the cave and everything else.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Board, Edge, Mark, Pos};

/// Every edge with cave on one side and a wall or the outside on the other.
pub fn edges(board: &Board) -> impl Iterator<Item = Edge> {
    Edge::all(board.size()).filter(|edge| {
        let [a, b] = edge
            .sides(board.size())
            .map(|side| side.map_or(Mark::Shaded, |cell| board[cell]));
        a != Mark::Blank && b == a.opposite()
    })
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
    fn no_line_runs_beside_a_blank() {
        let corners = [
            Pos::new(1, 0),
            Pos::new(0, 0),
            Pos::new(0, 1),
            Pos::new(1, 1),
        ];
        assert_eq!(paths_of(".#/??"), [corners]);
    }
}
