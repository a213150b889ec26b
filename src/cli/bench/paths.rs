//! The shape of the hints' path, summarised for each genre and tier.

use std::fmt;

use serde::Serialize;

use super::timings::percentile;
use crate::cli::{Outcome, Output};
use crate::engine::hints::Pacing;
use crate::engine::{Genre, Puzzle, Tier};

pub const HEADING: &str = "Each figure is a median, then the greatest.\n\
    genre tier   puzzles good  lead-in %  mopping up %  what-ifs  longest";

#[derive(Serialize)]
struct Summary {
    genre: &'static str,
    tier: &'static str,
    puzzles: usize,
    /// How many have no fault.
    good: usize,
    lead_in_percent: [usize; 2],
    mopping_up_percent: [usize; 2],
    what_ifs: [usize; 2],
    longest_what_if: [usize; 2],
}

pub fn report<'a>(puzzles: impl Iterator<Item = &'a Puzzle>, out: &Output) -> Outcome {
    let paths = Vec::from_iter(puzzles.map(|puzzle| (puzzle, Pacing::of_puzzle(puzzle))));
    for genre in Genre::ALL {
        for tier in Tier::ALL.into_iter().filter(|&tier| tier >= Tier::Hard) {
            let mut batch = paths.clone();
            batch.retain(|(puzzle, pacing)| (puzzle.genre(), pacing.tier) == (genre, tier));
            if let Some(summary) = Summary::new(genre, tier, &batch) {
                out.answer(&summary, || &summary)?;
            }
        }
    }
    Ok(())
}

impl Summary {
    fn new(genre: Genre, tier: Tier, batch: &[(&Puzzle, Pacing)]) -> Option<Self> {
        let spread = |figure: fn(&Pacing) -> usize| {
            let mut figures = Vec::from_iter(batch.iter().map(|(_, pacing)| figure(pacing)));
            figures.sort_unstable();
            Some([percentile(&figures, 50)?, percentile(&figures, 100)?])
        };
        let faults = batch.iter().map(|(puzzle, it)| it.fault(puzzle.size()));
        Some(Self {
            genre: genre.id(),
            tier: tier.id(),
            puzzles: batch.len(),
            good: faults.filter(Option::is_none).count(),
            lead_in_percent: spread(|it| (100 * it.lead_in / it.steps).min(100))?,
            mopping_up_percent: spread(|it| 100 * it.mopping_up / it.steps)?,
            what_ifs: spread(|it| it.what_ifs)?,
            longest_what_if: spread(|it| it.longest_what_if)?,
        })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (genre, tier, puzzles, good) = (self.genre, self.tier, self.puzzles, self.good);
        write!(f, "{genre:5} {tier:6} {puzzles:7} {good:4}")?;
        let columns = [
            (self.lead_in_percent, 6),
            (self.mopping_up_percent, 9),
            (self.what_ifs, 5),
            (self.longest_what_if, 4),
        ];
        for ([median, most], width) in columns {
            write!(f, " {median:width$} {most:3}")?;
        }
        Ok(())
    }
}
