//! The `linear` rung: the numbers as equations, row-reduced exactly, with bounds on each row.
//!
//! A cell is 1 if it is a bank. Columns are the cells in reading order; the reduced form, and so
//! the rung's strength, depends on that order.

use std::collections::BTreeMap;

use super::{CreekClues, LINEAR, why};
use crate::engine::deducer::{BitBoard, Bits, Findings, MarkBits};
use crate::engine::grid::{Mark, Pos, Size};

/// The sum of each cell times its coefficient is `total`. Terms are in reading order, and none is
/// zero.
#[derive(Clone, Debug)]
pub struct Equation {
    terms: Vec<(Pos, i64)>,
    total: i64,
}

/// Sums of 4,096 coefficients this small cannot overflow, nor can a product of two.
const LARGEST: u64 = 1 << 30;

/// The work, in operations on a word, of bounding one term and of cancelling one.
const BOUNDING: usize = 12;
const CANCELLING: usize = 60;

/// It is slow, so it looks only where the rest of its pass has found nothing.
pub fn find<const N: usize>(
    clues: &CreekClues<N>,
    board: &BitBoard<N>,
    _: Bits<N>,
    out: &mut Findings<N>,
) {
    if out.forced != MarkBits::NONE {
        return;
    }
    let numbers = clues.numbered.into_iter().map(|at| (at, clues.number(at)));
    let mut work = 0;
    let equations = (clues.equations).get_or_init(|| reduce(clues.size, numbers, &mut work));
    out.effort += work / N;
    for equation in equations {
        equation.bound(board, out);
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Equation {
    /// Cancels `factor` times the leading cell of `pivot`, and reduces to lowest terms. An
    /// equation that outgrows exact arithmetic is given up, which loses strength and no truth.
    fn without(&self, factor: i64, pivot: &Self, work: &mut usize) -> Option<Self> {
        *work += CANCELLING * (self.terms.len() + pivot.terms.len());
        let scale = pivot.terms[0].1;
        let ours = self.terms.iter().map(|&(cell, k)| (cell, k * scale));
        let theirs = pivot.terms.iter().map(|&(cell, k)| (cell, -k * factor));
        let mut terms: Vec<_> = ours.chain(theirs).collect();
        terms.sort_by_key(|&(cell, _)| cell);
        terms.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0 };
            same
        });
        terms.retain(|&(_, k)| k != 0);
        let total = self.total * scale - pivot.total * factor;

        let coefficients = terms.iter().map(|&(_, k)| k);
        let sizes = || coefficients.clone().chain([total]).map(i64::unsigned_abs);
        let divisor = sizes().fold(0, gcd).max(1);
        sizes().all(|size| size / divisor <= LARGEST).then(|| Self {
            terms: (terms.iter().map(|&(cell, k)| (cell, k / divisor as i64))).collect(),
            total: total / divisor as i64,
        })
    }

    /// Marks each blank that cannot take one of its values with the total still in range.
    fn bound<const N: usize>(&self, board: &BitBoard<N>, out: &mut Findings<N>) {
        out.effort += (BOUNDING * self.terms.len()).div_ceil(N);
        let (mut least, mut most) = (0, 0);
        for &(cell, k) in &self.terms {
            if board.blank.contains(cell) {
                least += k.min(0);
                most += k.max(0);
            } else if board.marks.shaded.contains(cell) {
                least += k;
                most += k;
            }
        }
        let tinted = || self.terms.iter().map(|&(cell, _)| cell);
        if !(least..=most).contains(&self.total) {
            return out.refute(|| why::no_sum().tint(tinted()));
        }
        for &(cell, k) in &self.terms {
            let (must_rise, must_fall) =
                (most - k.abs() < self.total, least + k.abs() > self.total);
            if (must_rise || must_fall) && board.blank.contains(cell) {
                let is_bank = must_rise == (k > 0);
                let mark = if is_bank { Mark::Shaded } else { Mark::Open };
                let forced = MarkBits::all(mark, Bits::single(cell));
                out.force(LINEAR, forced, || why::linear().tint(tinted()));
            }
        }
    }
}

/// The reduced row echelon form of the equations that `numbers` give. It adds its cost to `work`.
pub fn reduce(
    size: Size,
    numbers: impl Iterator<Item = (Pos, usize)>,
    work: &mut usize,
) -> Vec<Equation> {
    let mut pivots: BTreeMap<Pos, Equation> = BTreeMap::new();
    let mut absurd = None;
    for (corner, number) in numbers {
        let mut next = Some(Equation {
            terms: size.cells_at_corner(corner).map(|cell| (cell, 1)).collect(),
            total: number as i64,
        });
        while let Some(mut row) = next.take() {
            let Some(&(lead, _)) = row.terms.first() else {
                absurd = absurd.or((row.total != 0).then_some(row));
                break;
            };
            let Some(pivot) = pivots.get_mut(&lead) else {
                pivots.insert(lead, row);
                break;
            };
            // Keeping the row that ends sooner keeps them all within a band of the board.
            if row.terms.last() < pivot.terms.last() {
                std::mem::swap(&mut row, pivot);
            }
            next = row.without(row.terms[0].1, pivot, work);
        }
    }

    let mut reduced: BTreeMap<Pos, Equation> = BTreeMap::new();
    for (lead, row) in pivots.into_iter().rev() {
        let cleared = row.terms.iter().try_fold(row.clone(), |row, (cell, _)| {
            let factor = row.terms.iter().find(|(other, _)| other == cell);
            match (factor, reduced.get(cell)) {
                (Some(&(_, factor)), Some(pivot)) => row.without(factor, pivot, work),
                _ => Some(row),
            }
        });
        reduced.extend(cleared.map(|row| (lead, row)));
    }
    reduced.into_values().chain(absurd).collect()
}
