//! An entity for each misstep that is pointed at, with the tween of its pulse.

use bevy::prelude::*;

use super::animation::OnBoard;
use super::feedback::Feedback;
use crate::game::motion::Tween;
use crate::game::state::route::BoardState;
use crate::game::{Current, Library, Phase};
use crate::play::session::{Cue, Misstep};

const PULSE_SECONDS: f32 = 2.0;

#[derive(Component)]
#[require(OnBoard)]
pub struct ErrorHighlight {
    pub misstep: Misstep,
    /// Its place among the session's missteps, oldest first.
    pub index: usize,
}

pub(super) fn plugin(app: &mut App) {
    let highlight = highlight.run_if(in_state(BoardState::Open));
    app.add_systems(Update, highlight.in_set(Phase::Animate));
}

/// An error goes the moment that it is mended, but appears only once the board has settled.
fn highlight(
    mut commands: Commands,
    current: Res<Current>,
    library: Res<Library>,
    mut highlights: Query<(Entity, &mut ErrorHighlight)>,
    mut feedback: MessageWriter<Feedback>,
) {
    let told = current.told_missteps(library.settings().checking);
    let mut unshown = Vec::from_iter(told.iter().cloned().enumerate());
    for (entity, mut highlight) in &mut highlights {
        let is_same = |(_, misstep): &(usize, Misstep)| misstep.marks == highlight.misstep.marks;
        match unshown.iter().position(is_same) {
            Some(found) => (highlight.index, highlight.misstep) = unshown.remove(found),
            None => commands.entity(entity).despawn(),
        }
    }
    if current.is_settled() && !unshown.is_empty() {
        feedback.write(Feedback(Cue::Error));
        for (index, misstep) in unshown {
            commands.spawn((ErrorHighlight { misstep, index }, Tween::new(PULSE_SECONDS)));
        }
    }
}
