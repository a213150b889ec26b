//! The game's sounds, synthesised: soft struck tones on a pentatonic scale, so that none clash.

use std::f32::consts::TAU;

use super::session::Cue;
use crate::engine::Mark;

/// Full scale is 1; the sounds are meant to sit under whatever else is playing.
const LOUDNESS: f32 = 0.11;
const ATTACK_SECONDS: f32 = 0.004;

struct Note {
    /// Semitones above the A at 440 Hz.
    pitch: i8,
    start: f32,
    seconds: f32,
}

fn notes(cue: Cue) -> Vec<Note> {
    let (pitches, gap, seconds): (&[i8], f32, f32) = match cue {
        Cue::Marked(Mark::Shaded) => (&[-9], 0.0, 0.09),
        Cue::Marked(Mark::Open) => (&[3], 0.0, 0.12),
        Cue::Marked(Mark::Blank) | Cue::LongPress => (&[-14], 0.0, 0.07),
        Cue::Undone => (&[-2, -5], 0.04, 0.07),
        Cue::Hint => (&[7, 12], 0.08, 0.3),
        Cue::Error => (&[-12, -14], 0.1, 0.2),
        Cue::Praise => (&[3, 10], 0.09, 0.45),
        Cue::Win => (&[3, 7, 10, 15, 19], 0.1, 0.9),
    };
    let starts = (0u8..).map(|index| f32::from(index) * gap);
    pitches
        .iter()
        .zip(starts)
        .map(|(&pitch, start)| Note {
            pitch,
            start,
            seconds,
        })
        .collect()
}

impl Note {
    fn sample(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let phase = TAU * 440.0 * (f32::from(self.pitch) / 12.0).exp2() * age;
        let left = 1.0 - age / self.seconds;
        // An overtone two octaves up that dies first is what makes a bar sound wooden.
        let tone = phase.sin() + 0.25 * left.powi(6) * (4.0 * phase).sin();
        tone * (age / ATTACK_SECONDS).min(1.0) * left.powi(3)
    }
}

/// Mono samples at `rate` a second.
pub fn synthesise(cue: Cue, rate: u32) -> Vec<f32> {
    let notes = notes(cue);
    let seconds = notes
        .iter()
        .map(|note| note.start + note.seconds)
        .fold(0.0, f32::max);
    (0..(seconds * rate as f32) as u32)
        .map(|index| {
            LOUDNESS
                * notes
                    .iter()
                    .map(|note| note.sample(index as f32 / rate as f32))
                    .sum::<f32>()
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_quiet_and_begin_and_end_without_a_click() {
        for cue in [
            Cue::Marked(Mark::Shaded),
            Cue::Undone,
            Cue::Hint,
            Cue::Error,
            Cue::Praise,
            Cue::Win,
        ] {
            let samples = synthesise(cue, 44_100);
            let peak = samples
                .iter()
                .fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.3).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
