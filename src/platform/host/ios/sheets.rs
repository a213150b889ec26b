//! The system's share sheet, document picker and alert.

use std::env;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, ProtocolObject};
use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSObject, NSObjectProtocol, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertController, UIAlertControllerStyle, UIDocumentPickerDelegate,
    UIDocumentPickerViewController, UIPopoverArrowDirection, UIViewController, UIWindow,
};
use objc2_uniform_type_identifiers::UTTypeData;

use crate::platform::device::DeviceEvent;
use crate::platform::inbox::INBOX;
use crate::platform::storage;
use crate::text::refusals::as_sentence;

/// What a file is picked as.
#[derive(Clone, Copy)]
pub enum Picked {
    Puzzle,
    Progress,
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Picked]
    struct Receiver;

    unsafe impl NSObjectProtocol for Receiver {}

    // SAFETY: the signature is the protocol's.
    unsafe impl UIDocumentPickerDelegate for Receiver {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, files: &NSArray<NSURL>) {
            if let Some(path) = files.firstObject().and_then(|file| file.path()) {
                let path = PathBuf::from(path.to_string());
                let event = match self.ivars() {
                    Picked::Puzzle => storage::read_file(&path).map(DeviceEvent::Puzzle),
                    Picked::Progress => {
                        storage::read_progress_file(&path).map(DeviceEvent::Progress)
                    }
                };
                match event {
                    Ok(event) => INBOX.post(event),
                    Err(error) => INBOX.notice(as_sentence(error)),
                }
            }
        }
    }
);

#[derive(Default)]
pub struct Sheets {
    /// A picker does not keep its delegate alive.
    receiver: Option<Retained<Receiver>>,
}

impl Sheets {
    pub fn pick(&mut self, window: &UIWindow, picked: Picked) {
        let main_thread = window.mtm();
        // SAFETY: `init` is NSObject's, and the type is a constant of the framework.
        let (receiver, any_file) = unsafe {
            let new = Receiver::alloc(main_thread).set_ivars(picked);
            (
                self.receiver.insert(msg_send![super(new), init]),
                UTTypeData,
            )
        };
        let picker = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
            main_thread.alloc(),
            &NSArray::from_slice(&[any_file]),
            true,
        );
        picker.setDelegate(Some(ProtocolObject::from_ref(&**receiver)));
        present(window, &picker);
    }
}

/// For a PDF the share sheet also offers Print.
pub fn share_file(window: &UIWindow, name: &str, bytes: &[u8]) {
    let path = env::temp_dir().join(name);
    match storage::write_file(&path, bytes) {
        Ok(()) => {
            let path = NSString::from_str(&path.to_string_lossy());
            share(window, &NSURL::fileURLWithPath(&path));
        }
        Err(error) => INBOX.notice(as_sentence(error)),
    }
}

pub fn share_text(window: &UIWindow, text: &str) {
    share(window, &NSString::from_str(text));
}

fn share(window: &UIWindow, item: &AnyObject) {
    // SAFETY: the sheet accepts both strings and file addresses.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(
            window.mtm().alloc(),
            &NSArray::from_slice(&[item]),
            None,
        )
    };
    // On an iPad the sheet is a popover, which throws unless it has an anchor.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(window));
        popover.setSourceRect(window.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    present(window, &sheet);
}

/// It has no button, since there is no game left behind it.
pub fn alert(window: &UIWindow, sentence: &str) {
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&NSString::from_str("Karst")),
        Some(&NSString::from_str(sentence)),
        UIAlertControllerStyle::Alert,
        window.mtm(),
    );
    present(window, &alert);
}

pub fn present(window: &UIWindow, sheet: &UIViewController) {
    if let Some(root) = window.rootViewController()
        && root.presentedViewController().is_none()
    {
        root.presentViewController_animated_completion(sheet, true, None);
    }
}
