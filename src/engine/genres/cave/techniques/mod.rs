//! Cave's techniques.

mod checker;
mod count;
mod crossing;
mod in_line;
mod sight;
mod traps;

use crate::engine::deducer::Repertoire;
use crate::engine::deducer::{BitBoard, Bits, Findings, Logic, MarkBits, Technique};
use crate::engine::grid::{Clue, Grid, Pos, Size};
use crate::engine::puzzle::Genre;
use in_line::InLine;
use sight::{Run, Sightlines, ones};
use traps::Traps;

pub static REPERTOIRE: Repertoire = Repertoire(Genre::CAVE);

#[derive(Clone)]
pub struct CaveLogic<const N: usize> {
    givens: Bits<N>,
    numbered: Bits<N>,
    numbers: Grid<u8>,
}

impl<const N: usize> CaveLogic<N> {
    fn view(&self, position: &BitBoard<N>, at: Pos) -> Sightlines {
        Sightlines::new(position, at, self.numbers[at].into())
    }

    /// The numbers with no wall between them and one of `cells`.
    fn facing(&self, cells: Bits<N>, position: &BitBoard<N>) -> Bits<N> {
        let clear = position.marks.open | position.blank;
        let rows = cells.grown(|line| (line.left() | line.right()) & clear);
        let columns = cells.grown(|line| (line.up() | line.down()) & clear);
        (rows | columns) & self.numbered
    }

    fn numbers_in_line(&self, view: &Sightlines, position: &BitBoard<N>, out: &mut Findings<N>) {
        let lines = [
            self.numbered.row(view.at.row),
            self.numbered.column(view.at.col),
        ];
        for (axis, numbered) in lines.into_iter().enumerate() {
            for place in ones(numbered & view.runs[axis].room() & !(1 << view.place(axis))) {
                let other = self.view(position, view.cell(axis, place));
                InLine {
                    view: *view,
                    other,
                    axis,
                }
                .deduce(out);
                out.effort += 100;
            }
        }
    }

    fn crossings(
        &self,
        view: &Sightlines,
        fitted: &Sightlines,
        position: &BitBoard<N>,
        out: &mut Findings<N>,
    ) {
        let [columns, rows] = fitted.runs.map(Run::at_stake);
        for row in ones(rows) {
            for col in ones(self.numbered.row(row) & columns) {
                let other = self.view(position, Pos::new(row, col));
                let meets = |axis: usize| other.runs[axis].room() >> view.place(axis) & 1 == 1;
                if meets(0) && meets(1) {
                    crossing::crossing(view, &other, out);
                    out.effort += 200;
                }
            }
        }
    }
}

impl<const N: usize> Logic<N> for CaveLogic<N> {
    const GENRE: Genre = Genre::CAVE;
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

    fn support(&self, at: Pos, answer: MarkBits<N>) -> Bits<N> {
        let seen = Bits::single(at);
        let row = seen.grown(|line| (line & answer.open).left() | (line & answer.open).right());
        row | seen.grown(|line| (line & answer.open).up() | (line & answer.open).down())
    }

    fn count(&self, position: &BitBoard<N>, changed: Bits<N>, out: &mut Findings<N>) {
        for at in self.facing(changed, position) {
            count::count(&self.view(position, at), out);
            out.effort += 40;
            if out.broken {
                return;
            }
        }
    }

    fn local(&self, position: &BitBoard<N>, _: Bits<N>, out: &mut Findings<N>) {
        checker::checker(position, out);
    }

    fn patterns(&self, position: &BitBoard<N>, out: &mut Findings<N>) {
        let numbers = self.facing(out.allowed(), position).into_iter();
        for (index, at) in numbers.enumerate().skip(std::mem::take(&mut out.bookmark)) {
            if out.effort > out.budget {
                out.bookmark = index;
                return;
            }
            let view = self.view(position, at);
            let Some(fitted) = view.fitted() else {
                continue;
            };
            Traps { view, position }.deduce(out);
            self.numbers_in_line(&view, position, out);
            if out.wants(Technique::Crossing) {
                self.crossings(&view, &fitted, position, out);
            }
            out.effort += 100;
        }
    }
}

/// The end of a reason that has narrowed a number's choices.
fn only_way<const N: usize>(name: &str, marks: MarkBits<N>) -> String {
    let way = if marks.open.is_empty() {
        "with a wall"
    } else {
        "through"
    };
    format!("The {name} can then make its count only {way} here")
}
