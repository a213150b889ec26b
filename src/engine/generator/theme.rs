//! What a puzzle's clues can have in common, beyond being fair.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::grid::{ClueSite, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    TwoNumbers,
    OneNumber,
    Odd,
    Even,
    NoZerosOrFours,
    QuarterTurn,
    Mirror,
    Inland,
    Cross,
    Stripes,
    Diamonds,
    Frames,
}

impl Theme {
    pub const ALL: [Self; 12] = [
        Self::TwoNumbers,
        Self::OneNumber,
        Self::Odd,
        Self::Even,
        Self::NoZerosOrFours,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Inland,
        Self::Cross,
        Self::Stripes,
        Self::Diamonds,
        Self::Frames,
    ];

    /// The name on the command line and in the catalogue. It never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::TwoNumbers => "two-numbers",
            Self::OneNumber => "one-number",
            Self::Odd => "odd",
            Self::Even => "even",
            Self::NoZerosOrFours => "no-zeros-or-fours",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Inland => "inland",
            Self::Cross => "cross",
            Self::Stripes => "stripes",
            Self::Diamonds => "diamonds",
            Self::Frames => "frames",
        }
    }

    /// Whether it means anything for such a board. A puzzle with it may still not turn up.
    pub fn suits(self, genre: Genre, size: Size) -> bool {
        match self {
            Self::NoZerosOrFours => genre.clue_site() == ClueSite::Corner,
            Self::QuarterTurn | Self::Cross => size.width == size.height,
            // A closed line of open cells would shut in any wall.
            Self::Diamonds | Self::Frames => !genre.has_boundary(),
            _ => true,
        }
    }

    pub fn holds(self, puzzle: &Puzzle) -> bool {
        let lattice = puzzle.genre().clue_lattice(puzzle.size());
        let is_shown = |at: Pos| puzzle.clue(at).is_some();
        let numbers = BTreeSet::from_iter(puzzle.numbers().map(|(_, number)| number));
        let fits = |(at, number)| {
            self.allows(lattice, at, number) && self.image(lattice, at).is_none_or(is_shown)
        };
        let draws = |spacing| {
            let mut places = lattice.positions();
            places.all(|at| self.draws(lattice, spacing, at) == Some(is_shown(at)))
        };
        self.suits(puzzle.genre(), puzzle.size())
            && self.most_numbers().is_none_or(|most| numbers.len() <= most)
            && puzzle.numbers().all(fits)
            && (!self.is_drawing() || self.spacings(lattice).any(draws))
    }

    /// How many different numbers it may have.
    pub(super) fn most_numbers(self) -> Option<usize> {
        match self {
            Self::OneNumber => Some(1),
            Self::TwoNumbers => Some(2),
            _ => None,
        }
    }

    pub(super) fn allows(self, lattice: Size, at: Pos, number: usize) -> bool {
        match self {
            Self::Odd => number % 2 == 1,
            Self::Even => number.is_multiple_of(2),
            Self::NoZerosOrFours => !matches!(number, 0 | 4),
            Self::Inland => !lattice.on_border(at),
            _ => true,
        }
    }

    /// For a symmetry, the place that has a clue if `at` has.
    pub(super) fn image(self, lattice: Size, at: Pos) -> Option<Pos> {
        match self {
            Self::QuarterTurn => Some(Pos::new(at.col, lattice.height - 1 - at.row)),
            Self::Mirror => Some(Pos::new(at.row, lattice.width - 1 - at.col)),
            _ => None,
        }
    }

    /// Whether its clues are all of the places on some lines, and no others.
    pub(super) fn is_drawing(self) -> bool {
        self.draws(Size::square(2), 2, Pos::new(0, 0)).is_some()
    }

    /// How far apart a drawing's lines may lie. Slanting ones two apart would be a chequerboard.
    pub(super) fn spacings(self, lattice: Size) -> impl Iterator<Item = usize> {
        let least = if self == Self::Frames { 2 } else { 3 };
        least..=lattice.width.max(lattice.height)
    }

    /// For a drawing, whether `at` is on one of its lines.
    pub(super) fn draws(self, lattice: Size, spacing: usize, at: Pos) -> Option<bool> {
        let Size { width, height } = lattice;
        // From the middle, in half steps.
        let across = (2 * at.col).abs_diff(width - 1);
        let down = (2 * at.row).abs_diff(height - 1);
        let from_first_line = match self {
            Self::Cross => across.abs_diff(down) / 2,
            Self::Stripes => (at.row + at.col).abs_diff((width + height) / 2 - 1),
            Self::Diamonds => ((across + down) / 2).abs_diff(width.min(height) / 2),
            Self::Frames => ((width - across).min(height - down) / 2).abs_diff(1),
            _ => return None,
        };
        Some(from_first_line.is_multiple_of(spacing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_has_the_themes_that_can_be_seen_in_it() {
        use Theme::*;
        let cases: [(&str, &[Theme]); 7] = [
            ("-0---/----2/-----/4----/---2-", &[Even, QuarterTurn]),
            ("0----/--1--/-----/-----/-----", &[TwoNumbers]),
            (
                "-----/-1-3-/--2--/-----/-----",
                &[NoZerosOrFours, Mirror, Inland],
            ),
            (
                "0---1/-2-2-/--3--/-2-2-/1---1",
                &[QuarterTurn, Mirror, Cross],
            ),
            ("-0--1/2--2-/--3--/-2--2/1--1-", &[Stripes]),
            (
                "--0--/-2-2-/1---1/-2-2-/--1--",
                &[QuarterTurn, Mirror, Diamonds],
            ),
            (
                "-----/-333-/-3-3-/-333-/-----",
                &[
                    TwoNumbers,
                    OneNumber,
                    Odd,
                    NoZerosOrFours,
                    QuarterTurn,
                    Mirror,
                    Inland,
                    Frames,
                ],
            ),
        ];
        for (rows, themes) in cases {
            let puzzle = Puzzle::from_rows(Genre::CREEK, rows);
            let seen = Theme::ALL.into_iter().filter(|theme| theme.holds(&puzzle));
            assert_eq!(Vec::from_iter(seen), themes, "{rows}");
        }
    }
}
