//! Where the numbers meet the rule that the water is connected.
//!
//! A number that can take only one more water never has two of its blanks both water, so the
//! water cannot cross the grid lines between them. Those lines are *fences*.

use super::tally::Spare;
use super::{BOXED_IN, CreekClues, DAM, FENCED_NECK, FENCED_POCKET, HIDDEN_WATER, why};
use crate::engine::deducer::{BitBoard, Bits, Fences, Findings, MarkBits, Maze, Network, Reason};
use crate::engine::grid::Pos;

pub fn find<const N: usize>(
    clues: &CreekClues<N>,
    board: &BitBoard<N>,
    _: Bits<N>,
    out: &mut Findings<N>,
) {
    FencedWater::new(clues, board).deduce(out);
}

struct FencedWater<'a, const N: usize> {
    clues: &'a CreekClues<N>,
    board: &'a BitBoard<N>,
    /// The numbers that can take only one more water.
    tight: Bits<N>,
    fences: Fences<N>,
    fenced: Network<N>,
}

impl<'a, const N: usize> FencedWater<'a, N> {
    fn new(clues: &'a CreekClues<N>, board: &'a BitBoard<N>) -> Self {
        let tight = Spare::new(&clues.water, board.marks.open).one;
        let fences = Fences::between(board.blank) & Fences::at(tight);
        let room = clues.cells - board.marks.shaded;
        let maze = Maze::new(room, Fences::enclosing(room, clues.cells) | fences);
        Self {
            clues,
            board,
            tight,
            fences,
            fenced: Network::open_in(board.marks.open, maze),
        }
    }

    fn deduce(mut self, out: &mut Findings<N>) {
        let (root, water) = (self.fenced.root, self.board.marks.open);
        if root.is_empty() {
            return self.pockets(self.fenced.maze.room, out);
        }
        let lost = self.fenced.maze.cut_off(root, Bits::EMPTY);
        if lost.meets(water) {
            return out.refute(|| self.fenced_apart(lost));
        }
        self.pockets(lost, out);
        self.fenced.maze.room -= lost;
        let everywhere = self.clues.cells.corners();
        for gate in self.fenced.maze.gates(out.allowed() - lost, everywhere) {
            self.gate(Bits::single(gate), out);
        }
        if out.wants(DAM) {
            for cell in (self.tight.cells() & out.allowed()) - lost {
                self.dam(cell, out);
            }
        }
        out.effort += self.fenced.maze.effort();
    }

    /// The fences that hold in `side`. Those round `except` play no part.
    fn holding(&self, side: Bits<N>, except: Bits<N>) -> Fences<N> {
        (self.fences & Fences::round(side)) - Fences::between(side) - Fences::round(except)
    }

    fn numbers(&self, corners: Bits<N>) -> Vec<usize> {
        Vec::from_iter(corners.into_iter().map(|at| self.clues.number(at)))
    }

    /// Draws `fences`, and lights the numbers that make them.
    fn showing(&self, fences: Fences<N>, why: Reason) -> Reason {
        why.clues(fences.ends() & self.tight).fences(fences.edges())
    }

    /// The same for an argument that names those numbers, and how many they are.
    fn naming(&self, fences: Fences<N>, why: impl FnOnce(Vec<usize>, usize) -> Reason) -> Reason {
        let tight = fences.ends() & self.tight;
        self.showing(fences, why(self.numbers(tight), tight.len()))
    }

    fn fenced_apart(&self, lost: Bits<N>) -> Reason {
        let (maze, stranded) = (&self.fenced.maze, self.fenced.stranded(lost));
        let fences = self.holding(maze.flood(stranded, maze.room), Bits::EMPTY);
        let why = |numbers, _| why::fenced_apart(numbers);
        self.naming(fences, why).tint(stranded)
    }

