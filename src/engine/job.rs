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

    /// The same work, with `convert` applied to its output.
    fn map<T, F: Fn(Self::Output) -> T>(self, convert: F) -> Map<Self, F>
    where
        Self: Sized,
    {
        Map(self, convert)
    }

    fn finish(mut self) -> Self::Output
    where
        Self: Sized,
    {
        until_ready(|| self.step())
    }
}

pub struct Map<J, F>(J, F);

impl<J: Job, T, F> Job for Map<J, F>
where
    T: Send + Sync + 'static,
    F: Fn(J::Output) -> T + Send + Sync + 'static,
{
    type Output = T;

    fn step(&mut self) -> Poll<T> {
        self.0.step().map(&self.1)
    }

    fn progress(&self) -> Option<f32> {
        self.0.progress()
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
