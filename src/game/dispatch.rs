//! The one place where an [`Action`] is carried out.

use bevy::prelude::*;

use super::input::device;
use super::jobs::{examples, notes, printing, puzzle_maker};
use super::navigation::{self, browser_history, lessons, my_puzzles, starting};
use super::redraw::ask_for_frame;
use super::{Action, Editing, Library, Notices, Phase, Route, board, editing};
use crate::play::editor::Edit;

pub(super) fn plugin(app: &mut App) {
    let is_waiting = |actions: Res<Messages<Action>>| !actions.is_empty();
    app.add_systems(PreUpdate, apply.in_set(Phase::Apply))
        .add_systems(Last, ask_for_frame.run_if(is_waiting));
}

/// Each action runs to its end before the next begins, and may queue more for this same frame.
fn apply(world: &mut World) {
    follow_route(world);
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
                Action::ToggleScene => run(world, board::win_scene::toggle, ()),
                Action::Review => run(world, navigation::review, ()),
                Action::Practise(genre, it) => run(world, puzzle_maker::order_drills, (genre, it)),
                Action::NewExample(genre, it) => run(world, examples::replace, (genre, it)),
                Action::Lesson(action) => run(world, lessons::handle, action),
                Action::Remove(list, item) => run(world, my_puzzles::remove, (list, item)),
                Action::Rename(item, credits) => run(world, my_puzzles::rename, (item, credits)),
                Action::BeginDraft(genre, size) => {
                    run(world, my_puzzles::begin_draft, (genre, size))
                }
                Action::OpenEditor(item) => run(world, my_puzzles::edit, item),
                Action::Edit(edit) => run(world, editing::handle, edit),
                Action::SetClues(tier) => run(world, editing::set_clues, tier),
                Action::Print(sheet) => run(world, printing::order, sheet),
                Action::Generate(recipe) => run(world, puzzle_maker::order, (recipe, None)),
                Action::GenerateFrom(recipe, seed) => {
                    run(world, puzzle_maker::order, (recipe, Some(seed)))
                }
                Action::Play(command) if world.contains_resource::<Editing>() => {
                    run(world, editing::handle, Edit::Board(command))
                }
                Action::Play(command) => run(world, board::play, command),
                Action::Note(input) => run(world, notes::handle, input),
                Action::Configure(settings) => {
                    world.resource_mut::<Library>().put_settings(settings)
                }
                Action::Device(request) => run(world, device::send, request),
                Action::Tell(notice) => world.resource_mut::<Notices>().post(notice),
                Action::DismissNotice => world.resource_mut::<Notices>().dismiss(),
            }
            follow_route(world);
        }
    }
}

/// Bevy changes states once a frame, but the next action must find the screen that the last one
/// led to.
fn follow_route(world: &mut World) {
    if !matches!(world.resource::<NextState<Route>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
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
