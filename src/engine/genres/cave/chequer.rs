//! Why no Cave answer holds a chequered 2x2.
//!
//! A path of cave between the block's two cave cells closes into a ring through its centre. One
//! of the two walls lies inside that ring, and so cannot reach the border.

use crate::engine::grid::regions::regions;
use crate::engine::grid::{Board, Mark, Pos};

/// The cells shut in with a wall of the chequered block round `corner`, once its two cave cells
/// have been joined.
pub fn cut_off(board: &Board, corner: Pos) -> Option<Vec<Pos>> {
    let size = board.size();
    let block = size.cells_at_corner(corner);
    let in_block = |region: &[Pos]| block.clone().filter(|cell| region.contains(cell)).count();
    let caves = regions(size, |cell| board[cell] == Mark::Open);
    let joined = caves.iter().find(|cave| in_block(cave) == 2)?;
    regions(size, |cell| !joined.contains(&cell))
        .into_iter()
        .find(|rest| in_block(rest) > 0 && !rest.iter().any(|&cell| size.on_border(cell)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::genres::brute_force;
    use crate::engine::grid::Size;
    use crate::engine::puzzle::{Genre, Puzzle};

    #[test]
    fn the_wall_inside_the_path_is_the_one_cut_off() {
        let centre = Pos::new(2, 2);
        let cut = |board: &str| cut_off(&board.parse().unwrap(), centre);
        assert_eq!(cut("?.../?.#./?#../????"), Some(vec![Pos::new(1, 2)]));
        assert_eq!(cut("????/..#?/.#.?/...?"), Some(vec![Pos::new(2, 1)]));
        assert_eq!(cut("?.../?.#./?#.?/????"), None);
    }

    /// Creek asks only that the open cells be joined, so its boards are every way to join them.
    #[test]
    fn every_way_of_joining_the_cave_cuts_off_a_wall() {
        let joined = Puzzle::without_clues(Genre::CREEK, Size::new(5, 4));
        let block: Board = "?????/?.#??/?#.??/?????".parse().unwrap();
        let boards = brute_force::answers(&joined, &block, usize::MAX);
        assert!(boards.len() > 100);
        for board in boards {
            assert!(cut_off(&board, Pos::new(2, 2)).is_some(), "{board}");
        }
    }
}
