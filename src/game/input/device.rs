//! Traffic with the device: the clipboard, the share sheet, files and links.

use bevy::prelude::*;

use crate::engine::formats::{link, text};
use crate::game::state::route::{Dialog, Navigator, Route};
use crate::game::{
    Action, Current, DeviceRequest, Library, Notice, Notices, Phase, Safekeeping, Start,
};
use crate::platform::app::IS_DESKTOP;
use crate::platform::device::{Device, DeviceEvent};
use crate::platform::reader::ReaderEvent;
use crate::platform::saves::Saves;

/// Text for the field that is being typed in.
#[derive(Message)]
pub struct Pasted(pub String);

#[derive(Message)]
pub struct FromReader(pub ReaderEvent);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Device>()
        .add_message::<Pasted>()
        .add_message::<FromReader>()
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
    let is_menu = |dialog: &mut Dialog| !matches!(dialog, Dialog::Waiting | Dialog::Rename(_));
    navigator.change(|route| _ = route.dialog.take_if(is_menu));
    match request {
        DeviceRequest::CopyLink => current
            .into_iter()
            .for_each(|current| device.copy_link(&link::write(&current.game().puzzle))),
        DeviceRequest::Share(line) => device.share(line),
        DeviceRequest::Paste => device.request_paste(),
        DeviceRequest::OpenFile => device.request_puzzle_file(),
        DeviceRequest::SaveSheet(name, printed) => {
            if !printed.unanswered.is_empty() {
                notices.post(Notice::PrintedUnanswered);
            }
            device.save_sheet(name, printed.pdf);
        }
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
    route: Res<State<Route>>,
    (mut actions, mut pasted, mut from_reader): (
        MessageWriter<Action>,
        MessageWriter<Pasted>,
        MessageWriter<FromReader>,
    ),
) {
    let renamed = match &route.dialog {
        Some(Dialog::Rename(item)) => Some(item),
        _ => None,
    };
    for event in device.take_events() {
        match event {
            DeviceEvent::Puzzle(bytes) if renamed.is_some() && IS_DESKTOP => {
                pasted.write(Pasted(text::decode(&bytes).into()));
            }
            DeviceEvent::Credits(credits) => {
                let Some(item) = renamed else { continue };
                actions.write_batch(credits.map(|it| Action::Rename(item.clone(), it)));
                actions.write(Action::CloseDialog);
            }
            DeviceEvent::Puzzle(bytes) => _ = actions.write(Action::Start(Start::Text(bytes))),
            DeviceEvent::Reader(event) => _ = from_reader.write(FromReader(event)),
            DeviceEvent::History(places) => _ = actions.write(Action::Arrive(places)),
            DeviceEvent::Persistence(persistence) => safekeeping.persistence = Some(persistence),
            DeviceEvent::Notice(sentence) => notices.post(Notice::Worded(sentence)),
            DeviceEvent::Progress(bytes) => {
                let outcome = library.merging(current.as_deref_mut(), |saves| saves.import(&bytes));
                notices.post(outcome.map_or_else(Notice::NotImported, Notice::Imported));
            }
        }
    }
}
