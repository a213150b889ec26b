//! Where the numbers meet the rule that the water is connected.
//!
//! A number that can take only one more water never has two of its blanks both water, so the
//! water cannot cross the grid lines between them. Those lines are *fences*.

use super::CreekLogic;
use super::tally::Spare;
use crate::engine::deducer::{Bits, Fences, Findings, Marks, Maze, Network, Position, Reason};
use crate::engine::technique::Technique;
use crate::engine::{Genre, Pos};

const FENCES: &str =
    "A lit number has room for only one more water, so water cannot cross its fences";

pub struct Waterways<'a, const N: usize> {
    logic: &'a CreekLogic<N>,
    position: &'a Position<N>,
    /// The numbers that can take one more water.
    posts: Bits<N>,
    fences: Fences<N>,
    fenced: Network<N>,
}

impl<'a, const N: usize> Waterways<'a, N> {
    pub fn new(logic: &'a CreekLogic<N>, position: &'a Position<N>) -> Self {
        let posts = Spare::new(&logic.water, position.marks.open).one;
        let fences = Fences::between(position.blank) & Fences::at(posts);
        let room = logic.cells - position.marks.shaded;
        let maze = Maze::new(room, Fences::enclosing(room, logic.cells) | fences);
        Self {
            logic,
            position,
            posts,
            fences,
            fenced: Network::open_in(Genre::Creek, position.marks.open, maze),
        }
    }

    pub fn deduce(mut self, out: &mut Findings<N>) {
        let (root, water) = (self.fenced.root, self.position.marks.open);
        if root.is_empty() {
            return self.pockets(self.fenced.maze.room, out);
        }
        let lost = self.fenced.maze.cut_off(root, Bits::EMPTY);
        if lost.meets(water) {
            return out.refute(|| Reason::new("the water would be fenced apart"));
        }
        self.pockets(lost, out);
        self.fenced.maze.room -= lost;
        let everywhere = self.logic.cells.corners();
        for gate in self.fenced.maze.gates(out.allowed() - lost, everywhere) {
            self.gate(Bits::single(gate), out);
        }
        if out.wants(Technique::Dam) {
            for cell in (self.posts.cells() & out.allowed()) - lost {
                self.dam(cell, out);
            }
        }
        out.effort += self.fenced.maze.effort();
    }

    /// Adds the fences that hold in `side`, and their numbers. Those round `except` play no part.
    fn with_fences(&self, reason: Reason, side: Bits<N>, except: Bits<N>) -> Reason {
        let fences = self.holding(side, except);
        reason
            .clues(fences.ends() & self.posts)
            .fences(fences.edges())
    }

    fn holding(&self, side: Bits<N>, except: Bits<N>) -> Fences<N> {
        (self.fences & Fences::round(side)) - Fences::between(side) - Fences::round(except)
    }

    fn pockets(&self, mut lost: Bits<N>, out: &mut Findings<N>) {
        while let Some(cell) = lost.first() {
            let pocket = self.fenced.maze.flood(Bits::single(cell), lost);
            lost -= pocket;
            // With no water marked yet, a pocket might hold all there is.
            if self.fenced.root.is_empty() && self.thirsty(self.logic.cells - pocket).is_none() {
                continue;
            }
            let (technique, place) = match pocket.len() {
                1 => (Technique::BoxedIn, "Water here would be shut in alone"),
                _ => (Technique::FencedPocket, "None can get in here"),
            };
            out.force(technique, Marks::shaded(pocket), || {
                let reason = Reason::new(format!("{FENCES}. {place}"))
                    .tint(pocket.neighbours() & self.position.marks.shaded);
                self.with_fences(reason, pocket, Bits::EMPTY)
            });
        }
    }

    /// A number that would have too many banks if all of `dry` were banks.
    fn thirsty(&self, dry: Bits<N>) -> Option<Pos> {
        Spare::new(&self.logic.banks, self.position.marks.shaded | dry)
            .overdrawn
            .first()
    }

    fn gate(&self, gate: Bits<N>, out: &mut Findings<N>) {
        let (maze, forced) = (&self.fenced.maze, Marks::open(gate));
        let behind = maze.cut_off(self.fenced.root, gate);
        if behind.meets(self.position.marks.open) {
            out.force(Technique::FencedNeck, forced, || {
                let stranded = self.fenced.stranded(behind);
                let reason = Reason::new(format!(
                    "{FENCES}. The tinted water has one route to the rest"
                ));
                let side = maze.flood(stranded, maze.room - gate);
                self.with_fences(reason.tint(stranded), side, gate)
            });
        } else if let Some(corner) = self.thirsty(behind | gate) {
            out.force(Technique::HiddenWater, forced, || {
                let number = self.logic.number(corner);
                let fenced = !self.holding(behind, gate).ends().is_empty();
                let text = format!(
                    "The {number} still needs water, which has to join the rest. {} only one way into the tinted pocket",
                    if fenced { "The fences leave" } else { "There is" }
                );
                self.with_fences(Reason::new(text).clues([corner]).tint(behind), behind, gate)
            });
        }
    }

    /// Water on `cell` would be the last for its numbers, whose banks would then split the water.
    fn dam(&self, cell: Pos, out: &mut Findings<N>) {
        let cell = Bits::single(cell);
        let water = self.position.marks.open | cell;
        let banks_of = |posts: Bits<N>| (posts.cells() & self.position.blank) - cell;
        let cut_off = |posts| {
            let lost = self.fenced.maze.cut_off(self.fenced.root, banks_of(posts));
            lost.meets(water).then_some((posts, lost))
        };
        let Some(by_all) = cut_off(cell.corners() & self.posts) else {
            return;
        };
        out.force(Technique::Dam, Marks::shaded(cell), || {
            let by_one = by_all.0.into_iter().map(Bits::single).find_map(cut_off);
            let (posts, lost) = by_one.unwrap_or(by_all);
            let (banks, rest) = (banks_of(posts), self.fenced.maze.room - banks_of(posts) - lost);
            let wet = self.fenced.maze.flood(water & lost, lost);
            let side = if wet.len() <= rest.len() { wet } else { rest };
            let whose = match posts.first().filter(|_| posts.len() == 1) {
                Some(corner) => format!("the {}'s last, making its", self.logic.number(corner)),
                None => "the last for the numbers round it, making their".to_owned(),
            };
            let fences = self.holding(side, banks | cell);
            let helped = if fences.ends().is_empty() { "They" } else { "With the fences, they" };
            let text = format!(
                "Water here would be {whose} other blanks banks. {helped} would shut in the tinted area"
            );
            self.with_fences(Reason::new(text).clues(posts).tint(side), side, banks | cell)
        });
    }
}
