//! Whether a won puzzle shows as its scene or as its grid, and the fade between the two.

use bevy::prelude::*;

use super::feedback::Feedback;
use crate::game::motion::{Fade, Tween};
use crate::game::state::route::BoardState;
use crate::game::{Current, Phase, ReducedMotion};
use crate::play::session::{Command, Cue};

const FADE_SECONDS: f32 = 0.35;

/// There is one while the puzzle on the board is solved. Its tween is the latest fade.
#[derive(Component)]
#[require(Fade, DespawnOnExit::<BoardState>(BoardState::Open))]
pub struct WinScene {
    is_shown: bool,
    /// Whether the player has asked for the grid.
    is_declined: bool,
}

impl WinScene {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn opacity(&self, fade: &Tween) -> f32 {
        if self.is_shown {
            fade.share()
        } else {
            1.0 - fade.share()
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let follow = follow_win.in_set(Phase::Animate);
    app.add_systems(Update, follow.run_if(in_state(BoardState::Open)));
}

pub(in crate::game) fn toggle(
    _: In<()>,
    current: Option<ResMut<Current>>,
    mut scenes: Query<&mut WinScene>,
) {
    if let (Some(mut current), Ok(mut scene)) = (current, scenes.single_mut()) {
        scene.is_declined = scene.is_shown;
        current.apply(Command::Fit);
    }
}

fn follow_win(
    mut commands: Commands,
    current: Res<Current>,
    reduced: Res<ReducedMotion>,
    mut cues: MessageReader<Feedback>,
    mut scenes: Query<(Entity, &mut WinScene, &mut Tween)>,
) {
    let is_just_won = cues.read().filter(|cue| cue.0 == Cue::Win).count() > 0;
    match (scenes.single_mut(), current.game().solved) {
        (Ok((_, mut scene, mut fade)), true) => {
            // Zooming in is a way of asking for the grid.
            let is_studied = current.camera().is_zoomed();
            if scene.is_shown == (scene.is_declined || is_studied) {
                scene.is_shown = !scene.is_shown;
                *fade = fade.reversed();
            }
        }
        (Ok((entity, ..)), false) => commands.entity(entity).despawn(),
        (Err(_), true) => {
            // With motion it unfolds instead, in step with the celebration.
            let fade = if is_just_won && reduced.0 {
                Tween::new(FADE_SECONDS)
            } else {
                Tween::finished(FADE_SECONDS)
            };
            let (is_shown, is_declined) = (true, false);
            commands.spawn((
                WinScene {
                    is_shown,
                    is_declined,
                },
                fade,
            ));
        }
        (Err(_), false) => {}
    }
}
