//! A line of 2s passes on what the number at one end says to the number at the other.

use super::CreekLogic;
use crate::engine::deducer::words::one;
use crate::engine::deducer::{BitBoard, Bits, Findings, MarkBits, Reason, Technique};
use crate::engine::grid::{Direction, Mark, Pos};
use crate::engine::puzzle::Genre;

impl<const N: usize> CreekLogic<N> {
    pub(super) fn relays(&self, position: &BitBoard<N>, out: &mut Findings<N>) {
        let twos = (self.banks[2] & self.water[2]) - position.marks.cells().corners();
        let (banks, water) = self.spare(position.marks);
        let last = |mark| {
            if mark == Mark::Shaded {
                banks.one
            } else {
                water.one
            }
        };
        for (first, direction) in twos
            .into_iter()
            .flat_map(|two| Direction::ALL.map(|way| (two, way)))
        {
            let (rows, cols) = direction.delta();
            let Some(start) = self.lattice.offset(first, (-rows, -cols)) else {
                continue;
            };
            let mut line = self.lattice.ray(start, direction);
            let Some(end) = line.find(|&corner| !twos.contains(corner)) else {
                continue;
            };
            // A number with one water to come leaves a bank in any two blanks. The 2 next to it
            // then leaves a water in its far two, the next 2 a bank, and so on.
            for scarce in [Mark::Open, Mark::Shaded] {
                let even = start.distance(end) % 2 == 0;
                let arriving = if even { scarce } else { scarce.opposite() };
                if last(scarce).contains(start) && last(arriving).contains(end) {
                    self.relay([start, end], direction, [scarce.opposite(), arriving], out);
                }
            }
        }
    }

    fn relay(
        &self,
        ends: [Pos; 2],
        direction: Direction,
        [leaving, arriving]: [Mark; 2],
        out: &mut Findings<N>,
    ) {
        let [start, end] = ends;
        let twos = self
            .lattice
            .ray(start, direction)
            .take(start.distance(end) - 1);
        let between = twos.clone().collect::<Bits<N>>().cells();
        let forced = MarkBits::all(arriving.opposite(), self.round(end) - between);
        out.effort += 20;
        out.force(Technique::Relay, forced, || {
            let [from, to] = ends.map(|corner| self.number(corner));
            let (leaving, arriving) = (
                one(Genre::CREEK, leaving),
                crate::text::names::mark(Genre::CREEK, arriving),
            );
            let carrier = if start.distance(end) == 2 {
                "The"
            } else {
                "Each"
            };
            let text = format!(
                "The {from} at one end has {leaving} in its tinted pair. {carrier} middle 2 \
                 has the opposite in its next pair, giving the far {to} its last {arriving}"
            );
            Reason::new(text).clues(ends).clues(twos).tint(between)
        });
    }
}
