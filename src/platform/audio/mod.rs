//! Plays short sounds. The output is open only while there is something to hear, so that a quiet
//! game costs no battery, and a device that comes or goes is noticed at the next sound.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod output;

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use self::output::Output;
use super::device::SAMPLE_RATE;

/// About 10 ms of sound.
type Chunk = [f32; 512];
/// Silent chunks before the output closes: enough to span the gap between two taps.
const LINGER: usize = 150;

/// The near end of the audio thread, which starts with the first sound.
#[derive(Default)]
pub struct Speaker(Option<Sender<Vec<f32>>>);

impl Speaker {
    pub fn play(&mut self, sound: Vec<f32>) {
        let sounds = self.0.get_or_insert_with(|| {
            let (sender, sounds) = channel();
            thread::spawn(move || serve(&sounds));
            sender
        });
        // If the audio thread has died, the game goes on in silence.
        let _ = sounds.send(sound);
    }
}

fn serve(sounds: &Receiver<Vec<f32>>) {
    for first in sounds {
        if let Some(mut output) = Output::open() {
            play_until_quiet(&first, sounds, output.rate(), |chunk| output.write(chunk));
        }
    }
}

/// `write` blocks until the output has room, and returns whether the output still works.
fn play_until_quiet(
    first: &[f32],
    later: &Receiver<Vec<f32>>,
    rate: u32,
    mut write: impl FnMut(Chunk) -> bool,
) {
    let mut mix = VecDeque::from_iter(resampled(first, rate));
    let mut silent = 0;
    while silent < LINGER {
        for sound in later.try_iter() {
            for (index, sample) in resampled(&sound, rate).enumerate() {
                match mix.get_mut(index) {
                    Some(playing) => *playing += sample,
                    None => mix.push_back(sample),
                }
            }
        }
        silent = if mix.is_empty() { silent + 1 } else { 0 };
        let chunk = std::array::from_fn(|_| mix.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        if !write(chunk) {
            return;
        }
    }
}

/// The sound at another rate, by linear interpolation.
fn resampled(sound: &[f32], rate: u32) -> impl Iterator<Item = f32> {
    let step = f64::from(SAMPLE_RATE) / f64::from(rate.max(1));
    (0u32..).map_while(move |index| {
        let position = f64::from(index) * step;
        let here = *sound.get(position as usize)?;
        let next = sound.get(position as usize + 1).unwrap_or(&here);
        Some(here + (next - here) * position.fract() as f32)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(first: &[f32], second: &[f32], rate: u32) -> Vec<f32> {
        let (sender, later) = channel();
        sender.send(second.to_vec()).unwrap();
        let mut heard = Vec::new();
        play_until_quiet(first, &later, rate, |chunk| {
            heard.extend(chunk);
            true
        });
        heard
    }

    #[test]
    fn sounds_that_overlap_add_up_without_passing_full_scale() {
        let heard = heard(&[0.25, 0.75], &[0.25, 0.75, -0.5], SAMPLE_RATE);
        assert_eq!(heard[..4], [0.5, 1.0, -0.5, 0.0]);
    }

    #[test]
    fn a_faster_output_gets_the_samples_in_between() {
        let heard = heard(&[0.0, 1.0], &[], 2 * SAMPLE_RATE);
        assert_eq!(heard[..5], [0.0, 0.5, 1.0, 1.0, 0.0]);
    }

    #[test]
    fn the_output_is_let_go_within_two_seconds_of_the_last_sound() {
        let heard = heard(&[1.0], &[], SAMPLE_RATE);
        assert!(heard.len() < 2 * SAMPLE_RATE as usize);
    }
}
