//! The `pair` rung: all that two numbers one step apart imply.
//!
//! Beyond what each says alone, their six cells allow just one deduction. If one number can take
//! only one more water and the other only one more bank, two blanks that they share hold one of
//! each, and that settles the other four cells. A test compares this with trying all 64 fillings.

use super::CreekLogic;
use super::count::COUNT;
use crate::engine::deducer::words::tell_apart;
use crate::engine::deducer::{BitBoard, Bits, Fences, Findings, MarkBits, Reason, Technique};
use crate::engine::grid::{Direction, Pos};

/// The corners that share two of the `blank` cells with the next corner in `direction`.
pub fn sharing<const N: usize>(blank: Bits<N>, direction: Direction) -> Bits<N> {
    let Fences { across, down } = Fences::between(blank);
    match direction {
        Direction::Right => across,
        Direction::Down => down,
        Direction::Left => across.right(),
        Direction::Up => down.down(),
    }
}

impl<const N: usize> CreekLogic<N> {
    pub(super) fn pairs(&self, position: &BitBoard<N>, out: &mut Findings<N>) {
        if out.wants(Technique::Difference) && !out.wants_all(COUNT) {
            self.count_at(self.paired(), Some(Technique::Difference), position, out);
        }
        let (banks, water) = self.spare(position.marks);
        for direction in Direction::ALL {
            let starts = water.one & sharing(position.blank, direction);
            for low in starts.moved(direction) & banks.one {
                let (rows, cols) = direction.delta();
                if let Some(high) = self.lattice.offset(low, (-rows, -cols)) {
                    self.pair(high, low, position, out);
                }
            }
        }
    }

    /// The numbers that have another one step away.
    fn paired(&self) -> Bits<N> {
        let has_neighbour = |&corner: &Pos| {
            let mut neighbours = self.lattice.neighbours(corner);
            neighbours.any(|other| self.numbered.contains(other))
        };
        self.numbered.into_iter().filter(has_neighbour).collect()
    }

    /// `high` has one water to come and `low` one bank, and they share two blanks.
    fn pair(&self, high: Pos, low: Pos, position: &BitBoard<N>, out: &mut Findings<N>) {
        out.effort += 30;
        let shared = self.round(high) & self.round(low);
        let forced = MarkBits {
            open: (self.round(low) - shared) & position.blank,
            shaded: (self.round(high) - shared) & position.blank,
        };
        if forced.cells().is_empty() {
            return;
        }
        let numbers = [high, low].map(|corner| (corner, self.number(corner)));
        let technique = if self.lattice.on_border(high) || self.lattice.on_border(low) {
            Technique::EdgeDomino
        } else if (numbers[0].1, numbers[1].1) == (3, 1) {
            Technique::OneBesideThree
        } else if forced.open.is_empty() || forced.shaded.is_empty() {
            Technique::SharedPair
        } else {
            Technique::Difference
        };
        out.force(technique, forced, || {
            let [high_name, low_name] = tell_apart(numbers);
            let text = if forced.open.is_empty() {
                format!(
                    "The {low_name} puts one bank and one water in the tinted pair. That is \
                     the last water that the {high_name} can take"
                )
            } else if forced.shaded.is_empty() {
                format!(
                    "The {high_name} puts one bank and one water in the tinted pair. That \
                     is the last bank that the {low_name} can take"
                )
            } else {
                format!(
                    "The {high_name} needs at least one bank in the tinted pair and the \
                     {low_name} allows at most one"
                )
            };
            Reason::new(text)
                .mixed_move(format!(
                    "the {high_name}'s other blanks are banks and the {low_name}'s are water"
                ))
                .clues([high, low])
                .tint(shared)
        });
    }
}
