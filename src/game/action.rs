//! Everything a player can ask for, and the one place that carries it out.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::notices::Notices;
use super::{Phase, Screen, board, errands, navigation, notes, saving, starting, workshop};
use crate::engine::{Genre, Puzzle, Recipe};
use crate::play::levels::LevelId;
use crate::play::notes::Input;
use crate::play::session::Command;
use crate::play::settings::Settings;

#[derive(Message, Clone, Debug)]
pub enum Action {
    Go(Screen),
    /// Closes whatever is uppermost: a dialog, a hint or the screen.
    Back,
    /// Goes up one screen, whatever is open on this one.
    Leave,
    OpenMenu,
    Start(Start),
    /// Leaves a finished puzzle or lesson page for the one that follows.
    Next,
    Generate(Recipe),
    /// Generates from a given seed.
    GenerateFrom(Recipe, u64),
    Play(Command),
    /// Something done to the figure of the open field note.
    Note(Input),
    Configure(Settings),
    Errand(Errand),
    /// Explains something in a notice.
    Tell(&'static str),
}

/// A way onto the board.
#[derive(Clone, Debug)]
pub enum Start {
    Resume(Puzzle),
    /// By way of the chapter's lesson, the first time.
    Level(LevelId),
    LevelAtOnce(LevelId),
    /// The lesson of a level's chapter, and then the level.
    Lesson(LevelId),
    Daily(Genre, NaiveDate),
    /// A link or a file, as it arrived.
    Text(Vec<u8>),
    /// A link, the path of a file, or a recipe with its seed.
    Argument(String),
}

/// A request to the device.
#[derive(Clone, Copy, Debug)]
pub enum Errand {
    ShareLink,
    Paste,
    ExportProgress,
    ImportProgress,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_systems(PreUpdate, apply.in_set(Phase::Apply));
}

/// Each action runs to its end before the next begins, and may queue more for this same frame.
fn apply(world: &mut World) {
    loop {
        let actions: Vec<Action> = world.resource_mut::<Messages<Action>>().drain().collect();
        if actions.is_empty() {
            return;
        }
        for action in actions {
            match action {
                Action::Go(screen) => run(world, navigation::go, screen),
                Action::Back => run(world, navigation::back, ()),
                Action::Leave => run(world, navigation::leave, ()),
                Action::OpenMenu => run(world, navigation::open_menu, ()),
                Action::Start(start) => run(world, starting::start, start),
                Action::Next => run(world, starting::next, ()),
                Action::Generate(recipe) => run(world, workshop::order, (recipe, None)),
                Action::GenerateFrom(recipe, seed) => {
                    run(world, workshop::order, (recipe, Some(seed)))
                }
                Action::Play(command) => run(world, board::play, command),
                Action::Note(input) => run(world, notes::handle, input),
                Action::Configure(settings) => run(world, saving::configure, settings),
                Action::Errand(errand) => run(world, errands::send, errand),
                Action::Tell(sentence) => world.resource_mut::<Notices>().extend([sentence]),
            }
        }
    }
}

fn run<T: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<In<T>, (), M> + 'static,
    input: T,
) {
    if let Err(error) = world.run_system_cached_with(system, input) {
        error!("an action could not be carried out: {error}");
    }
}
