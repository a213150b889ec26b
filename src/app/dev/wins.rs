//! The gallery's wins: each kind of card, and scenes from the smallest to the largest.

use std::time::Duration;

use bevy::prelude::*;
use chrono::Local;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::beats::{Beat, act, configure, forget_games, resume};
use super::scenes::Scene;
use super::staged::played;
use crate::engine::generator::Generator;
use crate::engine::grid::ring::Ring;
use crate::engine::job::Job;
use crate::engine::solver::{Solutions, Solver};
use crate::engine::{Board, Genre, Mark, Puzzle, Recipe, Size, Tier};
use crate::game::{Action, Library};
use crate::play::content::daily::daily;
use crate::play::content::levels::{chapters, levels};
use crate::play::progress::game::Game;
use crate::play::progress::settings::TextSize;

pub fn scenes() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for genre in Genre::ALL {
        let largest_text = || configure(|settings| settings.text_size = TextSize::Largest);
        let ends = |count| {
            chapters(genre)
                .iter()
                .take(count)
                .map(|it| it.levels.len())
                .sum()
        };
        let afresh = |count| vec![Box::new(forget_games), first_levels(genre, count)];
        let of_genre = [
            ("first", afresh(1)),
            ("jump", afresh(2)),
            ("chapter", afresh(ends(5))),
            ("journey", afresh(ends(usize::MAX))),
            ("daily", vec![todays(genre)]),
            ("grid", vec![todays(genre), act(Action::ToggleScene)]),
            ("20x20", vec![generated(genre)]),
            ("64x64", vec![largest(genre)]),
            ("large-text-daily", vec![largest_text(), todays(genre)]),
            (
                "large-text-chapter",
                [largest_text()]
                    .into_iter()
                    .chain(afresh(ends(5)))
                    .collect(),
            ),
        ];
        scenes
            .extend(of_genre.map(|(name, script)| (format!("won-{}-{name}", genre.id()), script)));
    }
    scenes
}

/// Solves them in turn, and opens the last.
fn first_levels(genre: Genre, count: usize) -> Beat {
    Box::new(move |world| {
        for (index, level) in levels(genre).take(count).enumerate() {
            let mut game = Game::new(level.puzzle.clone(), Some(level.tier));
            game.played_at = 1 + index as i64;
            game.elapsed = Duration::from_secs(20 + 3 * index as u64);
            if let Solutions::Unique(answer) = Solver::new(&level.puzzle).finish() {
                game.win(answer);
            }
            if index + 1 == count {
                return resume(world, game);
            }
            world.resource_mut::<Library>().put_game(game);
        }
    })
}

/// By a friend's link.
fn todays(genre: Genre) -> Beat {
    Box::new(move |world| {
        let today = Local::now().date_naive();
        if let Some(daily) = daily(genre, today) {
            let mut game = played(&daily.puzzle, daily.tier, 100);
            game.record
                .iter_mut()
                .for_each(|it| it.days = [today].into());
            game.sources.daily = Some(today);
            game.to_beat = Some(game.elapsed + Duration::from_secs(23));
            resume(world, game);
        }
    })
}

fn generated(genre: Genre) -> Beat {
    Box::new(move |world| {
        let recipe = Recipe::plain(genre, Size::square(20), Tier::Medium);
        if let Ok(made) = Generator::new(recipe, 1).finish() {
            let mut game = played(&made.puzzle, made.tier, 100);
            game.sources.generated = Some(recipe);
            resume(world, game);
        }
    })
}

/// No puzzle is generated at this size, so it has no clues, and an answer grown cell by cell.
fn largest(genre: Genre) -> Beat {
    Box::new(move |world| {
        let (size, mut rng) = (Size::square(64), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut answer = Board::filled(size, Mark::Shaded);
        answer[size.pos(size.area() / 2 + size.width / 2)] = Mark::Open;
        for _ in 0..400 * size.area() {
            let cell = size.pos(rng.random_range(0..size.area()));
            let ring = Ring::round(&answer, cell);
            let beside = size.neighbours(cell).filter(|&it| answer[it] == Mark::Open);
            let is_welcome = beside.count() == 1 || rng.random_ratio(1, 400);
            if is_welcome && ring.changes() == 2 && ring.has_side(Mark::Open) {
                answer[cell] = Mark::Open;
            }
        }
        let mut game = Game::new(Puzzle::without_clues(genre, size), None);
        game.elapsed = Duration::from_secs(7000);
        game.win(answer);
        resume(world, game);
    })
}
