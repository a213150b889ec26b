//! How far each rung gets on random boards that keep a share of their clues.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::walk::Walk;
use crate::engine::deducer::{Deducer, Outcome, Rung};
use crate::engine::grid::{Mark, Size};
use crate::engine::puzzle::{Genre, Puzzle};

/// The chances that a clue is kept, in per cent, from the highest.
const DENSITIES: [u32; 9] = [100, 90, 80, 70, 60, 50, 40, 30, 20];

/// Two rungs of which neither implies the other.
const RIVALS: [Rung; 2] = [Rung::Linear, Rung::Pair];

/// What one rung, with those below it, has done at one density.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rung: Rung,
    pub density: u32,
    pub finished: usize,
    pub cells_decided: usize,
    /// For `linear` and `pair`, each with `count` alone: the boards that only this one finishes.
    pub beats_rival: Option<usize>,
}

pub struct Survey {
    genre: Genre,
    size: Size,
    rng: Xoshiro256PlusPlus,
    /// For each density, each rung.
    tallies: Vec<Vec<Tally>>,
}

impl Survey {
    pub fn new(genre: Genre, size: Size, seed: u64) -> Self {
        let tally = |density, rung| Tally {
            rung,
            density,
            finished: 0,
            cells_decided: 0,
            beats_rival: RIVALS.contains(&rung).then_some(0),
        };
        let rungs = genre.techniques().rungs().iter();
        let row = |density| rungs.clone().map(|&rung| tally(density, rung)).collect();
        Self {
            genre,
            size,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            tallies: DENSITIES.map(row).into(),
        }
    }

    pub fn by_density(&self) -> &[Vec<Tally>] {
        &self.tallies
    }

    /// Draws a valid board uniformly, and climbs the ladder on it as its clues are rubbed out.
    pub fn add_board(&mut self) {
        let answer = Walk::uniform(self.genre, self.size, self.rng.random()).into_mixed();
        let mut puzzle = Puzzle::fully_clued(self.genre, &answer);
        let draw = |(at, _)| (at, self.rng.random_range(0..100u32));
        let draws: Vec<_> = puzzle.clues().map(draw).collect();
        for (density, tallies) in DENSITIES.into_iter().zip(&mut self.tallies) {
            for &(at, _) in draws.iter().filter(|&&(_, draw)| draw >= density) {
                puzzle.set_clue(at, None);
            }
            let mut deducer = puzzle.deducer();
            deducer.trust(&answer);
            climb(&puzzle, &mut deducer, tallies);
        }
    }
}

fn climb(puzzle: &Puzzle, deducer: &mut Deducer, tallies: &mut [Tally]) {
    let genre = puzzle.genre();
    let mut board = puzzle.start();
    let mut rivals = Vec::new();
    for tally in tallies {
        let outcome = deducer.run(genre.techniques().up_to_rung(tally.rung), &mut board);
        tally.finished += usize::from(outcome == Outcome::Finished);
        tally.cells_decided += puzzle.size().area() - board.count(Mark::Blank);
        if let Some(wins) = &mut tally.beats_rival {
            let [count, own] = [Rung::Count, tally.rung].map(|it| genre.techniques().rung(it));
            rivals.push((deducer.finishes(count | own), wins));
        }
    }
    rivals.retain(|&(finishes, _)| finishes);
    if let [(_, wins)] = &mut rivals[..] {
        **wins += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn survey(genre: Genre, side: usize, boards: usize) -> Vec<Vec<Tally>> {
        let mut survey = Survey::new(genre, Size::square(side), 1);
        (0..boards).for_each(|_| survey.add_board());
        survey.tallies
    }

    #[test]
    fn count_finishes_almost_no_cave_though_it_decides_most_cells() {
        let tallies = survey(Genre::CAVE, 10, 60);
        assert!(tallies.iter().all(|rungs| rungs[0].finished <= 6));
        let [count, _, connect, _] = tallies[0][..] else {
            panic!("Cave has four rungs");
        };
        assert!(count.cells_decided > 60 * 90);
        assert_eq!(connect.finished, 60);
    }

    #[test]
    fn linear_and_pair_seldom_finish_different_boards() {
        let tallies = survey(Genre::CREEK, 5, 300);
        assert_eq!(tallies[0][0].finished, 300);
        let wins = tallies.iter().flatten().filter_map(|it| it.beats_rival);
        assert!(wins.sum::<usize>() <= 3);
    }

    #[test]
    fn a_board_that_only_one_rival_finishes_is_counted_for_it() {
        for (clues, wins) in [
            ("11-1-/--1-1/2-11-/-1--0", [1, 0]),
            ("-1---/--32-/-11--/-1--0", [0, 1]),
        ] {
            let puzzle = Puzzle::from_rows(Genre::CREEK, clues);
            let mut tallies = survey(Genre::CREEK, 4, 0).remove(0);
            climb(&puzzle, &mut puzzle.deducer(), &mut tallies);
            let counted: Vec<_> = tallies.iter().filter_map(|it| it.beats_rival).collect();
            assert_eq!(counted, wins);
        }
    }
}
