//! Long work cut into short steps.

use std::task::Poll;

/// Work that can pause between steps, so that it can be cancelled, and can share the web's only
/// thread with the page. A step takes a few milliseconds at most, and the number of steps is
/// bounded; no job reads the clock, so a result never depends on the machine's speed.
pub trait Job: Send + Sync + 'static {
    type Output: Send + Sync + 'static;

    /// Not to be called again once it is ready.
    fn step(&mut self) -> Poll<Self::Output>;

    /// The share of the work done, where the job can tell.
    fn progress(&self) -> Option<f32> {
        None
    }

    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        until_ready(|| self.step())
    }
}

/// Takes one step after another, without a pause.
pub fn until_ready<T>(mut step: impl FnMut() -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(output) = step() {
            return output;
        }
    }
}
