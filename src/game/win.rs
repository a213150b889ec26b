//! What there is to say of the solved puzzle on the board.

use bevy::prelude::*;

use super::{Current, Library, Phase};
use crate::play::progress::win::Win;

/// Present while the puzzle on the board is solved.
#[derive(Resource, Deref)]
pub struct Outcome(Win);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.after(Phase::Advance));
}

fn refresh(
    mut commands: Commands,
    current: Option<Res<Current>>,
    library: Res<Library>,
    outcome: Option<Res<Outcome>>,
) {
    match current.filter(|current| current.game().solved) {
        Some(current) if outcome.is_none() || current.is_added() || library.is_changed() => {
            commands.insert_resource(Outcome(Win::of(current.game(), &library)));
        }
        None if outcome.is_some() => commands.remove_resource::<Outcome>(),
        _ => {}
    }
}
