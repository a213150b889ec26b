//! What the menus show of the saved games.

use bevy::prelude::*;

use super::{Current, Library, Phase, Screen};
use crate::play::progress::game::Game;
use crate::play::progress::summary::Progress;

/// The player's progress, kept up to date while a menu or a streak is on screen. It is absent until
/// every game has been read.
#[derive(Resource, Deref)]
pub struct Overview(Progress);

pub(super) fn plugin(app: &mut App) {
    let refresh = refresh.run_if(is_on_show.and_then(resource_changed::<Library>));
    app.add_systems(Update, refresh.after(Phase::Advance));
}

pub(super) fn is_on_show(screen: Res<State<Screen>>, current: Option<Res<Current>>) -> bool {
    let shows_streak = |game: &Game| game.solved && game.sources.daily.is_some();
    match **screen {
        Screen::Board => current.is_some_and(|current| shows_streak(current.game())),
        screen => !matches!(screen, Screen::Editor(_)),
    }
}

fn refresh(mut commands: Commands, library: Res<Library>) {
    if !library.is_reading() {
        commands.insert_resource(Overview(Progress::of(&library)));
    }
}
