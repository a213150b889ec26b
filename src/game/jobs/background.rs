//! Runs an engine [`Job`] without ever stalling a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::Poll;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::tasks::futures::check_ready;
use bevy::tasks::futures_lite::future::yield_now;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use crate::engine::job::Job;
use crate::platform::app::HAS_THREADS;

/// How much of each frame a job gets where it must share the page's thread.
const SLICE: Duration = Duration::from_millis(7);

/// Dropping it cancels the job at its next step.
pub struct Background<T>(Runner<T>);

enum Runner<T> {
    /// `progress` holds the bits of an `f32`.
    Pool {
        task: Task<T>,
        progress: Arc<AtomicU32>,
    },
    /// On the web a task would run as a microtask, and never let the page paint.
    Frames(Box<dyn Job<Output = T>>),
    Finished,
}

impl<T: Send + Sync + 'static> Background<T> {
    pub fn start(mut job: impl Job<Output = T>) -> Self {
        if !HAS_THREADS {
            return Self(Runner::Frames(Box::new(job)));
        }
        let progress = Arc::new(AtomicU32::new(0));
        let reported = Arc::clone(&progress);
        let task = AsyncComputeTaskPool::get().spawn(async move {
            loop {
                if let Poll::Ready(output) = job.step() {
                    return output;
                }
                reported.store(job.progress().unwrap_or(0.0).to_bits(), Ordering::Relaxed);
                yield_now().await;
            }
        });
        Self(Runner::Pool { task, progress })
    }

    /// Call once a frame. Gives the output once.
    pub fn poll(&mut self) -> Option<T> {
        let output = match &mut self.0 {
            Runner::Pool { task, .. } => check_ready(task)?,
            Runner::Frames(job) => {
                let began = Instant::now();
                loop {
                    match job.step() {
                        Poll::Ready(output) => break output,
                        Poll::Pending if began.elapsed() >= SLICE => return None,
                        Poll::Pending => {}
                    }
                }
            }
            Runner::Finished => return None,
        };
        self.0 = Runner::Finished;
        Some(output)
    }

    pub fn progress(&self) -> f32 {
        match &self.0 {
            Runner::Pool { progress, .. } => f32::from_bits(progress.load(Ordering::Relaxed)),
            Runner::Frames(job) => job.progress().unwrap_or(0.0),
            Runner::Finished => 1.0,
        }
    }

    /// Whether the job stands still while the loop sleeps.
    pub fn needs_frames(&self) -> bool {
        matches!(self.0, Runner::Frames(_))
    }
}
