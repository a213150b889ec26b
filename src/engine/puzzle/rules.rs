//! Errors and wins. An error is a rule that no filling of the blanks can mend; the answer is
//! never consulted.

use super::Puzzle;
use crate::engine::grid::regions::{regions, rim};
use crate::engine::grid::{Board, Mark, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// A number counts more than it should.
    TooMany,
    /// A number can no longer reach its count.
    TooFew,
    /// A number's view can only jump past its count.
    NoExactFit,
    ShadedNumber,
    Chequered,
    SealedWall,
    /// Open cells cut off from the rest.
    Stranded,
    NothingOpen,
    /// Any other rule of one genre, by its id. The catalogue words it as `rule-ID`.
    #[allow(dead_code, reason = "so far only the tests have a genre with one")]
    Own(&'static str),
}

impl Rule {
    pub const fn id(self) -> &'static str {
        match self {
            Self::TooMany => "too-many",
            Self::TooFew => "too-few",
            Self::NoExactFit => "no-exact-fit",
            Self::ShadedNumber => "shaded-number",
            Self::Chequered => "chequered",
            Self::SealedWall => "sealed-wall",
            Self::Stranded => "stranded",
            Self::NothingOpen => "nothing-open",
            Self::Own(id) => id,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    pub rule: Rule,
    /// The cells at fault.
    pub cells: Vec<Pos>,
    /// The clue that cannot be met, if that is the fault.
    pub clue: Option<Pos>,
    /// The marks that shut `cells` in, or that end a number's view, if that is the fault.
    pub seal: Vec<Pos>,
}

impl Violation {
    pub fn of_cells(rule: Rule, cells: Vec<Pos>) -> Self {
        Self {
            rule,
            cells,
            clue: None,
            seal: Vec::new(),
        }
    }

    pub fn of_clue(rule: Rule, clue: Pos, cells: Vec<Pos>) -> Self {
        Self {
            clue: Some(clue),
            ..Self::of_cells(rule, cells)
        }
    }

    /// The cells marked `mark` in a `pocket` that they cannot leave.
    pub fn shut_in(rule: Rule, board: &Board, pocket: &[Pos], mark: Mark) -> Option<Self> {
        let mut cells = pocket.to_vec();
        cells.retain(|&cell| board[cell] == mark);
        cells.sort();
        (!cells.is_empty()).then(|| Self {
            seal: rim(board.size(), pocket),
            ..Self::of_cells(rule, cells)
        })
    }
}

/// Every broken rule. `board` has the puzzle's size; a given cell left blank counts as open.
pub fn violations(puzzle: &Puzzle, board: &Board) -> Vec<Violation> {
    let board = puzzle.with_givens(board);
    let givens = puzzle.clues().filter(|&(at, _)| puzzle.is_given(at));
    let shaded = givens.filter(|&(at, _)| board[at] == Mark::Shaded);
    let broken = |(at, _)| Violation::of_clue(Rule::ShadedNumber, at, vec![at]);
    let mut found: Vec<Violation> = shaded.map(broken).collect();
    found.extend(puzzle.genre().violations(puzzle, &board));
    found.extend(stranded(&board));
    if board.count(Mark::Shaded) == board.size().area() {
        let cells = board.size().positions().collect();
        found.push(Violation::of_cells(Rule::NothingOpen, cells));
    }
    found
}

/// The finished board, if `board` meets every rule with its blanks all open or all shaded.
pub fn completed(puzzle: &Puzzle, board: &Board) -> Option<Board> {
    let board = puzzle.with_givens(board);
    [Mark::Open, Mark::Shaded]
        .into_iter()
        .map(|mark| board.with_blanks_as(mark))
        .find(|full| violations(puzzle, full).is_empty())
}

/// Whether a number is met and no blank is left that could change its count.
pub fn is_finished(puzzle: &Puzzle, board: &Board, at: Pos, number: usize) -> bool {
    let count = puzzle.genre().count(board, at);
    count.least == number && count.most == number
}

/// Of the parts that can never join, all but the one with the most room.
fn stranded(board: &Board) -> Vec<Violation> {
    let mut pockets = regions(board.size(), |cell| board[cell] != Mark::Shaded);
    pockets.retain(|pocket| pocket.iter().any(|&cell| board[cell] == Mark::Open));
    pockets.sort_by_key(|pocket| std::cmp::Reverse(pocket.len()));
    let shut_in = |pocket: &Vec<Pos>| Violation::shut_in(Rule::Stranded, board, pocket, Mark::Open);
    pockets.iter().skip(1).filter_map(shut_in).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::genres::brute_force;
    use crate::engine::grid::Size;
    use crate::engine::puzzle::Genre;

    #[test]
    fn each_rule_has_a_board_that_breaks_it_alone() {
        let cave = [
            ("2--/---", "?../???", Rule::TooMany),
            ("4--/---", "??#/???", Rule::TooFew),
            ("2---", ".?..", Rule::NoExactFit),
            ("--4--/-----", ".?.?./??#??", Rule::NoExactFit),
            ("?--/---", "#??/???", Rule::ShadedNumber),
            (
                "----/----/----/----",
                "????/?#.?/?.#?/????",
                Rule::Chequered,
            ),
            ("---/---/---", "?.?/.#./?.?", Rule::SealedWall),
            ("---/---", ".#./?#?", Rule::Stranded),
        ];
        let creek = [
            ("---/-1-/---", "##/??", Rule::TooMany),
            ("---/-3-/---", "../??", Rule::TooFew),
            ("---/---/---", ".#/#.", Rule::Stranded),
            ("---/-4-/---", "##/##", Rule::NothingOpen),
        ];
        for (genre, cases) in [(Genre::CAVE, &cave[..]), (Genre::CREEK, &creek)] {
            for &(clues, board, rule) in cases {
                let found = violations(&Puzzle::from_rows(genre, clues), &board.parse().unwrap());
                let broken: Vec<Rule> = found.iter().map(|violation| violation.rule).collect();
                assert_eq!(broken, [rule], "{board}");
            }
        }
    }

    #[test]
    fn the_smaller_part_is_stranded_and_its_seal_is_shown() {
        let puzzle = Puzzle::without_clues(Genre::CREEK, Size::new(4, 2));
        let found = violations(&puzzle, &".#../#??.".parse().unwrap());
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].cells, [Pos::new(0, 0)]);
        assert_eq!(found[0].seal, [Pos::new(0, 1), Pos::new(1, 0)]);
    }

    #[test]
    fn blanks_may_all_be_read_as_either_mark() {
        let puzzle = Puzzle::from_rows(Genre::CAVE, "3--/---");
        let finish =
            |board: &str| completed(&puzzle, &board.parse().unwrap()).map(|b| b.to_string());
        assert_eq!(finish("???/###").as_deref(), Some(".../###"));
        assert_eq!(finish("?../???").as_deref(), Some(".../###"));
        assert_eq!(finish("?.?/???"), None);
    }

    #[test]
    fn a_cave_number_is_finished_only_once_all_four_arms_are_closed() {
        let puzzle = Puzzle::from_rows(Genre::CAVE, "2--/---");
        let finished =
            |board: &str| is_finished(&puzzle, &board.parse().unwrap(), Pos::new(0, 0), 2);
        assert!(!finished("..#/???"));
        assert!(finished("..#/#??"));
    }

    proptest! {
        #![proptest_config(brute_force::seeded(400))]

        #[test]
        fn errors_cannot_be_mended_and_a_wrong_full_board_has_one(
            (puzzle, board) in brute_force::small_position()
        ) {
            let answers = brute_force::answers(&puzzle, &board, 1);
            let clean = violations(&puzzle, &board).is_empty();
            prop_assert!(clean || answers.is_empty());
            let full = board.with_blanks_as(Mark::Open);
            let wrong = brute_force::answers(&puzzle, &full, 1).is_empty();
            prop_assert_eq!(wrong, !violations(&puzzle, &full).is_empty());
        }
    }
}
