//! The steps that the gallery's scripts are made of.

use bevy::prelude::*;

use super::examples::Example;
use super::staged::{board_after, played, steps};
use crate::engine::Mark;
use crate::engine::grid::boundary;
use crate::engine::hints::Hint;
use crate::engine::puzzle::rules::violations;
use crate::game::{Action, Current, Library, Start};
use crate::platform::saves::Saves;
use crate::play::board::marks::{Line, Marks};
use crate::play::content::levels::Level;
use crate::play::progress::game::Game;
use crate::play::progress::settings::Settings;
use crate::play::session::Command;

/// One step of a script. The game comes to rest before the next.
pub type Beat = Box<dyn FnOnce(&mut World) + Send + Sync>;

pub fn act(action: Action) -> Beat {
    Box::new(|world| _ = world.write_message(action))
}

pub fn play(commands: impl IntoIterator<Item = Command>) -> Beat {
    let actions: Vec<Action> = commands.into_iter().map(Action::Play).collect();
    Box::new(|world| _ = world.write_message_batch(actions))
}

pub fn configure(change: fn(&mut Settings)) -> Beat {
    Box::new(move |world| {
        let mut settings = world.resource::<Library>().settings().clone();
        change(&mut settings);
        world.write_message(Action::Configure(settings));
    })
}

pub fn forget_games(world: &mut World) {
    let settings = world.resource::<Library>().settings().clone();
    world.insert_resource(Library(Saves::in_memory()));
    world.write_message(Action::Configure(settings));
}

pub fn resume(world: &mut World, game: Game) {
    world.write_message(Action::Start(Start::Resume(game.puzzle.clone())));
    world.resource_mut::<Library>().put_game(game);
}

/// Opens a level with the marks that `stage` leaves.
pub fn open(level: &'static Level, stage: impl FnOnce(&mut Game) + Send + Sync + 'static) -> Beat {
    Box::new(move |world| {
        let mut game = played(&level.puzzle, level.tier, 55);
        stage(&mut game);
        resume(world, game);
    })
}

pub fn carry_on_to(game: &mut Game, percent: usize) {
    let steps = steps(&game.puzzle);
    let made = &steps[..steps.len() * percent / 100];
    game.play(Marks::from(board_after(&game.puzzle, made)));
}

/// Makes the one mark that breaks most rules.
pub fn blunder(game: &mut Game) {
    let board = &game.marks.board;
    let with = |cell, mark| {
        let mut marked = board.clone();
        marked[cell] = mark;
        marked
    };
    let blanks = board.cells(Mark::Blank);
    let moves = blanks.flat_map(|cell| [Mark::Open, Mark::Shaded].map(|mark| with(cell, mark)));
    if let Some(worst) = moves.max_by_key(|marked| violations(&game.puzzle, marked).len()) {
        game.play(Marks::from(worst));
    }
}

pub fn redraw_as_fence(game: &mut Game) {
    let mut marks = Marks::start(&game.puzzle);
    for (index, edge) in boundary::edges(&game.marks.board).enumerate() {
        if index % 7 != 6 {
            marks.set_line(edge, Line::Fence);
        }
    }
    game.play(marks);
}

/// Puts the sight meter or the quota on the largest number that is not finished.
pub fn inspect() -> Beat {
    Box::new(|world| {
        let mut current = world.resource_mut::<Current>();
        let numbers = current.game().puzzle.numbers();
        let open = numbers.filter(|&(at, _)| !current.position().finished[at]);
        let largest = open.max_by_key(|&(_, number)| number).map(|(at, _)| at);
        current.pose().inspected = largest;
    })
}

/// Opens an example's game, with its step as the hint.
pub fn hint(Example { game, step }: Example) -> [Beat; 2] {
    [
        Box::new(|world| resume(world, game)),
        Box::new(|world| _ = (world.resource_mut::<Current>()).receive_hint(Hint::Step(step))),
    ]
}
