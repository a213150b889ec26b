//! The gallery's player, who is some way into the game.

use std::sync::LazyLock;
use std::time::Duration;

use chrono::{Days, Local};

use crate::engine::explain::Explain;
use crate::engine::job::Job;
use crate::engine::step::Step;
use crate::engine::{Board, Difficulty, Genre, Puzzle, Recipe, Tier};
use crate::platform::saves::Saves;
use crate::play::daily::daily;
use crate::play::game::{Game, Origin};
use crate::play::levels::{Level, levels};
use crate::play::marks::Marks;

pub fn steps(puzzle: &Puzzle) -> Vec<Step> {
    Explain::new(puzzle.clone(), puzzle.start()).finish().steps
}

pub fn board_after(puzzle: &Puzzle, steps: &[Step]) -> Board {
    let mut board = puzzle.start();
    steps.iter().for_each(|step| step.apply(&mut board));
    board
}

/// A game `percent` of the way through its solving path.
pub fn played(puzzle: &Puzzle, origin: Origin, tier: Tier, percent: usize) -> Game {
    let steps = steps(puzzle);
    let board = board_after(puzzle, &steps[..steps.len() * percent / 100]);
    let mut game = Game::new(puzzle.clone(), origin, Some(tier));
    game.elapsed = Duration::from_secs(4 * steps.len() as u64);
    if percent == 100 {
        game.win(board);
    } else {
        game.play(Marks::from(board));
    }
    game
}

/// How many levels of a genre the pictured player has solved.
fn solved(genre: Genre) -> usize {
    if genre == Genre::Cave { 53 } else { 41 }
}

pub fn next_level(genre: Genre) -> &'static Level {
    levels(genre)
        .nth(solved(genre))
        .expect("one level is left unsolved")
}

pub fn saves() -> Saves {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let mut games = Vec::new();
        for genre in Genre::ALL {
            games.extend(
                levels(genre)
                    .take(solved(genre))
                    .map(|level| played(&level.puzzle, Origin::Level, level.tier, 100)),
            );
            for ago in [1, 2, 3, 4, 6, 9, 10, 14, 15] {
                let date = Local::now().date_naive() - Days::new(ago);
                let Some(daily) = daily(genre, date) else {
                    continue;
                };
                let recipe = Recipe {
                    genre,
                    size: daily.puzzle.size(),
                    difficulty: Difficulty::Tier(daily.tier),
                    symmetric: false,
                };
                let (origin, percent) = match ago {
                    14 => (Origin::Opened, 60),
                    15 => (Origin::FreePlay(recipe), 40),
                    _ => (Origin::Daily(date), 100),
                };
                games.push(played(&daily.puzzle, origin, daily.tier, percent));
            }
            let level = next_level(genre);
            games.push(Game {
                played_at: 2 - genre as i64,
                ..played(&level.puzzle, Origin::Level, level.tier, 55)
            });
        }
        games
    });
    let mut saves = Saves::in_memory();
    GAMES.iter().for_each(|game| saves.put_game(game.clone()));
    saves
}
