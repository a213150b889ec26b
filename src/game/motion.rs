//! Tweens, and whether things move at all. Nothing waits on a tween: it only says how to draw.

use bevy::prelude::*;

use super::redraw::ask_for_frame;
use super::{Library, Phase};
use crate::platform::device::Device;
use crate::play::progress::settings::Motion;

#[derive(Component)]
pub struct Tween {
    elapsed: f32,
    seconds: f32,
}

impl Tween {
    pub fn new(seconds: f32) -> Self {
        Self {
            elapsed: 0.0,
            seconds,
        }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        (self.elapsed / self.seconds).min(1.0)
    }

    pub fn finished(seconds: f32) -> Self {
        Self {
            elapsed: seconds,
            seconds,
        }
    }

    /// One that has as far to go as this has come.
    pub fn reversed(&self) -> Self {
        Self {
            elapsed: (self.seconds - self.elapsed).max(0.0),
            ..*self
        }
    }

    pub fn is_done(&self) -> bool {
        self.elapsed >= self.seconds
    }
}

/// Goes when its tween is done.
#[derive(Component, Default)]
pub struct Passing;

/// Its tween moves nothing, and so runs even with reduced motion.
#[derive(Component, Default)]
pub struct Fade;

/// Whether the player or their system asks for no motion.
#[derive(Resource, Default, PartialEq)]
pub struct ReducedMotion(pub bool);

pub(super) fn plugin(app: &mut App) {
    let is_moving = |tweens: Query<&Tween>| tweens.iter().any(|tween| !tween.is_done());
    app.init_resource::<ReducedMotion>()
        .add_systems(PreUpdate, choose_motion.in_set(Phase::Sense))
        .add_systems(Update, advance.after(Phase::Animate))
        .add_systems(Last, ask_for_frame.run_if(is_moving));
}

fn choose_motion(library: Res<Library>, device: Res<Device>, mut reduced: ResMut<ReducedMotion>) {
    reduced.set_if_neq(ReducedMotion(match library.settings().motion {
        Motion::System => device.prefers_reduced_motion(),
        Motion::Full => false,
        Motion::Reduced => true,
    }));
}

fn advance(
    mut commands: Commands,
    mut tweens: Query<(Entity, &mut Tween, Has<Passing>, Has<Fade>)>,
    time: Res<Time<Real>>,
    reduced: Res<ReducedMotion>,
) {
    for (entity, mut tween, passing, is_fade) in &mut tweens {
        if reduced.0 && !is_fade {
            tween.elapsed = tween.seconds;
        } else if !tween.is_changed() && !tween.is_done() {
            tween.elapsed += time.delta_secs();
        }
        if passing && tween.is_done() {
            commands.entity(entity).despawn();
        }
    }
}
