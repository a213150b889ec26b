//! Sounds and buzzes.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::{Library, Phase};
use crate::platform::device::{Device, Haptic, SAMPLE_RATE};
use crate::play::session::Cue;
use crate::play::sound;

#[derive(Message, Clone, Copy, Debug)]
pub struct Feedback(pub Cue);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Feedback>()
        .add_systems(Update, give.after(Phase::Animate));
}

fn give(
    mut cues: MessageReader<Feedback>,
    library: Res<Library>,
    device: Res<Device>,
    mut sounds: Local<HashMap<Cue, Vec<f32>>>,
) {
    let settings = library.settings();
    for &Feedback(cue) in cues.read() {
        if settings.sound {
            let synthesise = || sound::synthesise(cue, SAMPLE_RATE);
            device.play(sounds.entry(cue).or_insert_with(synthesise));
        }
        match cue {
            _ if !settings.haptics => {}
            Cue::Marked(_) => device.buzz(Haptic::Tick),
            Cue::LongPress => device.buzz(Haptic::Press),
            Cue::Praise | Cue::Win => device.buzz(Haptic::Success),
            Cue::Undone | Cue::Hint | Cue::Error => {}
        }
    }
}
