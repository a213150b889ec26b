//! Where the numbers meet the rule that the water is connected.
//!
//! A number that can take only one more water never has two of its blanks both water, so the
//! water cannot cross the grid lines between them. Those lines are *fences*.

use super::CreekLogic;
use super::tally::Spare;
use crate::engine::deducer::words::roll_call;
use crate::engine::deducer::{
    BitBoard, Bits, Fences, Findings, MarkBits, Maze, Network, Reason, Technique,
};
use crate::engine::grid::Pos;
use crate::engine::puzzle::Genre;

pub struct Waterways<'a, const N: usize> {
    logic: &'a CreekLogic<N>,
    position: &'a BitBoard<N>,
    /// The numbers that can take one more water.
    posts: Bits<N>,
    fences: Fences<N>,
    fenced: Network<N>,
}

impl<'a, const N: usize> Waterways<'a, N> {
    pub fn new(logic: &'a CreekLogic<N>, position: &'a BitBoard<N>) -> Self {
        let posts = Spare::new(&logic.water, position.marks.open).one;
        let fences = Fences::between(position.blank) & Fences::at(posts);
        let room = logic.cells - position.marks.shaded;
        let maze = Maze::new(room, Fences::enclosing(room, logic.cells) | fences);
        Self {
            logic,
            position,
            posts,
            fences,
            fenced: Network::open_in(Genre::CREEK, position.marks.open, maze),
        }
    }

