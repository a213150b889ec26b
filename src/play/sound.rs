//! The game's sounds, synthesised: soft struck tones on a pentatonic scale, so that none clash.

use std::f32::consts::TAU;

use super::session::Cue;
use crate::engine::Mark;

/// Full scale is 1; the sounds are meant to sit under whatever else is playing.
const LOUDNESS: f32 = 0.11;
const ATTACK_SECONDS: f32 = 0.004;

/// Pitches in semitones above the A at 440 Hz, the seconds between them, and how long each lasts.
fn tune(cue: Cue) -> (&'static [i8], f32, f32) {
    match cue {
        Cue::Marked(Mark::Shaded) => (&[-9], 0.0, 0.09),
        Cue::Marked(Mark::Open) => (&[3], 0.0, 0.12),
        Cue::Marked(Mark::Blank) | Cue::LongPress => (&[-14], 0.0, 0.07),
        Cue::Undone => (&[-2, -5], 0.04, 0.07),
        Cue::Hint => (&[7, 12], 0.08, 0.3),
        Cue::Error => (&[-12, -14], 0.1, 0.2),
        Cue::Praise => (&[3, 10], 0.09, 0.45),
        Cue::Win => (&[3, 7, 10, 15, 19], 0.1, 0.9),
    }
}

/// One sample of a tone that lasts for `seconds` and was struck `age` seconds ago.
fn tone(pitch: i8, seconds: f32, age: f32) -> f32 {
    if !(0.0..seconds).contains(&age) {
        return 0.0;
    }
    let phase = TAU * 440.0 * (f32::from(pitch) / 12.0).exp2() * age;
    let left = 1.0 - age / seconds;
    // An overtone two octaves up that dies first is what makes a bar sound wooden.
    let wave = phase.sin() + 0.25 * left.powi(6) * (4.0 * phase).sin();
    wave * (age / ATTACK_SECONDS).min(1.0) * left.powi(3)
}

/// Mono samples at `rate` a second.
pub fn synthesise(cue: Cue, rate: u32) -> Vec<f32> {
    let (pitches, gap, seconds) = tune(cue);
    let start = |place: usize| place as f32 * gap;
    let sample = |index: u32| {
        let time = index as f32 / rate as f32;
        let sound = |(place, &pitch)| tone(pitch, seconds, time - start(place));
        LOUDNESS * pitches.iter().enumerate().map(sound).sum::<f32>()
    };
    let length = (start(pitches.len() - 1) + seconds) * rate as f32;
    (0..length as u32).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_quiet_and_begin_and_end_without_a_click() {
        use Cue::{Error, Hint, Marked, Praise, Undone, Win};
        for cue in [Marked(Mark::Shaded), Undone, Hint, Error, Praise, Win] {
            let samples = synthesise(cue, 44_100);
            let peak = samples.iter().map(|it| it.abs()).fold(0.0, f32::max);
            assert!((0.05..0.3).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
