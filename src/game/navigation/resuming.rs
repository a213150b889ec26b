//! Where the player was and how they had things, so that the next start finds it all the same.

use std::task::Poll;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::engine::formats::link;
use crate::game::state::route::{Navigator, Place, Route};
use crate::game::{Action, Current, Library, Phase, Screen};
use crate::platform::app::IS_DESKTOP;
use crate::play::progress::settings::Settings;

/// Present until the game has gone back to where it was left, or somewhere else.
#[derive(Resource, Default)]
struct Returning;

pub(super) fn plugin(app: &mut App) {
    let try_again = return_to_board.run_if(resource_exists::<Returning>);
    let remember = remember.run_if(not(resource_exists::<Returning>));
    app.init_resource::<Returning>()
        .add_systems(Startup, return_to_board)
        .add_systems(PreUpdate, try_again.after(Phase::Read))
        .add_systems(Last, remember.before(Phase::Save));
}

/// A phone may stop the game at any time in the background; the player should not notice.
fn return_to_board(
    mut commands: Commands,
    library: Res<Library>,
    actions: Res<Messages<Action>>,
    mut navigator: Navigator,
) {
    // An action this early is a puzzle that the game was started with.
    if actions.is_empty() && navigator.places().is_empty() {
        let Poll::Ready(game) = library.game_left_on_board() else {
            return;
        };
        let settings = library.settings();
        let lesson = settings.bookmark.filter(|_| settings.left_in_lesson);
        let puzzle = game.map(|game| game.puzzle.clone());
        let editor = settings
            .left_draft
            .map(|id| [Screen::MyPuzzles, Screen::Editor(id)]);
        let screens = editor.into_iter().flatten().map(Place::Screen);
        let boards = [puzzle.map(Place::Puzzle), lesson.map(Place::Lesson)];
        let places = screens.chain(boards.into_iter().flatten());
        let places = places.filter(|place| place.exists(&library));
        navigator.change(|route| places.for_each(|place| route.go(place)));
    }
    commands.remove_resource::<Returning>();
}

fn remember(
    mut library: ResMut<Library>,
    route: Res<State<Route>>,
    current: Option<Res<Current>>,
    window: Query<&Window, With<PrimaryWindow>>,
) {
    let old = library.settings();
    let window = window.single().ok().filter(|_| IS_DESKTOP);
    let size = window.map(|window| window.size().as_uvec2().to_array());
    let lesson = current.as_ref().and_then(|current| current.lesson());
    let playing = current.as_ref().filter(|it| it.own_game().is_some());
    let is_unsolved = playing.is_none_or(|current| !current.game().solved);
    let puzzle = route.puzzle().filter(|_| is_unsolved);
    let settings = Settings {
        brush: playing.map_or(old.brush, |current| current.tools().brush),
        left_on_board: puzzle.is_some(),
        left_puzzle: puzzle.map(link::key),
        left_draft: route.draft(),
        left_in_lesson: lesson.is_some(),
        bookmark: lesson.map(|lesson| lesson.place).or(old.bookmark),
        window_size: size.filter(|size| !size.contains(&0)).or(old.window_size),
        ..old.clone()
    };
    if settings != *old {
        // No menu shows these fields, so the overview need not be rebuilt.
        library.bypass_change_detection().put_settings(settings);
    }
}
