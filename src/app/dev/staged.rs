//! The gallery's player, who is some way into the game.

use std::sync::LazyLock;
use std::time::Duration;

use chrono::{Days, Local};

use crate::engine::deducer::Step;
use crate::engine::generator::Generator;
use crate::engine::hints::explain::Explain;
use crate::engine::job::Job;
use crate::engine::{Board, Genre, Puzzle, Recipe, Size, Tier};
use crate::platform::saves::Saves;
use crate::play::board::marks::Marks;
use crate::play::content::daily::{FIRST_DAY, Series, daily};
use crate::play::content::levels::{Level, levels};
use crate::play::progress::game::Game;
use crate::play::progress::sources::Sources;

pub fn steps(puzzle: &Puzzle) -> Vec<Step> {
    Explain::new(puzzle.clone(), puzzle.start()).finish().steps
}

pub fn board_after(puzzle: &Puzzle, steps: &[Step]) -> Board {
    let mut board = puzzle.start();
    steps.iter().for_each(|step| step.apply(&mut board));
    board
}

/// A game `percent` of the way through its solving path.
pub fn played(puzzle: &Puzzle, tier: Tier, percent: usize) -> Game {
    let steps = steps(puzzle);
    let board = board_after(puzzle, &steps[..steps.len() * percent / 100]);
    let mut game = Game::new(puzzle.clone(), Some(tier));
    game.elapsed = Duration::from_secs(4 * steps.len() as u64);
    if percent == 100 {
        // An undated win would be one from the first release.
        game.played_at = 1;
        game.win(board);
    } else {
        game.play(Marks::from(board));
    }
    game
}

/// How many levels of a genre the pictured player has solved.
fn solved(genre: Genre) -> usize {
    if genre == Genre::CAVE { 53 } else { 41 }
}

pub fn next_level(genre: Genre) -> &'static Level {
    levels(genre)
        .nth(solved(genre))
        .expect("one level is left unsolved")
}

/// With a time and hints that vary as a person's would.
pub fn won(level: &Level) -> Game {
    let mut game = played(&level.puzzle, level.tier, 100);
    if let Some(record) = &mut game.record {
        record.first.time = record.first.time * (4 + level.number as u32 * 5 % 13) / 8;
        record.first.hints = u32::from(level.number.is_multiple_of(4));
    }
    game
}

/// Today's quick daily, and some days before of each series.
fn dailies() -> impl Iterator<Item = Game> {
    let days = |series: Series| {
        let ago: &[u64] = match series.index() {
            0 => &[0, 1, 2, 3],
            1 => &[1, 2, 3, 4, 6, 9, 10],
            _ => &[1, 3, 4, 7, 9],
        };
        ago.iter().map(move |&ago| (series, ago))
    };
    Series::ALL
        .into_iter()
        .flat_map(days)
        .filter_map(|(series, ago)| {
            let date = Local::now().date_naive() - Days::new(ago);
            let daily = daily(series, date).filter(|_| date >= FIRST_DAY)?;
            let mut game = played(&daily.puzzle, daily.tier, if ago == 4 { 50 } else { 100 });
            (game.record.iter_mut()).for_each(|record| record.days = [date].into());
            game.sources.daily = Some(date);
            Some(game)
        })
}

pub fn saves() -> Saves {
    static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
        let mut games = Vec::from_iter(dailies());
        for genre in Genre::ALL {
            games.extend(levels(genre).take(solved(genre)).map(won));
            let recipe = Recipe::plain(genre, Size::square(8), Tier::Hard);
            for (seed, generated) in [(1, None), (2, Some(recipe))] {
                let sources = Sources {
                    generated,
                    opened: generated.is_none(),
                    ..Sources::default()
                };
                games.extend(Generator::new(recipe, seed).finish().map(|made| Game {
                    sources,
                    ..played(&made.puzzle, made.tier, 50)
                }));
            }
            let level = next_level(genre);
            games.push(Game {
                played_at: 3 - genre.index() as i64,
                ..played(&level.puzzle, level.tier, 55)
            });
        }
        games
    });
    let mut saves = Saves::in_memory();
    GAMES.iter().for_each(|game| saves.put_game(game.clone()));
    saves
}
