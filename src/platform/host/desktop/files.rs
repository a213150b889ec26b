//! Files that are dropped on the window or chosen in a dialog, read and written off the frame.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::device::DeviceEvent;
use crate::platform::inbox::INBOX;
use crate::platform::storage::{self, FileError};
use crate::text::refusals::as_sentence;
use crate::text::say;

/// A dialog that fails to open looks like one that was cancelled, but for being this quick.
const TOO_QUICK_TO_CANCEL: Duration = Duration::from_millis(300);

pub fn open_dropped(mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            thread::spawn(move || post(storage::read_file(&path), DeviceEvent::Puzzle));
        }
    }
}

pub fn import() {
    let dialog = AsyncFileDialog::new().set_title(say!("device-import-title"));
    when_chosen(dialog.pick_file(), |path| {
        post(storage::read_progress_file(path), DeviceEvent::Progress);
    });
}

pub fn open_puzzle() {
    let dialog = AsyncFileDialog::new().set_title(say!("device-open-title"));
    when_chosen(dialog.pick_file(), |path| {
        post(storage::read_file(path), DeviceEvent::Puzzle);
    });
}

pub fn export(name: &str, text: String) {
    let success = |file: String| say!("device-exported", file);
    save(say!("device-export-title"), name, text.into(), success);
}

pub fn save_sheet(name: &str, pdf: Vec<u8>) {
    let success = |file: String| say!("device-sheet-saved", file);
    save(say!("device-sheet-title"), name, pdf, success);
}

fn save(title: String, name: &str, bytes: Vec<u8>, success: fn(String) -> String) {
    let dialog = AsyncFileDialog::new().set_title(title).set_file_name(name);
    when_chosen(dialog.save_file(), move |path| {
        match storage::write_file(path, &bytes) {
            Ok(()) => INBOX.notice(success(storage::shown(path))),
            Err(error) => INBOX.notice(as_sentence(error)),
        }
    });
}

fn post(contents: Result<Vec<u8>, FileError>, event: fn(Vec<u8>) -> DeviceEvent) {
    match contents {
        Ok(bytes) => INBOX.post(event(bytes)),
        Err(error) => INBOX.notice(as_sentence(error)),
    }
}

fn when_chosen(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    then: impl FnOnce(&Path) + Send + 'static,
) {
    thread::spawn(|| {
        let opened = Instant::now();
        match block_on(choice) {
            Some(file) => then(file.path()),
            None if opened.elapsed() < TOO_QUICK_TO_CANCEL => {
                INBOX.notice(say!("device-no-file-dialog"))
            }
            None => {}
        }
    });
}
