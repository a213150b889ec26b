//! A page of new puzzles.

use std::task::{Poll, ready};

use super::{Entry, Options, Printed, Printing};
use crate::engine::Recipe;
use crate::engine::generator::{Generated, Generator, Refusal};
use crate::engine::job::Job;

/// Its puzzles are those of `seed` and the seeds after it.
pub struct FreshSheet {
    recipe: Recipe,
    options: Options,
    seed: u64,
    generator: Generator,
    made: Vec<Entry>,
    printing: Option<Printing>,
}

impl FreshSheet {
    pub fn new(recipe: Recipe, options: Options, seed: u64) -> Self {
        Self {
            recipe,
            options,
            seed,
            generator: Generator::new(recipe, seed),
            made: Vec::new(),
            printing: None,
        }
    }
}

impl Job for FreshSheet {
    type Output = Result<Printed, Refusal>;

    fn step(&mut self) -> Poll<Self::Output> {
        if let Some(printing) = &mut self.printing {
            return printing.step().map(Ok);
        }
        let Generated {
            puzzle,
            answer,
            tier,
        } = ready!(self.generator.step())?;
        self.made.push(Entry {
            puzzle,
            title: String::new(),
            author: String::new(),
            tier: Some(tier),
            answer: Some(answer),
        });
        if self.made.len() == self.options.per_page.count() {
            self.printing = Some(Printing::new(self.made.clone(), self.options));
        } else {
            self.seed = self.seed.wrapping_add(1);
            self.generator = Generator::new(self.recipe, self.seed);
        }
        Poll::Pending
    }

    fn progress(&self) -> Option<f32> {
        let made = self.made.len() as f32 + self.generator.progress().unwrap_or(0.0);
        Some((made / self.options.per_page.count() as f32).min(1.0))
    }
}
