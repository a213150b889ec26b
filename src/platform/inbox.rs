//! Where other threads and the platform's callbacks leave events for the next frame.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use super::device::DeviceEvent;

/// A static, because a phone hands over the link that launched the game before there is a world.
pub static INBOX: Inbox = Inbox {
    events: Mutex::new(Vec::new()),
    wake: OnceLock::new(),
};

#[derive(Default)]
pub struct Inbox {
    events: Mutex<Vec<DeviceEvent>>,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl Inbox {
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    /// Asks the sleeping event loop for a frame.
    pub fn wake(&self) {
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }

    pub fn post(&self, event: DeviceEvent) {
        self.events().push(event);
        self.wake();
    }

    pub fn notice(&self, sentence: impl ToString) {
        self.post(DeviceEvent::Notice(sentence.to_string()));
    }

    pub fn take(&self) -> Vec<DeviceEvent> {
        std::mem::take(&mut self.events())
    }

    fn events(&self) -> MutexGuard<'_, Vec<DeviceEvent>> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;

    #[test]
    fn the_woken_frame_finds_the_event_and_those_from_before_the_loop_began() {
        let inbox = Arc::new(Inbox::default());
        inbox.notice("early");
        let (frames, seen) = mpsc::channel();
        let woken = Arc::clone(&inbox);
        inbox.wake_with(move || frames.send(woken.take()).unwrap());
        inbox.notice("late");
        let expected = ["early", "late"].map(|text| DeviceEvent::Notice(text.into()));
        assert_eq!(seen.try_recv().unwrap(), expected);
        assert_eq!(inbox.take(), []);
    }
}
