//! Traffic with the device: the clipboard, the share sheet, files and links.

use bevy::prelude::*;

use super::notices::Notices;
use super::trail::Trail;
use super::{Action, Current, Errand, Library, Phase, Start};
use crate::engine::link;
use crate::platform::device::{Device, DeviceEvent};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .add_systems(PreUpdate, receive.in_set(Phase::Input));
}

pub(super) fn send(
    In(errand): In<Errand>,
    device: Res<Device>,
    library: Res<Library>,
    current: Option<Res<Current>>,
    mut trail: ResMut<Trail>,
) {
    trail.dialog = None;
    match errand {
        Errand::ShareLink => current
            .into_iter()
            .for_each(|current| device.share_link(&link::write(&current.game.puzzle))),
        Errand::Paste => device.request_paste(),
        Errand::ExportProgress => match library.export() {
            Ok(text) => device.export_file("karst-progress.ron", &text),
            Err(error) => device.deliver(DeviceEvent::Notice(error.to_string())),
        },
        Errand::ImportProgress => device.request_import(),
    }
}

fn receive(
    device: Res<Device>,
    mut library: ResMut<Library>,
    mut current: Option<ResMut<Current>>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    for event in device.take_events() {
        match event {
            DeviceEvent::Puzzle(bytes) => _ = actions.write(Action::Start(Start::Text(bytes))),
            DeviceEvent::History(places) => _ = actions.write(Action::Arrive(places)),
            DeviceEvent::Notice(sentence) => notices.extend([sentence]),
            DeviceEvent::Progress(bytes) => {
                let outcome = library.merging(current.as_deref_mut(), |saves| saves.import(&bytes));
                notices.extend([match outcome {
                    Ok(tally) => tally.to_string(),
                    Err(error) => error.to_string(),
                }]);
            }
        }
    }
}
