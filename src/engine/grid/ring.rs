//! The eight cells round a cell, read as a circle.

use super::{Board, Mark, Pos};

/// A bit for each open cell, clockwise from the one above, so the even bits lie across a side.
/// Cells off the board count as shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ring(u8);

impl Ring {
    /// The change of row and of column to each cell of the ring.
    pub const OFFSETS: [(isize, isize); 8] = [
        (-1, 0),
        (-1, 1),
        (0, 1),
        (1, 1),
        (1, 0),
        (1, -1),
        (0, -1),
        (-1, -1),
    ];
    const SIDES: u8 = 0b0101_0101;

    pub fn round(board: &Board, cell: Pos) -> Self {
        let is_open = |delta| {
            let at = board.size().offset(cell, delta);
            at.is_some_and(|at| board[at] == Mark::Open)
        };
        let bits = Self::OFFSETS.into_iter().rev().map(is_open);
        Self(bits.fold(0, |ring, open| ring << 1 | u8::from(open)))
    }

    /// How often the mark changes on the way round.
    pub fn changes(self) -> u32 {
        (self.0 ^ self.0.rotate_right(1)).count_ones()
    }

    pub fn has_side(self, mark: Mark) -> bool {
        let marked = if mark == Mark::Open { self.0 } else { !self.0 };
        marked & Self::SIDES != 0
    }

    /// Whether the ring alone joins its open sides, of which there is at least one.
    pub fn joins_open_sides(self) -> bool {
        let sides = self.0 & Self::SIDES;
        let joined_to_next = sides & self.0.rotate_right(1) & self.0.rotate_right(2);
        self.0 == u8::MAX || (sides & !joined_to_next).count_ones() == 1
    }

    /// The four 2x2 blocks that hold the centre, were it marked `centre`.
    pub fn blocks(self, centre: Mark) -> [Block; 4] {
        [0, 2, 4, 6].map(|turn| {
            let quarter = self.0.rotate_right(turn) & 0b111;
            match quarter << 1 | u8::from(centre == Mark::Open) {
                0b0101 | 0b1010 => Block::Chequered,
                open => match open.count_ones() {
                    0 => Block::Solid,
                    1 => Block::ThreeShaded,
                    2 => Block::Halved,
                    3 => Block::OneShaded,
                    _ => Block::Clear,
                },
            }
        })
    }
}

/// The looks that a 2x2 block can have, up to rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Clear,
    OneShaded,
    Halved,
    Chequered,
    ThreeShaded,
    Solid,
}

impl Block {
    pub const ALL: [Self; 6] = [
        Self::Clear,
        Self::OneShaded,
        Self::Halved,
        Self::Chequered,
        Self::ThreeShaded,
        Self::Solid,
    ];
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_are_read_clockwise_from_the_top_right() {
        let ring = Ring::round(&"#.#/#?./##.".parse().unwrap(), Pos::new(1, 1));
        use Block::*;
        let (shaded, open) = (ring.blocks(Mark::Shaded), ring.blocks(Mark::Open));
        assert_eq!(shaded, [Chequered, Halved, Solid, ThreeShaded]);
        assert_eq!(open, [OneShaded, OneShaded, ThreeShaded, Halved]);
    }
}
