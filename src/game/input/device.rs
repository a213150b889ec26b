//! Traffic with the device: the clipboard, the share sheet, files and links.

use bevy::prelude::*;

use crate::engine::formats::link;
use crate::game::state::route::{Dialog, Navigator};
use crate::game::{
    Action, Current, DeviceRequest, Library, Notice, Notices, Phase, Safekeeping, Start,
};
use crate::platform::device::{Device, DeviceEvent};
use crate::platform::saves::Saves;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .add_systems(PreUpdate, receive.in_set(Phase::Input));
}

pub fn send(
    In(request): In<DeviceRequest>,
    device: Res<Device>,
    mut library: ResMut<Library>,
    mut current: Option<ResMut<Current>>,
    mut navigator: Navigator,
    mut notices: ResMut<Notices>,
) {
    navigator.change(|route| _ = route.dialog.take_if(|dialog| *dialog != Dialog::Making));
    match request {
        DeviceRequest::CopyLink => current
            .into_iter()
            .for_each(|current| device.copy_link(&link::write(&current.game().puzzle))),
        DeviceRequest::Share(line) => device.share(line),
        DeviceRequest::Paste => device.request_paste(),
        DeviceRequest::ExportProgress => {
            library.merging(current.as_deref_mut(), Saves::read_all);
            match library.export() {
                Ok(text) => device.export_file("karst-progress.ron", &text),
                Err(error) => notices.post(Notice::NotExported(error)),
            }
        }
        DeviceRequest::ImportProgress => device.request_import(),
        DeviceRequest::Prompt(prompt) => device.prompt(prompt),
    }
}

fn receive(
    device: Res<Device>,
    mut library: ResMut<Library>,
    mut current: Option<ResMut<Current>>,
    mut notices: ResMut<Notices>,
    mut safekeeping: ResMut<Safekeeping>,
    mut actions: MessageWriter<Action>,
) {
    for event in device.take_events() {
        match event {
            DeviceEvent::Puzzle(bytes) => _ = actions.write(Action::Start(Start::Text(bytes))),
            DeviceEvent::History(places) => _ = actions.write(Action::Arrive(places)),
            DeviceEvent::Persistence(persistence) => safekeeping.persistence = Some(persistence),
            DeviceEvent::Notice(sentence) => notices.post(Notice::Device(sentence)),
            DeviceEvent::Progress(bytes) => {
                let outcome = library.merging(current.as_deref_mut(), |saves| saves.import(&bytes));
                notices.post(outcome.map_or_else(Notice::NotImported, Notice::Imported));
            }
        }
    }
}
