//! What the menus show of the saved games.

use bevy::prelude::*;

use super::{Current, Library, Phase, Screen};
use crate::play::progress::summary::Progress;

/// The player's progress, kept up to date while a menu or a streak is on screen.
#[derive(Resource, Deref)]
pub struct Overview(Progress);

impl FromWorld for Overview {
    fn from_world(world: &mut World) -> Self {
        Self(Progress::of(world.resource::<Library>().games()))
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_on_show = not(in_state(Screen::Board)).or_else(shows_streak);
    let refresh = refresh.run_if(is_on_show.and_then(resource_changed::<Library>));
    app.init_resource::<Overview>()
        .add_systems(Update, refresh.after(Phase::Advance));
}

fn shows_streak(current: Option<Res<Current>>) -> bool {
    current.is_some_and(|current| current.game().solved && current.game().sources.daily.is_some())
}

fn refresh(library: Res<Library>, mut overview: ResMut<Overview>) {
    overview.0 = Progress::of(library.games());
}
