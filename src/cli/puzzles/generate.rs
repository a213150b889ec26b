//! `karst-cli generate GENRE --size WxH --tier TIER`

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use crate::cli::{Failure, Outcome, Output, input, picture};
use crate::engine::formats::link;
use crate::engine::generator::{Generated, Generator, Refusal, Theme};
use crate::engine::job::Job;
use crate::engine::{Board, Difficulty, Genre, Recipe, Rung, Size, Tier};
use crate::text::say;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    genre: Genre,
    /// WIDTHxHEIGHT, from 4x4 to 20x20 [default: 10x10]
    #[arg(long)]
    size: Option<Size>,
    /// The lowest tier that is to finish the puzzle [default: medium, or what a wish takes]
    #[arg(long, ignore_case = true)]
    tier: Option<Tier>,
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
    /// What the clues are to have in common
    #[arg(long, ignore_case = true)]
    theme: Option<Theme>,
    /// The id of a technique that the hints' path is to use
    #[arg(long, value_name = "TECHNIQUE")]
    needs: Option<String>,
    /// Set clues for this answer: rows of # and ., joined by /
    #[arg(long, value_name = "BOARD")]
    answer: Option<String>,
}

#[derive(Serialize)]
struct Record {
    url: String,
    answer: String,
    tier: &'static str,
    clues: usize,
    seed: u64,
}

impl Arguments {
    fn answer(&self) -> Outcome<Option<Board>> {
        let answer = self.answer.as_deref().map(input::board).transpose()?;
        match (answer.as_ref().map(Board::size), self.size) {
            (Some(found), Some(expected)) if found != expected => {
                Err(Failure::Input(say!("refusal-board-size", found, expected)))
            }
            _ => Ok(answer),
        }
    }

    /// The recipes to try in turn. With no difficulty named, a wish may raise the tier.
    fn recipes(&self) -> Outcome<Vec<Recipe>> {
        let needs = self
            .needs
            .as_deref()
            .map(|id| input::technique(self.genre, id));
        let needs = needs.transpose()?;
        let recipe = |difficulty| Recipe {
            genre: self.genre,
            size: self.size.unwrap_or(Size::square(10)),
            difficulty,
            symmetric: self.symmetric,
            theme: self.theme,
            needs,
        };
        let named = (self.rules.map(Difficulty::Rung)).or(self.tier.map(Difficulty::Tier));
        let from_medium = Tier::ALL.into_iter().filter(|&tier| tier >= Tier::Medium);
        Ok(match named {
            Some(difficulty) => vec![recipe(difficulty)],
            None => from_medium.map(Difficulty::Tier).map(recipe).collect(),
        })
    }
}

/// From the first of `recipes` that gives a puzzle.
fn generate(recipes: &[Recipe], answer: Option<&Board>, seed: u64) -> Result<Generated, Refusal> {
    let generator = match answer {
        Some(answer) => Generator::for_answer(recipes[0], answer.clone(), seed),
        None => Generator::new(recipes[0], seed),
    };
    match generator.finish() {
        Err(refusal) if refusal.depends_on_tier() && recipes.len() > 1 => {
            generate(&recipes[1..], answer, seed)
        }
        outcome => outcome,
    }
}

pub fn run(arguments: Arguments, out: &mut Output) -> Outcome {
    let (recipes, answer) = (arguments.recipes()?, arguments.answer()?);
    let first_seed = arguments.seed.unwrap_or_else(random_seed);
    let bar = out.progress(arguments.count);
    for index in 0..arguments.count {
        let seed = first_seed.wrapping_add(index);
        let made = generate(&recipes, answer.as_ref(), seed).map_err(Failure::input)?;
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
            let (genre, size, clues) = (puzzle.genre(), puzzle.size(), record.clues);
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
pub(super) fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
