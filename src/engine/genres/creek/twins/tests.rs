use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::engine::genres::brute_force;

fn twins_of(board: &Board) -> Twins {
    TwinSearch::new(board).unwrap().finish()
}

fn twin_texts(board: &Board) -> BTreeSet<String> {
    let twins = twins_of(board);
    assert!(twins.complete);
    let texts: BTreeSet<_> = twins.found.iter().map(|it| it.board.to_string()).collect();
    assert_eq!(texts.len(), twins.found.len());
    texts
}

/// Groups every valid board by its inner corners, and returns how many stand alone.
fn check_against_brute_force(size: Size) -> usize {
    let mut families: HashMap<Puzzle, Vec<Board>> = HashMap::new();
    for board in brute_force::valid_boards(Genre::CREEK, size) {
        let family = families.entry(without_border(&board)).or_default();
        family.push(board);
    }
    for family in families.values() {
        for board in family {
            let others = family.iter().filter(|&other| other != board);
            let expected: BTreeSet<_> = others.map(Board::to_string).collect();
            assert_eq!(twin_texts(board), expected, "{board}");
        }
    }
    families.values().filter(|family| family.len() == 1).count()
}

#[test]
fn the_graph_finds_exactly_the_twins_of_every_small_board() {
    assert_eq!(check_against_brute_force(Size::square(4)), 8_328);
    assert_eq!(check_against_brute_force(Size::square(3)), 108);
    for size in [Size::new(1, 4), Size::new(5, 2), Size::new(3, 4)] {
        check_against_brute_force(size);
    }
}

#[test]
fn the_kernel_has_one_dimension_fewer_than_there_are_lines() {
    for Pos { row, col } in Size::square(8).positions() {
        let size = Size::new(col + 1, row + 1);
        assert_eq!(freedom(size), size.width + size.height - 1, "{size}");
    }
}

#[test]
fn a_twin_may_need_more_than_a_row_a_column_or_a_cross() {
    let twins = twins_of(&"...#/.#../..#./#...".parse().unwrap()).found;
    let [twin] = &twins[..] else {
        panic!("{twins:?}");
    };
    assert_eq!(twin.board.to_string(), "#.../..#./.#../...#");
    assert_eq!((twin.rows.len(), twin.columns.len()), (2, 2));
}

#[test]
fn a_comb_has_countless_flips_but_is_soon_shown_to_have_no_twin() {
    let comb = Board::from_fn(Size::square(63), |Pos { row, col }| {
        let is_tooth = col % 2 == 0 && (row < 62 || col % 62 == 0);
        [Mark::Open, Mark::Shaded][usize::from(is_tooth)]
    });
    assert_eq!(twin_texts(&comb), BTreeSet::new());
}

#[test]
fn a_search_that_runs_out_says_so() {
    let mut search = TwinSearch::new(&Board::filled(Size::new(64, 1), Mark::Open)).unwrap();
    search.steps_left = 1;
    let twins = search.finish();
    assert!(!twins.complete && !twins.found.is_empty());
}