    pub fn deduce(mut self, out: &mut Findings<N>) {
        let (root, water) = (self.fenced.root, self.position.marks.open);
        if root.is_empty() {
            return self.pockets(self.fenced.maze.room, out);
        }
        let lost = self.fenced.maze.cut_off(root, Bits::EMPTY);
        if lost.meets(water) {
            return out.refute(|| self.fenced_apart(lost));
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

    /// The fences that hold in `side`. Those round `except` play no part.
    fn holding(&self, side: Bits<N>, except: Bits<N>) -> Fences<N> {
        (self.fences & Fences::round(side)) - Fences::between(side) - Fences::round(except)
    }

    fn roll_call(&self, corners: Bits<N>) -> String {
        roll_call(corners.into_iter().map(|corner| self.logic.number(corner)))
    }

    fn showing(&self, fences: Fences<N>, text: String) -> Reason {
        Reason::new(text)
            .clues(fences.ends() & self.posts)
            .fences(fences.edges())
    }

    /// A reason that begins with why there are `fences`.
    fn fenced_reason(&self, fences: Fences<N>, rest: &str) -> Reason {
        let posts = fences.ends() & self.posts;
        let text = format!(
            "Water cannot cross a fence, as the {} {} room for just one more water. {rest}",
            self.roll_call(posts),
            if posts.len() == 1 { "has" } else { "each have" },
        );
        self.showing(fences, text)
    }

    fn fenced_apart(&self, lost: Bits<N>) -> Reason {
        let (maze, stranded) = (&self.fenced.maze, self.fenced.stranded(lost));
        let fences = self.holding(maze.flood(stranded, maze.room), Bits::EMPTY);
        let posts = self.roll_call(fences.ends() & self.posts);
        let text = format!("fences at the {posts} would cut the tinted water off from the rest");
        self.showing(fences, text).tint(stranded)
    }

    fn pockets(&self, mut lost: Bits<N>, out: &mut Findings<N>) {
        while let Some(cell) = lost.first() {
            let pocket = self.fenced.maze.flood(Bits::single(cell), lost);
            lost -= pocket;
            // With no water marked yet, a pocket might hold all there is.
            let witness = if self.fenced.root.is_empty() {
                let Some(corner) = self.thirsty(self.logic.cells - pocket) else {
                    continue;
                };
                Some(corner)
            } else {
                None
            };
            let technique = match pocket.len() {
                1 => Technique::BoxedIn,
                _ => Technique::FencedPocket,
            };
            out.force(technique, MarkBits::shaded(pocket), || {
                self.why_dry(pocket, witness)
            });
        }
    }

    /// With no water marked, `witness` is the number that needs some outside `pocket`.
    fn why_dry(&self, pocket: Bits<N>, witness: Option<Pos>) -> Reason {
        let fences = self.holding(pocket, Bits::EMPTY);
        let unfenced = fences.ends().is_empty();
        let text = match witness.map(|corner| self.logic.number(corner)) {
            Some(number) if unfenced => {
                format!("A {number} needs water elsewhere, which cannot get past the tinted banks")
            }
            Some(number) => format!("A {number} needs water elsewhere, which cannot get in here"),
            None if pocket.len() == 1 => "Water here would be shut in alone".to_owned(),
            None => "None can get in here".to_owned(),
        };
        let reason = match unfenced {
            true => Reason::new(text),
            false => self.fenced_reason(fences, &text),
        };
        let banks = pocket.neighbours() & self.position.marks.shaded;
        reason.clues(witness).tint(banks)
    }

    /// A number that would have too many banks if all of `dry` were banks.
    fn thirsty(&self, dry: Bits<N>) -> Option<Pos> {
        Spare::new(&self.logic.banks, self.position.marks.shaded | dry)
            .overdrawn
            .first()
    }

    fn gate(&self, gate: Bits<N>, out: &mut Findings<N>) {
        let (maze, forced) = (&self.fenced.maze, MarkBits::open(gate));
        let behind = maze.cut_off(self.fenced.root, gate);
        if behind.meets(self.position.marks.open) {
            out.force(Technique::FencedNeck, forced, || {
                let stranded = self.fenced.stranded(behind);
                let side = maze.flood(stranded, maze.room - gate);
                self.fenced_reason(
                    self.holding(side, gate),
                    "The tinted water has one way to the rest",
                )
                .tint(stranded)
            });
        } else if let Some(corner) = self.thirsty(behind | gate) {
            out.force(Technique::HiddenWater, forced, || {
                let number = self.logic.number(corner);
                let fences = self.holding(behind, gate);
                let text = format!(
                    "The {number} still needs water, which has to join the rest. {} only \
                     one way into the tinted pocket",
                    if fences.ends().is_empty() {
                        "There is"
                    } else {
                        "The fences leave"
                    }
                );
                self.showing(fences, text).clues([corner]).tint(behind)
            });
        }
    }

    /// The banks that water on `cell` would make round `posts`, and the room that they would cut
    /// off, if it has water.
    ///
    /// Keep this a method: as a closure it meets the compiler fault in `docs/techniques.md`.
    fn dammed(&self, cell: Bits<N>, posts: Bits<N>) -> Option<[Bits<N>; 3]> {
        let banks = (posts.cells() & self.position.blank) - cell;
        if self.fenced.maze.can_lose(banks) {
            return None;
        }
        let lost = self.fenced.maze.cut_off(self.fenced.root, banks);
        lost.meets(self.position.marks.open | cell)
            .then_some([posts, banks, lost])
    }

    /// Water on `cell` would be the last for its numbers, whose banks would then split the water.
    fn dam(&self, cell: Pos, out: &mut Findings<N>) {
        let (cell, posts) = (
            Bits::single(cell),
            Bits::single(cell).corners() & self.posts,
        );
        let Some(by_all) = self.dammed(cell, posts) else {
            return;
        };
        out.force(Technique::Dam, MarkBits::shaded(cell), || {
            let by_one = (posts.into_iter()).find_map(|post| self.dammed(cell, Bits::single(post)));
            let [posts, banks, lost] = by_one.unwrap_or(by_all);
            let (water, rest) = (
                self.position.marks.open | cell,
                self.fenced.maze.room - banks - lost,
            );
            let wet = self.fenced.maze.flood(water & lost, lost);
            let side = if wet.len() <= rest.len() { wet } else { rest };
            let fences = self.holding(side, banks | cell);
            let text = format!(
                "Water here would be the last for the {}, leaving {} other blanks as banks. \
                 {} would shut in the tinted area",
                self.roll_call(posts),
                if posts.len() == 1 { "its" } else { "their" },
                if fences.ends().is_empty() {
                    "They"
                } else {
                    "Banks and fences"
                },
            );
            self.showing(fences, text).clues(posts).tint(side)
        });
    }
}
