//! What the menus show of the saved games.

use bevy::prelude::*;

use super::{Library, Phase, Screen};
use crate::play::progress::Progress;

/// The player's progress, kept up to date while a menu is on screen.
#[derive(Resource, Deref)]
pub struct Overview(Progress);

impl FromWorld for Overview {
    fn from_world(world: &mut World) -> Self {
        Self(Progress::of(world.resource::<Library>().games()))
    }
}

pub(super) fn plugin(app: &mut App) {
    let in_menus = not(in_state(Screen::Board));
    app.init_resource::<Overview>().add_systems(
        Update,
        refresh
            .after(Phase::Advance)
            .run_if(in_menus.and_then(resource_changed::<Library>)),
    );
}

fn refresh(library: Res<Library>, mut overview: ResMut<Overview>) {
    overview.0 = Progress::of(library.games());
}
