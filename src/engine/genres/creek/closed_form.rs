//! With every corner shown, each cell is a signed sum of the numbers above it and to its left.
//!
//! Give the corners alternate signs, like a chequerboard. Each earlier cell then touches as many
//! corners of one sign as of the other, and cancels; only the last cell is counted once.

use crate::engine::grid::{Clue, Mark, Pos, Size};
use crate::engine::puzzle::Puzzle;

/// The corners from the board's top left to that of `cell`, each with its signed number.
pub fn terms(puzzle: &Puzzle, cell: Pos) -> impl Iterator<Item = (Pos, Option<i32>)> {
    let corners = Size::new(cell.col + 1, cell.row + 1).positions();
    corners.map(move |corner| {
        let sign = [1, -1][corner.distance(cell) % 2];
        match puzzle.clue(corner) {
            Some(Clue::Number(number)) => (corner, Some(sign * i32::from(number))),
            Some(Clue::Unknown) | None => (corner, None),
        }
    })
}

/// The mark of `cell`, or blank if a number is missing or the numbers fit no board.
pub fn mark(puzzle: &Puzzle, cell: Pos) -> Mark {
    match terms(puzzle, cell).map(|(_, term)| term).sum() {
        Some(0) => Mark::Open,
        Some(1) => Mark::Shaded,
        _ => Mark::Blank,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::deducer::Rung;
    use crate::engine::genres::brute_force;
    use crate::engine::grid::Board;
    use crate::engine::puzzle::Genre;

    fn scan(puzzle: &Puzzle) -> Board {
        Board::from_fn(puzzle.size(), |cell| mark(puzzle, cell))
    }

    proptest! {
        #![proptest_config(brute_force::seeded(300))]

        #[test]
        fn the_formula_and_count_both_recover_any_shading(
            width in 1..=10usize,
            height in 1..=10usize,
            bits: u128,
        ) {
            let size = Size::new(width, height);
            let is_shaded = |cell| (bits >> size.index(cell) & 1) as usize;
            let shading = Board::from_fn(size, |cell| [Mark::Open, Mark::Shaded][is_shaded(cell)]);
            let puzzle = Puzzle::fully_clued(Genre::CREEK, &shading);
            prop_assert_eq!(&scan(&puzzle), &shading);
            if shading.count(Mark::Open) > 0 {
                let mut counted = puzzle.start();
                let count = Genre::CREEK.techniques().rung(Rung::Count);
                puzzle.deducer().run(count, &mut counted);
                prop_assert_eq!(counted, shading);
            }
        }
    }

    #[test]
    fn a_missing_number_hides_the_cells_below_it_and_to_its_right() {
        let mut puzzle = Puzzle::fully_clued(Genre::CREEK, &"#../.../..#".parse().unwrap());
        puzzle.set_clue(Pos::new(1, 1), None);
        assert_eq!(scan(&puzzle).to_string(), "#../.??/.??");
    }
}
