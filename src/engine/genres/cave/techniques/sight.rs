//! The shapes that a number's view can still take.

use crate::engine::deducer::{BitBoard, Bits, MarkBits};
use crate::engine::grid::{Mark, Pos};

/// The places of a word's set bits, lowest first.
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

pub fn lowest(word: u64) -> usize {
    word.trailing_zeros() as usize
}

pub fn highest(word: u64) -> usize {
    63 - word.leading_zeros() as usize
}

/// The bits from `first` to `last`.
pub fn span(first: usize, last: usize) -> u64 {
    (u64::MAX << first) & (u64::MAX >> (63 - last))
}

/// For each length in `lengths`, what is left of `total`.
pub fn remainders(lengths: u64, total: usize) -> u64 {
    let mirrored = lengths.reverse_bits();
    match total.checked_sub(63) {
        None => mirrored >> (63 - total),
        Some(more) => mirrored.unbounded_shl(more as u32),
    }
}

/// The run of cave through a number, along its row or its column. Each bit is a place on that
/// line. A run's *length* leaves out the number's own cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// Where the run could begin. Never empty.
    pub starts: u64,
    /// Where the run could end. Never empty.
    pub ends: u64,
    /// The blank cells of the line.
    pub blank: u64,
}

impl Run {
    fn new(place: usize, open: u64, blank: u64) -> Self {
        let (before, after) = (span(0, place), span(place, 63));
        let stops = !(open | blank);
        let first = 64 - (stops & before).leading_zeros() as usize;
        let last = lowest(stops & after) - 1;
        let room = span(first, last);
        Self {
            starts: room & before & !(open << 1),
            ends: room & after & !(open >> 1),
            blank,
        }
    }

    /// The places that it covers whatever its length.
    pub fn sure(self) -> u64 {
        span(highest(self.starts), lowest(self.ends))
    }

    /// The places that it could cover.
    pub fn room(self) -> u64 {
        span(lowest(self.starts), highest(self.ends))
    }

    /// The blank places that it could cover or stop at.
    pub fn at_stake(self) -> u64 {
        (self.room() << 1 | self.room() >> 1) & self.blank
    }

    pub fn shortest(self) -> usize {
        lowest(self.ends) - highest(self.starts)
    }

    pub fn longest(self) -> usize {
        highest(self.ends) - lowest(self.starts)
    }

    pub fn lengths(self) -> u64 {
        ones(self.starts).fold(0, |lengths, start| lengths | self.ends >> start)
    }

    /// The options that give one of `lengths`.
    pub fn with_length(self, lengths: u64) -> Option<Self> {
        let (mut starts, mut ends) = (0, 0);
        for start in ones(self.starts) {
            let fitting = self.ends & lengths << start;
            starts |= u64::from(fitting != 0) << start;
            ends |= fitting;
        }
        self.keeping(starts, ends)
    }

    pub fn keeping(self, starts: u64, ends: u64) -> Option<Self> {
        let (starts, ends) = (self.starts & starts, self.ends & ends);
        (starts != 0 && ends != 0).then_some(Self {
            starts,
            ends,
            ..self
        })
    }

    /// The blank places that stop it whatever its length.
    pub fn caps(self) -> u64 {
        let is_settled = |options: u64| options & (options - 1) == 0;
        let only = |options| if is_settled(options) { options } else { 0 };
        (only(self.starts) >> 1 | only(self.ends) << 1) & self.blank
    }
}

/// A number and its two runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sightlines {
    pub at: Pos,
    pub number: usize,
    /// Along the row, then along the column.
    pub runs: [Run; 2],
}

impl Sightlines {
    /// `at` has to be open.
    #[inline]
    pub fn new<const N: usize>(board: &BitBoard<N>, at: Pos, number: usize) -> Self {
        let (open, blank) = (&board.marks.open, &board.blank);
        let runs = [
            Run::new(at.col, open.row(at.row), blank.row(at.row)),
            Run::new(at.row, open.column(at.col), blank.column(at.col)),
        ];
        Self { at, number, runs }
    }

