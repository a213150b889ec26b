//! Passes what a phone's AccessKit adapter hears to the inbox, which wakes the loop.

use bevy_egui::egui::accesskit::{
    ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate,
};

use super::ReaderEvent;
use crate::platform::device::DeviceEvent;
use crate::platform::inbox::INBOX;

pub struct ToInbox;

impl ActivationHandler for ToInbox {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        INBOX.post(DeviceEvent::Reader(ReaderEvent::Arrived));
        None
    }
}

impl ActionHandler for ToInbox {
    fn do_action(&mut self, request: ActionRequest) {
        INBOX.post(DeviceEvent::Reader(ReaderEvent::Asked(request)));
    }
}

impl DeactivationHandler for ToInbox {
    fn deactivate_accessibility(&mut self) {}
}
