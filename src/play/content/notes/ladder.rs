//! The ladder: a new puzzle, and how far each rung gets on it.

use std::task::{Poll, ready};
use std::time::Duration;

use super::{FigureJob, Finding, Input, Live};
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::{Board, Difficulty, Genre, Mark, Pos, Puzzle, Recipe, Rung, Size};
use crate::text::say;

/// How long a whole board takes to fill.
const FILLING: Duration = Duration::from_secs(4);

#[derive(Clone, Copy)]
struct Deduction {
    cell: Pos,
    mark: Mark,
    /// The lowest rung that finds it, with the help of those below.
    rung: Rung,
}

#[derive(Clone)]
pub struct Ascent {
    pub puzzle: Puzzle,
    /// In the order found, so from the lowest rung up.
    moves: Vec<Deduction>,
}

/// Generates a puzzle for the top rung, then takes one pass over it in each step.
pub struct Climb {
    recipe: Recipe,
    generator: Generator,
    ascent: Option<Ascent>,
    rungs_left: &'static [Rung],
}

impl Climb {
    fn new(recipe: Recipe, seed: u64) -> Self {
        Self {
            recipe,
            generator: Generator::new(recipe, seed),
            ascent: None,
            rungs_left: recipe.genre.techniques().rungs(),
        }
    }
}

impl Job for Climb {
    type Output = Ascent;

    fn step(&mut self) -> Poll<Ascent> {
        let Some(ascent) = &mut self.ascent else {
            let Recipe { genre, size, .. } = self.recipe;
            let puzzle = ready!(self.generator.step())
                .map_or_else(|_| Puzzle::without_clues(genre, size), |made| made.puzzle);
            let moves = Vec::new();
            self.ascent = Some(Ascent { puzzle, moves });
            return Poll::Pending;
        };
        let [rung, ref higher @ ..] = *self.rungs_left else {
            return Poll::Ready(ascent.clone());
        };
        let (known, before) = (ascent.moves.len(), ascent.board(ascent.moves.len()));
        let rules = self.recipe.genre.techniques().up_to_rung(rung);
        let after = ascent.puzzle.deducer().forced(rules, &before);
        let found = after.iter().filter(|&(cell, mark)| before[cell] != mark);
        let found = found.map(|(cell, mark)| Deduction { cell, mark, rung });
        ascent.moves.extend(found);
        if ascent.moves.len() == known {
            self.rungs_left = higher;
        }
        Poll::Pending
    }
}

impl Ascent {
    fn board(&self, moves: usize) -> Board {
        let mut board = self.puzzle.start();
        for found in &self.moves[..moves] {
            board[found.cell] = found.mark;
        }
        board
    }

    /// How many cells the ladder up to `rung` decides.
    pub fn reach(&self, rung: Rung) -> usize {
        self.moves.partition_point(|found| found.rung <= rung)
    }

    pub fn blanks_at_start(&self) -> usize {
        self.puzzle.start().count(Mark::Blank)
    }
}

pub struct Ladder {
    pub genre: Genre,
    size: Size,
    pub rung: Rung,
    /// Empty while it is being made.
    pub ascent: Option<Ascent>,
    pub chosen: Option<Pos>,
    shown: usize,
    seed: u64,
    needs_puzzle: bool,
}

impl Ladder {
    pub const SIZES: [Size; 4] = [
        Size::square(5),
        Size::square(7),
        Size::square(10),
        Size::square(12),
    ];

    pub fn new() -> Self {
        Self::of(Genre::CAVE, Size::square(10), Rung::Count, 0)
    }

    fn of(genre: Genre, size: Size, rung: Rung, seed: u64) -> Self {
        let has_rung = genre.techniques().rungs().contains(&rung);
        Self {
            genre,
            size,
            rung: if has_rung { rung } else { Rung::Count },
            ascent: None,
            chosen: None,
            shown: 0,
            seed,
            needs_puzzle: true,
        }
    }

    pub fn board(&self) -> Board {
        let ascent = self.ascent.as_ref();
        ascent.map_or_else(|| Board::blank(self.size), |it| it.board(self.shown))
    }

    fn target(&self) -> usize {
        self.ascent.as_ref().map_or(0, |it| it.reach(self.rung))
    }
}

impl Live for Ladder {
    fn size(&self) -> Size {
        self.size
    }

    fn caption(&self) -> String {
        let Some(ascent) = &self.ascent else {
            return say!("note-ladder-making");
        };
        let chosen = ascent.moves.iter().find(|it| Some(it.cell) == self.chosen);
        if let Some(&Deduction { rung, mark, .. }) = chosen {
            return say!("note-ladder-cell", genre = self.genre, rung, mark);
        }
        let (rung, reach, blanks) = (self.rung, self.target(), ascent.blanks_at_start());
        if reach == blanks {
            say!("note-ladder-finishes", rung, blanks)
        } else {
            say!("note-ladder-stalls", rung, reach, blanks)
        }
    }

    fn apply(&mut self, input: Input) {
        let (genre, size, rung, seed) = (self.genre, self.size, self.rung, self.seed);
        match input {
            Input::Touch(cell) | Input::Drag(cell) => self.chosen = Some(cell),
            Input::Rung(rung) if self.genre.techniques().rungs().contains(&rung) => {
                (self.rung, self.chosen) = (rung, None);
                self.shown = self.shown.min(self.target());
            }
            Input::Genre(genre) => *self = Self::of(genre, size, rung, seed),
            Input::Resize(size) if Self::SIZES.contains(&size) => {
                *self = Self::of(genre, size, rung, seed)
            }
            Input::Shuffle => *self = Self::of(genre, size, rung, seed + 1),
            _ => {}
        }
    }

    fn beat(&self) -> Option<Duration> {
        (self.shown < self.target()).then(|| FILLING / self.size.area() as u32)
    }

    fn tick(&mut self) {
        self.shown = self.target().min(self.shown + 1);
    }

    fn take_job(&mut self) -> Option<FigureJob> {
        let recipe = Recipe {
            genre: self.genre,
            size: self.size,
            difficulty: Difficulty::Rung(Rung::Probe),
            symmetric: false,
            theme: None,
            needs: None,
        };
        let climb = || FigureJob::Climb(Box::new(Climb::new(recipe, self.seed)));
        std::mem::take(&mut self.needs_puzzle).then(climb)
    }

    fn receive(&mut self, finding: Finding) {
        if let Finding::Ascent(ascent) = finding {
            self.ascent = Some(ascent);
        }
    }
}