    fn pockets(&self, mut lost: Bits<N>, out: &mut Findings<N>) {
        while let Some(cell) = lost.first() {
            let pocket = self.fenced.maze.flood(Bits::single(cell), lost);
            lost -= pocket;
            // With no water marked yet, a pocket might hold all there is.
            let mut witness = None;
            if self.fenced.root.is_empty() {
                witness = self.needing_water(self.clues.cells - pocket);
                if witness.is_none() {
                    continue;
                }
            }
            let technique = match pocket.len() {
                1 => BOXED_IN,
                _ => FENCED_POCKET,
            };
            let why = || self.why_dry(pocket, witness);
            out.force(technique, MarkBits::shaded(pocket), why);
        }
    }

    /// With no water marked, `witness` is the number that needs some outside `pocket`.
    fn why_dry(&self, pocket: Bits<N>, witness: Option<Pos>) -> Reason {
        let fences = self.holding(pocket, Bits::EMPTY);
        let reason = self.naming(fences, |numbers, count| match witness {
            Some(corner) => why::water_elsewhere(numbers, count, self.clues.number(corner)),
            None if pocket.len() == 1 => why::boxed_in(numbers, count),
            None => why::fenced_pocket(numbers, count),
        });
        let banks = pocket.neighbours() & self.board.marks.shaded;
        reason.clues(witness).tint(banks)
    }

    /// A number that would have too many banks if all of `dry` were banks.
    fn needing_water(&self, dry: Bits<N>) -> Option<Pos> {
        let banks = self.board.marks.shaded | dry;
        Spare::new(&self.clues.banks, banks).overdrawn.first()
    }

    fn gate(&self, gate: Bits<N>, out: &mut Findings<N>) {
        let (maze, forced) = (&self.fenced.maze, MarkBits::open(gate));
        let behind = maze.cut_off(self.fenced.root, gate);
        if behind.meets(self.board.marks.open) {
            out.force(FENCED_NECK, forced, || {
                let stranded = self.fenced.stranded(behind);
                let side = maze.flood(stranded, maze.room - gate);
                let fences = self.holding(side, gate);
                self.naming(fences, why::fenced_neck).tint(stranded)
            });
        } else if let Some(corner) = self.needing_water(behind | gate) {
            out.force(HIDDEN_WATER, forced, || {
                let number = self.clues.number(corner);
                let fences = self.holding(behind, gate);
                let why = why::hidden_water(number, !fences.ends().is_empty());
                self.showing(fences, why).clues([corner]).tint(behind)
            });
        }
    }

    /// The banks that water on `cell` would make round `tight`, and the room that they would cut
    /// off, if it has water.
    ///
    /// Keep this a method: as a closure it meets the compiler fault in `docs/techniques.md`.
    fn dammed(&self, cell: Bits<N>, tight: Bits<N>) -> Option<[Bits<N>; 3]> {
        let banks = (tight.cells() & self.board.blank) - cell;
        if self.fenced.maze.can_lose(banks) {
            return None;
        }
        let lost = self.fenced.maze.cut_off(self.fenced.root, banks);
        lost.meets(self.board.marks.open | cell)
            .then_some([tight, banks, lost])
    }

    /// Water on `cell` would be the last for its numbers, whose banks would then split the water.
    fn dam(&self, cell: Pos, out: &mut Findings<N>) {
        let cell = Bits::single(cell);
        let tight = cell.corners() & self.tight;
        let Some(by_all) = self.dammed(cell, tight) else {
            return;
        };
        out.force(DAM, MarkBits::shaded(cell), || {
            let by_one =
                (tight.into_iter()).find_map(|corner| self.dammed(cell, Bits::single(corner)));
            let [tight, banks, lost] = by_one.unwrap_or(by_all);
            let water = self.board.marks.open | cell;
            let rest = self.fenced.maze.room - banks - lost;
            let wet = self.fenced.maze.flood(water & lost, lost);
            let side = if wet.len() <= rest.len() { wet } else { rest };
            let fences = self.holding(side, banks | cell);
            let why = why::dam(self.numbers(tight), tight.len(), !fences.ends().is_empty());
            self.showing(fences, why).clues(tight).tint(side)
        });
    }
}
