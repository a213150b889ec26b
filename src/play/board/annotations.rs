//! The player's notes. No rule reads them.

use crate::engine::{Edge, Pos, Puzzle, Size};

/// From a link's first cell to its second, as rows and columns.
const LINKS: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pencil {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Annotation {
    /// The open cells cannot cross this line.
    Fence(Edge),
    /// Two cells that touch, in reading order, and hold one of each mark.
    Link(Pos, Pos),
    Pencil(Pos, Pencil),
}

impl Annotation {
    /// How many can begin at one place.
    pub const KINDS: u8 = 8;

    /// `None` unless the cells touch, at a side or a corner.
    pub fn link(a: Pos, b: Pos) -> Option<Self> {
        let (first, second) = (a.min(b), a.max(b));
        (LINKS.contains(&step(first, second))).then_some(Self::Link(first, second))
    }

    /// Where it begins, and its kind. Saves hold these, so the kinds never change.
    pub fn parts(self) -> (Pos, u8) {
        match self {
            Self::Fence(edge) => (edge.corner, u8::from(edge.vertical)),
            Self::Pencil(cell, pencil) => (cell, 2 + pencil as u8),
            Self::Link(first, second) => {
                let before = LINKS.iter().take_while(|&&it| it != step(first, second));
                (first, 4 + before.count() as u8)
            }
        }
    }

    pub fn from_parts(at: Pos, kind: u8) -> Option<Self> {
        Some(match kind {
            0 | 1 => Self::Fence(Edge {
                corner: at,
                vertical: kind == 1,
            }),
            2 => Self::Pencil(at, Pencil::First),
            3 => Self::Pencil(at, Pencil::Second),
            _ => {
                let (rows, cols) = *LINKS.get(usize::from(kind) - 4)?;
                let row = at.row.checked_add_signed(rows)?;
                Self::Link(at, Pos::new(row, at.col.checked_add_signed(cols)?))
            }
        })
    }

    pub fn lies_on(self, size: Size) -> bool {
        match self {
            Self::Fence(edge) => edge.lies_on(size),
            Self::Link(first, second) => size.contains(first) && size.contains(second),
            Self::Pencil(cell, _) => size.contains(cell),
        }
    }

    /// Whether it would be written over a number.
    pub fn hides_a_number(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::Fence(_) => false,
            Self::Link(first, second) => puzzle.is_given(first) || puzzle.is_given(second),
            Self::Pencil(cell, _) => puzzle.is_given(cell),
        }
    }

    /// Whether it is in the cell, or on one of its sides.
    pub fn touches(self, cell: Pos, size: Size) -> bool {
        match self {
            Self::Fence(edge) => edge.sides(size).contains(&Some(cell)),
            Self::Link(first, second) => first == cell || second == cell,
            Self::Pencil(own, _) => own == cell,
        }
    }
}

fn step(from: Pos, to: Pos) -> (isize, isize) {
    let between = |from: usize, to: usize| to.cast_signed() - from.cast_signed();
    (between(from.row, to.row), between(from.col, to.col))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_comes_back_from_its_parts_and_a_link_joins_only_cells_that_touch() {
        let (at, size) = (Pos::new(1, 1), Size::square(4));
        for kind in 0..Annotation::KINDS {
            let parts = Annotation::from_parts(at, kind).map(Annotation::parts);
            assert_eq!(parts, Some((at, kind)));
        }
        assert_eq!(Annotation::from_parts(at, Annotation::KINDS), None);
        let linked = size.positions().filter_map(|it| Annotation::link(at, it));
        assert_eq!(linked.count(), 8);
    }
}
