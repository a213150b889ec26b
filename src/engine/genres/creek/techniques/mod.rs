//! Creek's techniques.

mod count;
mod fences;
pub mod linear;
mod pair;
mod relay;
mod tally;

use std::sync::OnceLock;

use crate::engine::deducer::Repertoire;
use crate::engine::deducer::{BitBoard, Bits, Findings, Logic, MarkBits, Technique};
use crate::engine::grid::{Clue, Grid, Mark, Pos, Size};
use crate::engine::puzzle::Genre;
use tally::{Quotas, Spare};

pub static REPERTOIRE: Repertoire = Repertoire(Genre::CREEK);

#[derive(Clone)]
pub struct CreekLogic<const N: usize> {
    size: Size,
    lattice: Size,
    cells: Bits<N>,
    numbered: Bits<N>,
    numbers: Grid<u8>,
    banks: Quotas<N>,
    water: Quotas<N>,
    /// Numbers larger than the cells they touch.
    impossible: Bits<N>,
    equations: OnceLock<Vec<linear::Equation>>,
}

impl<const N: usize> CreekLogic<N> {
    fn number(&self, corner: Pos) -> usize {
        self.numbers[corner].into()
    }

    /// The cells that touch a corner.
    fn round(&self, corner: Pos) -> Bits<N> {
        Bits::single(corner).cells() & self.cells
    }

    fn quotas(&self, mark: Mark) -> &Quotas<N> {
        match mark {
            Mark::Shaded => &self.banks,
            _ => &self.water,
        }
    }

    /// How many more banks the numbers can take, and how much more water.
    #[inline]
    fn spare(&self, marks: MarkBits<N>) -> (Spare<N>, Spare<N>) {
        (
            Spare::new(&self.banks, marks.shaded),
            Spare::new(&self.water, marks.open),
        )
    }
}

impl<const N: usize> Logic<N> for CreekLogic<N> {
    const GENRE: Genre = Genre::CREEK;
    const ANCHORED: bool = false;

    fn new(size: Size) -> Self {
        Self {
            size,
            lattice: size.corners(),
            cells: size.positions().collect(),
            numbered: Bits::EMPTY,
            numbers: Grid::filled(size.corners(), 0),
            banks: [Bits::EMPTY; 5],
            water: [Bits::EMPTY; 5],
            impossible: Bits::EMPTY,
            equations: OnceLock::new(),
        }
    }

    fn clue(&self, at: Pos) -> Option<Clue> {
        let number = Clue::Number(self.numbers[at]);
        self.numbered.contains(at).then_some(number)
    }

    fn set_clue(&mut self, at: Pos, clue: Option<Clue>) {
        let banks = match clue {
            Some(Clue::Number(number)) => {
                self.numbers[at] = number;
                Some(usize::from(number))
            }
            _ => None,
        };
        let water = banks.and_then(|banks| self.round(at).len().checked_sub(banks));
        for quota in 0..5 {
            self.banks[quota].set(at, banks == Some(quota));
            self.water[quota].set(at, water == Some(quota));
        }
        self.numbered.set(at, banks.is_some());
        self.impossible.set(at, banks.is_some() && water.is_none());
        self.equations.take();
    }

    fn givens(&self) -> Bits<N> {
        Bits::EMPTY
    }

    fn support(&self, at: Pos, _: MarkBits<N>) -> Bits<N> {
        self.round(at)
    }

    fn count(&self, position: &BitBoard<N>, _: Bits<N>, out: &mut Findings<N>) {
        self.count_at(self.numbered, None, position, out);
    }

    fn local(&self, position: &BitBoard<N>, _: Bits<N>, out: &mut Findings<N>) {
        self.pairs(position, out);
        if out.wants(Technique::Linear) && out.forced == MarkBits::NONE {
            let numbers = self.numbered.into_iter().map(|at| (at, self.number(at)));
            let mut work = 0;
            let reduce = || linear::reduce(self.size, numbers, &mut work);
            let equations = self.equations.get_or_init(reduce);
            out.effort += work / N;
            for equation in equations {
                equation.bound(position, out);
            }
        }
    }

    fn patterns(&self, position: &BitBoard<N>, out: &mut Findings<N>) {
        self.relays(position, out);
        fences::Waterways::new(self, position).deduce(out);
    }
}
