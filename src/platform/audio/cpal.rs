//! The default output on Android, iOS, macOS and Windows, whose audio needs no extra package.

use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{OutputCallbackInfo, Stream, StreamConfig};

use super::Chunk;

/// Enough for the largest buffer that a phone asks to have filled at once.
const QUEUED_CHUNKS: usize = 8;
const RETRY: Duration = Duration::from_millis(5);
/// A stream that takes nothing for a second has been interrupted or unplugged.
const RETRIES: usize = 200;

pub struct Output {
    chunks: SyncSender<Chunk>,
    rate: u32,
    _stream: Stream,
}

impl Output {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = StreamConfig::from(device.default_output_config().ok()?);
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let (chunks, queue) = sync_channel::<Chunk>(QUEUED_CHUNKS);
        let mut playing = [0.0; _].into_iter();
        let fill = move |buffer: &mut [f32], _: &OutputCallbackInfo| {
            for frame in buffer.chunks_mut(channels) {
                if playing.len() == 0
                    && let Ok(chunk) = queue.try_recv()
                {
                    playing = chunk.into_iter();
                }
                frame.fill(playing.next().unwrap_or(0.0));
            }
        };
        let stream = device.build_output_stream(config, fill, drop, None).ok()?;
        stream.play().ok()?;
        Some(Self {
            chunks,
            rate,
            _stream: stream,
        })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    pub fn write(&mut self, chunk: Chunk) -> bool {
        for _ in 0..RETRIES {
            match self.chunks.try_send(chunk) {
                Err(TrySendError::Full(_)) => thread::sleep(RETRY),
                sent => return sent.is_ok(),
            }
        }
        false
    }
}
