//! Cave's techniques.

mod checker;
mod count;
mod sight;

use crate::engine::deducer::{Bits, Findings, Logic, Marks, Position};
use crate::engine::{Clue, Genre, Grid, Pos, Size};
use sight::View;

#[derive(Clone)]
pub struct CaveLogic<const N: usize> {
    givens: Bits<N>,
    numbered: Bits<N>,
    numbers: Grid<u8>,
}

impl<const N: usize> CaveLogic<N> {
    fn view(&self, position: &Position<N>, at: Pos) -> View {
        View::new(position, at, self.numbers[at].into())
    }

    /// The numbers with no wall between them and one of `cells`.
    fn facing(&self, cells: Bits<N>, position: &Position<N>) -> Bits<N> {
        let clear = position.marks.open | position.blank;
        let rows = cells.grown(|line| (line.left() | line.right()) & clear);
        let columns = cells.grown(|line| (line.up() | line.down()) & clear);
        (rows | columns) & self.numbered
    }
}

impl<const N: usize> Logic<N> for CaveLogic<N> {
    const GENRE: Genre = Genre::Cave;
    const ANCHORED: bool = true;

    fn new(size: Size) -> Self {
        Self {
            givens: Bits::EMPTY,
            numbered: Bits::EMPTY,
            numbers: Grid::filled(size, 0),
        }
    }

    fn clue(&self, at: Pos) -> Option<Clue> {
        if self.numbered.contains(at) {
            Some(Clue::Number(self.numbers[at]))
        } else {
            self.givens.contains(at).then_some(Clue::Unknown)
        }
    }

    fn set_clue(&mut self, at: Pos, clue: Option<Clue>) {
        self.givens.set(at, clue.is_some());
        self.numbered.set(at, matches!(clue, Some(Clue::Number(_))));
        if let Some(Clue::Number(number)) = clue {
            self.numbers[at] = number;
        }
    }

    fn givens(&self) -> Bits<N> {
        self.givens
    }

    fn support(&self, at: Pos, answer: Marks<N>) -> Bits<N> {
        let seen = Bits::single(at);
        let row = seen.grown(|line| (line & answer.open).left() | (line & answer.open).right());
        row | seen.grown(|line| (line & answer.open).up() | (line & answer.open).down())
    }

    fn count(&self, position: &Position<N>, changed: Bits<N>, out: &mut Findings<N>) {
        for at in self.facing(changed, position) {
            count::count(&self.view(position, at), out);
            out.effort += 40;
            if out.broken {
                return;
            }
        }
    }

    fn local(&self, position: &Position<N>, _: Bits<N>, out: &mut Findings<N>) {
        checker::checker(position, out);
    }

    fn patterns(&self, position: &Position<N>, out: &mut Findings<N>) {}
}
