//! `karst-cli generate GENRE --size WxH --tier TIER`

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use crate::cli::{Failure, Outcome, Output, picture};
use crate::engine::formats::link;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::{Difficulty, Genre, Recipe, Rung, Size, Tier};
use crate::text::say;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    genre: Genre,
    /// WIDTHxHEIGHT, from 4x4 to 20x20
    #[arg(long, default_value = "10x10")]
    size: Size,
    /// The lowest tier that is to finish the puzzle
    #[arg(long, ignore_case = true, default_value = "medium")]
    tier: Tier,
    /// In place of a tier: thin the clues under the ladder up to this rung
    #[arg(long, value_name = "RUNG", ignore_case = true, conflicts_with = "tier")]
    rules: Option<Rung>,
    /// The first puzzle's seed; each further puzzle adds one [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// How many puzzles to make
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// Lay the clues out so that they look the same after a half turn
    #[arg(long)]
    symmetric: bool,
}

#[derive(Serialize)]
struct Record {
    url: String,
    answer: String,
    tier: &'static str,
    clues: usize,
    seed: u64,
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let tier = Difficulty::Tier(arguments.tier);
    let recipe = Recipe {
        genre: arguments.genre,
        size: arguments.size,
        difficulty: arguments.rules.map_or(tier, Difficulty::Rung),
        symmetric: arguments.symmetric,
        theme: None,
        needs: None,
    };
    let first_seed = arguments.seed.unwrap_or_else(random_seed);
    let bar = out.progress(arguments.count);
    for index in 0..arguments.count {
        let seed = first_seed.wrapping_add(index);
        let made = (Generator::new(recipe, seed).finish()).map_err(Failure::input)?;
        let (puzzle, tier) = (made.puzzle, made.tier);
        let record = Record {
            url: link::write(&puzzle),
            answer: made.answer.to_string(),
            tier: tier.id(),
            clues: puzzle.clues().count(),
            seed,
        };
        out.answer(&record, || {
            let picture = picture::draw(&puzzle, &puzzle.start());
            let (genre, size, clues) = (recipe.genre, recipe.size.to_string(), record.clues);
            // Fluent's numbers are floats, which would round a long seed.
            let seed = seed.to_string();
            let summary = say!("cli-generated", genre, size, tier, clues, seed);
            format!("{picture}\n{summary}\n{}\n", record.url)
        })?;
        bar.inc(1);
    }
    Ok(())
}

/// Short enough to type again.
fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
