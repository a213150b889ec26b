//! Screen readers, through the AccessKit adapter that Bevy gives the window.

use std::thread;
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers};

use crate::platform::device::DeviceEvent;
use crate::platform::inbox::INBOX;
use crate::platform::reader::{Description, ReaderEvent};

const LOOK_INTERVAL: Duration = Duration::from_millis(40);

/// Bevy only queues a reader's requests for the next frame, which may be a second away. So once
/// there is a reader, a thread takes the queue over.
pub fn notice_arrival(
    requested: Res<AccessibilityRequested>,
    mut queues: ResMut<WinitActionRequestHandlers>,
) {
    if !requested.get() {
        return;
    }
    // So that the next to arrive is noticed too.
    requested.set(false);
    INBOX.post(DeviceEvent::Reader(ReaderEvent::Arrived));
    for (_, queue) in queues.drain() {
        thread::spawn(move || {
            while let Ok(requests) = queue.lock().map(|mut it| std::mem::take(&mut it.0)) {
                for request in requests {
                    INBOX.post(DeviceEvent::Reader(ReaderEvent::Asked(request)));
                }
                thread::sleep(LOOK_INTERVAL);
            }
        });
    }
}

pub fn describe(description: &Description) {
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for adapter in adapters.values_mut() {
            adapter.update_if_active(|| description.tree_update());
        }
    });
}