    pub fn sees(&self) -> usize {
        1 + self.runs[0].shortest() + self.runs[1].shortest()
    }

    pub fn could_see(&self) -> usize {
        1 + self.runs[0].longest() + self.runs[1].longest()
    }

    /// The lengths along `axis` that the other run can make up to the number.
    pub fn wanted(&self, axis: usize) -> u64 {
        let total = self.number.checked_sub(1);
        total.map_or(0, |total| remainders(self.runs[1 - axis].lengths(), total))
    }

    /// The options that are part of a shape with the right count.
    #[inline]
    pub fn fitted(&self) -> Option<Self> {
        let (total, [row, column]) = (self.number.checked_sub(1)?, self.runs);
        let row_lengths = row.lengths() & remainders(column.lengths(), total);
        let runs = [
            row.with_length(row_lengths)?,
            column.with_length(remainders(row_lengths, total))?,
        ];
        Some(Self { runs, ..*self })
    }

    pub fn with_run(mut self, axis: usize, run: Run) -> Self {
        self.runs[axis] = run;
        self
    }

    /// The view once a blank at `place` on an axis has `mark`.
    pub fn marked(&self, axis: usize, place: usize, mark: Mark) -> Option<Self> {
        let (mut run, cell) = (self.runs[axis], 1 << place);
        run.blank &= !cell;
        let run = match mark {
            Mark::Open => run.keeping(!(cell << 1), !(cell >> 1)),
            _ if place < self.place(axis) => run.keeping(!span(0, place), u64::MAX),
            _ => run.keeping(u64::MAX, !span(place, 63)),
        };
        Some(self.with_run(axis, run?))
    }

    /// The next blank towards the start (`way` 0) or the end of an axis, and the view if it is cave.
    pub fn extended(&self, axis: usize, way: usize) -> Option<(Pos, Self)> {
        let (run, sure) = (self.runs[axis], self.runs[axis].sure());
        let (longer, next) = match way {
            0 => (run.keeping(!sure, u64::MAX)?, lowest(sure) - 1),
            _ => (run.keeping(u64::MAX, !sure)?, highest(sure) + 1),
        };
        Some((self.cell(axis, next), self.with_run(axis, longer)))
    }

    /// The number's own place on an axis.
    pub fn place(&self, axis: usize) -> usize {
        if axis == 0 { self.at.col } else { self.at.row }
    }

    pub fn cell(&self, axis: usize, place: usize) -> Pos {
        if axis == 0 {
            Pos::new(self.at.row, place)
        } else {
            Pos::new(place, self.at.col)
        }
    }

    pub fn cells_along<const N: usize>(&self, axis: usize, places: u64) -> Bits<N> {
        let single = |place| Bits::single(self.cell(axis, place));
        ones(places).fold(Bits::EMPTY, |cells, place| cells | single(place))
    }

    pub fn cells<const N: usize>(&self, places: impl Fn(Run) -> u64) -> Bits<N> {
        self.cells_along(0, places(self.runs[0])) | self.cells_along(1, places(self.runs[1]))
    }

    pub fn agreed_along<const N: usize>(&self, axis: usize) -> MarkBits<N> {
        let run = self.runs[axis];
        MarkBits {
            open: self.cells_along(axis, run.sure() & run.blank),
            shaded: self.cells_along(axis, run.caps()),
        }
    }

    /// Whether its options agree on any blank cell.
    pub fn agrees(&self) -> bool {
        let agreed = |run: Run| run.sure() & run.blank | run.caps();
        agreed(self.runs[0]) | agreed(self.runs[1]) != 0
    }

    /// The blank cells that all its options agree on.
    pub fn agreed<const N: usize>(&self) -> MarkBits<N> {
        let mut marks = self.agreed_along(0);
        marks.add(self.agreed_along(1));
        marks
    }
}
