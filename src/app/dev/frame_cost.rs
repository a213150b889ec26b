//! `karst --bench`: the CPU time of everything in a frame but drawing it.

use bevy::app::AppExit;
use bevy::input::touch::TouchPhase;
use cpu_time::ProcessTime;

use crate::app::headless::{Headless, STEADY};
use crate::engine::formats::link;
use crate::engine::generator::Generator;
use crate::engine::job::Job;
use crate::engine::solver::Solutions;
use crate::engine::{Genre, Mark, Pos, Recipe, Size, Tier};
use crate::game::Current;
use crate::game::board::animation::Celebration;
use crate::platform::device::Device;
use crate::platform::saves::Saves;
use crate::play::board::marks::Marks;
use crate::play::progress::game::Game;

const SIDE: usize = 20;
const FRAMES: u32 = 1000;
const WINS: usize = 9;

pub fn report() -> AppExit {
    println!("CPU ms a frame, all threads, {SIDE}x{SIDE} with all but two rows marked");
    println!("genre  still  painting  winning  slowest");
    for genre in Genre::ALL {
        let Some(mut game) = nearly_solved(genre) else {
            return AppExit::error();
        };
        let still = milliseconds_a_frame(|_| game.frame());
        let painting = milliseconds_a_frame(|frame| {
            // Strokes along the top row, a cell a frame.
            let col = frame as usize % SIDE;
            let phase = match col {
                0 => TouchPhase::Started,
                last if last + 1 == SIDE => TouchPhase::Ended,
                _ => TouchPhase::Moved,
            };
            game.touch(0, phase, game.cell(0, col));
            game.frame();
        });
        let (winning, slowest) = winning(&mut game);
        println!("{genre:<5}  {still:5.2}  {painting:8.2}  {winning:7.2}  {slowest:7.2}");
    }
    super::map_cost::report();
    AppExit::Success
}

/// The mean frame of a win, from the one that judges it to the last of its unfolding, and the
/// slowest frame of the median win.
fn winning(game: &mut Headless) -> (f64, f64) {
    let mut filled = Game::new(game.session().game().puzzle.clone(), Some(Tier::Hard));
    if let Some(Solutions::Unique(answer)) = game.session().solutions() {
        filled.play(Marks::from(answer.clone()));
    }
    let (mut all, mut slowest) = (Vec::new(), Vec::new());
    for _ in 0..WINS {
        game.app
            .world_mut()
            .resource_mut::<Current>()
            .replace_game(filled.clone());
        let mut frames = Vec::new();
        for _ in 0..FRAMES {
            let began = ProcessTime::now();
            game.frame();
            let (time, world) = (began.elapsed(), game.app.world_mut());
            if world.query::<&Celebration>().iter(world).next().is_some() {
                frames.push(time.as_secs_f64() * 1000.0);
            } else if !frames.is_empty() {
                break;
            }
        }
        slowest.push(frames.iter().copied().fold(0.0, f64::max));
        all.extend(frames);
    }
    slowest.sort_by(f64::total_cmp);
    (
        all.iter().sum::<f64>() / all.len() as f64,
        slowest[WINS / 2],
    )
}

fn nearly_solved(genre: Genre) -> Option<Headless> {
    let recipe = Recipe::plain(genre, Size::square(SIDE), Tier::Hard);
    let made = Generator::new(recipe, 1).finish().ok()?;
    let mut board = made.answer;
    for (row, col) in [0, SIDE / 2]
        .into_iter()
        .flat_map(|row| (0..SIDE).map(move |col| (row, col)))
    {
        board[Pos::new(row, col)] = Mark::Blank;
    }
    let (mut saves, link) = (Saves::in_memory(), link::write(&made.puzzle));
    let mut game = Game::new(made.puzzle, Some(made.tier));
    game.play(Marks::from(board));
    saves.put_game(game);
    let mut game = Headless::new(saves, Device::default(), Some(&link));
    game.until(|world| world.resource::<Current>().analysis().is_some());
    game.wait(STEADY);
    Some(game)
}

fn milliseconds_a_frame(frame: impl FnMut(u32)) -> f64 {
    let began = ProcessTime::now();
    (0..FRAMES).for_each(frame);
    began.elapsed().as_secs_f64() * 1000.0 / f64::from(FRAMES)
}
