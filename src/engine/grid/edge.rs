//! Stretches of grid line one cell long.

use super::{Pos, Size};

/// The grid line from `corner` to the next corner on its right, or below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    pub corner: Pos,
    pub vertical: bool,
}

impl Edge {
    /// The edge that joins two corners, if they are neighbours.
    pub fn joining(a: Pos, b: Pos) -> Option<Self> {
        (a.distance(b) == 1).then(|| Self {
            corner: a.min(b),
            vertical: a.col == b.col,
        })
    }

    /// Every edge of a board, its border included.
    pub fn all(size: Size) -> impl Iterator<Item = Self> + Clone {
        size.corners()
            .positions()
            .flat_map(|corner| [false, true].map(|vertical| Self { corner, vertical }))
            .filter(move |edge| edge.lies_on(size))
    }

    pub fn lies_on(self, size: Size) -> bool {
        self.ends().iter().all(|&end| size.corners().contains(end))
    }

    pub fn ends(self) -> [Pos; 2] {
        let Pos { row, col } = self.corner;
        let far = if self.vertical {
            Pos::new(row.saturating_add(1), col)
        } else {
            Pos::new(row, col.saturating_add(1))
        };
        [self.corner, far]
    }

    /// The cell above or to the left, then the other; `None` is the outside.
    pub fn sides(self, size: Size) -> [Option<Pos>; 2] {
        let before = if self.vertical { (0, -1) } else { (-1, 0) };
        [before, (0, 0)].map(|delta| size.offset(self.corner, delta))
    }
}
