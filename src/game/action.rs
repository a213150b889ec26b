//! Everything a player can ask for, and the one place that carries it out.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::input::device;
use super::jobs::{notes, puzzle_maker};
use super::navigation::lessons::{self, LessonAction};
use super::navigation::route::Dialog;
use super::navigation::{self, browser_history, starting};
use super::notices::{Notice, Notices};
use super::{Phase, Screen, board, saving};
use crate::engine::{Genre, Puzzle, Recipe};
use crate::play::content::levels::LevelId;
use crate::play::content::notes::Input;
use crate::play::progress::settings::Settings;
use crate::play::progress::sources::List;
use crate::play::session::Command;

#[derive(Message, Clone, Debug)]
pub enum Action {
    Go(Screen),
    /// Closes whatever is uppermost: a dialog, a hint or the screen.
    Back,
    /// Goes up one screen, whatever is open on this one.
    Leave,
    /// Follows a browser to an entry in its history.
    Arrive(Vec<String>),
    Open(Dialog),
    CloseDialog,
    Start(Start),
    /// Leaves a finished puzzle or lesson page for the one that follows.
    Next,
    Lesson(LessonAction),
    Remove(List, Puzzle),
    Generate(Recipe),
    /// Generates from a given seed.
    GenerateFrom(Recipe, u64),
    Play(Command),
    /// Something done to the figure of the open field note.
    Note(Input),
    Configure(Settings),
    Device(DeviceRequest),
    /// Explains something in a notice.
    Tell(Notice),
    DismissNotice,
}

/// A way onto the board.
#[derive(Clone, Debug)]
pub enum Start {
    Resume(Puzzle),
    /// By way of any lesson that is due.
    Level(LevelId),
    LevelAtOnce(LevelId),
    Daily(Genre, NaiveDate),
    /// A link or a file, as it arrived.
    Text(Vec<u8>),
    /// A link, the path of a file, or a recipe with its seed.
    Argument(String),
}

/// A request to the device.
#[derive(Clone, Copy, Debug)]
pub enum DeviceRequest {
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
    run(world, board::follow_route, ());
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
                Action::Arrive(places) => run(world, browser_history::arrive, places),
                Action::Open(dialog) => run(world, navigation::open_dialog, dialog),
                Action::CloseDialog => run(world, navigation::close_dialog, ()),
                Action::Start(start) => run(world, starting::start, start),
                Action::Next => run(world, starting::next, ()),
                Action::Lesson(action) => run(world, lessons::handle, action),
                Action::Remove(list, puzzle) => run(world, saving::remove, (list, puzzle)),
                Action::Generate(recipe) => run(world, puzzle_maker::order, (recipe, None)),
                Action::GenerateFrom(recipe, seed) => {
                    run(world, puzzle_maker::order, (recipe, Some(seed)))
                }
                Action::Play(command) => run(world, board::play, command),
                Action::Note(input) => run(world, notes::handle, input),
                Action::Configure(settings) => run(world, saving::configure, settings),
                Action::Device(request) => run(world, device::send, request),
                Action::Tell(sentence) => world.resource_mut::<Notices>().extend([sentence]),
                Action::DismissNotice => world.resource_mut::<Notices>().dismiss(),
            }
            run(world, board::follow_route, ());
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
