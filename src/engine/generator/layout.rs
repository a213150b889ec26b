//! Where one attempt may put clues, which numbers it may show, and which clues go together.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::{Requirements, Theme};
use crate::engine::grid::{Board, Clue, Grid, Pos, Size};
use crate::engine::puzzle::{Genre, Puzzle};

#[derive(Clone)]
pub struct Layout {
    genre: Genre,
    lattice: Size,
    theme: Option<Theme>,
    /// For each place, those that have a clue exactly when it has, itself first.
    orbits: Grid<Vec<Pos>>,
    /// The only numbers to show, where the theme has just a few.
    numbers: Option<Vec<usize>>,
    /// The places that have clues, where the theme is a drawing.
    drawing: Option<Vec<Pos>>,
}

impl Layout {
    /// A theme with few numbers takes them from `numbers`.
    pub fn new(requirements: &Requirements, numbers: &[usize], rng: &mut impl Rng) -> Self {
        let Requirements { genre, theme, .. } = *requirements;
        let lattice = requirements.lattice();
        Self {
            genre,
            lattice,
            theme,
            orbits: Grid::from_fn(lattice, |at| orbit(requirements, lattice, at)),
            numbers: (theme.and_then(Theme::most_numbers)).map(|count| pick(numbers, count, rng)),
            drawing: theme.and_then(|theme| drawing(theme, genre, lattice, rng)),
        }
    }

    pub fn orbit(&self, at: Pos) -> &[Pos] {
        &self.orbits[at]
    }

    /// The places that must have clues. Where there are any, no others may.
    pub fn drawing(&self) -> &[Pos] {
        self.drawing.as_deref().unwrap_or_default()
    }

    /// All the clues of `answer` that it allows.
    pub fn every_clue(&self, answer: &Board) -> Puzzle {
        let mut puzzle = Puzzle::fully_clued(self.genre, answer);
        for at in self.lattice.positions() {
            if !matches!(puzzle.clue(at), Some(Clue::Number(it)) if self.allows(at, it.into())) {
                (self.orbit(at).iter()).for_each(|&at| puzzle.set_clue(at, None));
            }
        }
        puzzle
    }

    /// One place from each orbit of the puzzle's clues, at random but with the least telling last.
    pub fn in_order_of_removal(&self, puzzle: &Puzzle, rng: &mut impl Rng) -> Vec<Pos> {
        let priority = |&at: &Pos| match puzzle.clue(at) {
            Some(Clue::Number(it)) => self.genre.removal_priority(puzzle.size(), at, it.into()),
            _ => 0,
        };
        let mut places = Vec::from_iter(puzzle.clues().map(|(at, _)| at));
        places.retain(|&at| self.orbit(at).iter().all(|&other| at <= other));
        places.sort_by_cached_key(|&at| {
            let orbit = self.orbit(at);
            2 * orbit.iter().map(priority).sum::<usize>() / orbit.len()
                + rng.random_range(..100usize)
        });
        places
    }

    fn allows(&self, at: Pos, number: usize) -> bool {
        (self.theme).is_none_or(|theme| theme.allows(self.lattice, at, number))
            && self.numbers.as_ref().is_none_or(|it| it.contains(&number))
            && (self.drawing.as_ref()).is_none_or(|it| it.binary_search(&at).is_ok())
    }
}

fn orbit(requirements: &Requirements, lattice: Size, at: Pos) -> Vec<Pos> {
    let (mut orbit, mut done) = (vec![at], 0);
    while let Some(&at) = orbit.get(done) {
        let opposite = Pos::new(lattice.height - 1 - at.row, lattice.width - 1 - at.col);
        let image = requirements.theme.and_then(|it| it.image(lattice, at));
        for next in image
            .into_iter()
            .chain(requirements.symmetric.then_some(opposite))
        {
            if !orbit.contains(&next) {
                orbit.push(next);
            }
        }
        done += 1;
    }
    orbit
}

/// Up to `count` different ones, each as likely as it is frequent.
fn pick(numbers: &[usize], count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut picked = Vec::new();
    for _ in 0..count {
        let others = Vec::from_iter(numbers.iter().filter(|it| !picked.contains(*it)));
        picked.extend(others.choose(rng).copied());
    }
    picked
}

/// One of the theme's drawings that has about as many places as the genre's puzzles have clues.
fn drawing(theme: Theme, genre: Genre, lattice: Size, rng: &mut impl Rng) -> Option<Vec<Pos>> {
    let places = |spacing| {
        let is_drawn = |&at: &Pos| theme.draws(lattice, spacing, at) == Some(true);
        Vec::from_iter(lattice.positions().filter(is_drawn))
    };
    let mut drawings = Vec::from_iter(theme.spacings(lattice).map(places));
    drawings.retain(|places| !places.is_empty());
    drawings.dedup();
    let wanted = genre.clue_percent() * lattice.area() / 100;
    drawings.sort_by_key(|places| places.len().abs_diff(wanted));
    drawings.into_iter().take(2).choose(rng)
}
