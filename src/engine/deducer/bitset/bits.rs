//! Sets of cells or corners, one bit each.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::engine::grid::{Direction, Pos, Size};

/// A `for` loop from 0, with its first seven turns written out. The web build is optimised for size,
/// which unrolls no loop by itself, and these loops then take three times as long.
macro_rules! unrolled {
    (for $index:ident below $end:expr => $body:block) => {
        unrolled!($index, $end, $body, 0 1 2 3 4 5 6);
        for $index in 7..$end $body
    };
    ($index:ident, $end:expr, $body:block, $($turn:literal)*) => {
        $(let $index: usize = $turn; if $index < $end $body)*
    };
}

/// The largest square that fits in `N` words, in reading order. A board leaves its last row and
/// column to the corners, so a set of cells can move a step without wrapping round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const N: usize>([u64; N]);

impl<const N: usize> Bits<N> {
    pub const STRIDE: usize = (64 * N).isqrt();
    pub const EMPTY: Self = Self([0; N]);
    const FIRST_COLUMN: Self = {
        let (mut words, mut index) = ([0; N], 0);
        while index < Self::STRIDE * Self::STRIDE {
            words[index / 64] |= 1 << (index % 64);
            index += Self::STRIDE;
        }
        Self(words)
    };

    pub fn holds(size: Size) -> bool {
        size.width.max(size.height) < Self::STRIDE
    }

    pub fn single(pos: Pos) -> Self {
        let (mut single, index) = (Self::EMPTY, Self::index(pos));
        unrolled!(for word below N => {
            single.0[word] = u64::from(word == index / 64) << (index % 64);
        });
        single
    }

    const fn index(pos: Pos) -> usize {
        pos.row * Self::STRIDE + pos.col
    }

    pub fn contains(&self, pos: Pos) -> bool {
        let index = Self::index(pos);
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn set(&mut self, pos: Pos, present: bool) {
        let index = Self::index(pos);
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(present) << (index % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        let mut all = 0;
        unrolled!(for index below N => { all |= self.0[index] });
        all == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(&self) -> usize {
        let mut count = 0;
        unrolled!(for index below N => { count += self.0[index].count_ones() as usize });
        count
    }

    pub fn first(self) -> Option<Pos> {
        self.into_iter().next()
    }

    /// A row as a word, with column 0 in the lowest bit.
    #[inline]
    pub fn row(&self, row: usize) -> u64 {
        let (word, bit) = (row * Self::STRIDE / 64, row * Self::STRIDE % 64);
        let window = u128::from(self.word(word + 1)) << 64 | u128::from(self.0[word]);
        (window >> bit) as u64 & u64::MAX >> (65 - Self::STRIDE)
    }

    /// A column as a word, with row 0 in the lowest bit.
    #[inline]
    pub fn column(&self, col: usize) -> u64 {
        // Row r's bit is at r * STRIDE, so moving it back r * (STRIDE - 1) puts it at r.
        let mut folded = self.earlier(col % 64) & Self::FIRST_COLUMN;
        unrolled!(for doubling below (Self::STRIDE - 2).ilog2() as usize + 1 => {
            folded |= folded.earlier((Self::STRIDE - 1) << doubling);
        });
        folded.row(0)
    }

    /// Past either end it is 0.
    #[inline]
    fn word(&self, index: usize) -> u64 {
        if index < N { self.0[index] } else { 0 }
    }

    #[inline(always)]
    fn later(self, by: usize) -> Self {
        let mut moved = Self::EMPTY;
        unrolled!(for index below N => {
            let from = index.wrapping_sub(by / 64);
            let carried = self.word(from.wrapping_sub(1)) >> 1 >> (63 - by % 64);
            moved.0[index] = self.word(from) << (by % 64) | carried;
        });
        moved
    }

    #[inline(always)]
    fn earlier(self, by: usize) -> Self {
        let mut moved = Self::EMPTY;
        unrolled!(for index below N => {
            let from = index + by / 64;
            let carried = self.word(from + 1) << 1 << (63 - by % 64);
            moved.0[index] = self.word(from) >> (by % 64) | carried;
        });
        moved
    }

    #[inline]
    pub fn up(self) -> Self {
        self.earlier(Self::STRIDE)
    }

    #[inline]
    pub fn down(self) -> Self {
        self.later(Self::STRIDE)
    }

    #[inline]
    pub fn left(self) -> Self {
        self.earlier(1)
    }

    #[inline]
    pub fn right(self) -> Self {
        self.later(1)
    }

    #[inline]
    pub fn moved(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => self.up(),
            Direction::Right => self.right(),
            Direction::Down => self.down(),
            Direction::Left => self.left(),
        }
    }

    /// The cells across a side from any of these, some perhaps off the board.
    #[inline]
    pub fn neighbours(self) -> Self {
        self.up() | self.down() | self.left() | self.right()
    }

    /// The corners of these cells.
    #[inline]
    pub fn corners(self) -> Self {
        let tops = self | self.right();
        tops | tops.down()
    }

    /// The cells at these corners, some perhaps off the board.
    #[inline]
    pub fn cells(self) -> Self {
        let below = self | self.left();
        below | below.up()
    }

    /// Adds `more(self)` until that adds nothing.
    #[inline]
    pub fn grown(mut self, more: impl Fn(Self) -> Self) -> Self {
        loop {
            let next = self | more(self);
            if (next - self).is_empty() {
                return self;
            }
            self = next;
        }
    }
}

macro_rules! word_by_word {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl<const N: usize> $op for Bits<N> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }

        impl<const N: usize> $assign for Bits<N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                unrolled!(for index below N => {
                    self.0[index] = $combine(self.0[index], other.0[index]);
                });
            }
        }
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
word_by_word!(Sub sub, SubAssign sub_assign, |kept: u64, taken: u64| kept & !taken);

impl<const N: usize> FromIterator<Pos> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = Pos>>(positions: I) -> Self {
        let mut bits = Self::EMPTY;
        for pos in positions {
            bits.set(pos, true);
        }
        bits
    }
}

impl<const N: usize> IntoIterator for Bits<N> {
    type Item = Pos;
    type IntoIter = Positions<N>;

    fn into_iter(self) -> Positions<N> {
        Positions {
            left: self,
            word: 0,
        }
    }
}

/// The members of a set, in reading order.
#[derive(Clone)]
pub struct Positions<const N: usize> {
    left: Bits<N>,
    word: usize,
}

impl<const N: usize> Iterator for Positions<N> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        loop {
            let word = self.left.0.get_mut(self.word)?;
            if *word != 0 {
                let index = self.word * 64 + word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(Size::square(Bits::<N>::STRIDE).pos(index));
            }
            self.word += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agrees_with_positions<const N: usize>() {
        let size = Size::square(Bits::<N>::STRIDE - 1);
        let board: Bits<N> = size.positions().collect();
        for cell in size.positions() {
            let single = Bits::<N>::single(cell);
            assert_eq!(single.first(), Some(cell));
            assert_eq!(single.row(cell.row), 1 << cell.col);
            assert_eq!(single.column(cell.col), 1 << cell.row);
            assert_eq!(single.neighbours() & board, size.neighbours(cell).collect());
            assert_eq!(single.cells() & board, size.cells_at_corner(cell).collect());
            assert_eq!(single.corners().len(), 4);
        }
    }

    #[test]
    fn every_width_agrees_with_plain_positions() {
        agrees_with_positions::<2>();
        agrees_with_positions::<4>();
        agrees_with_positions::<7>();
        agrees_with_positions::<67>();
    }
}
