//! The system's share sheet, document picker and alert.

use std::cell::OnceCell;
use std::env;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, ProtocolObject};
use objc2::{MainThreadOnly, define_class, msg_send};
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

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Importer;

    unsafe impl NSObjectProtocol for Importer {}

    // SAFETY: the signature is the protocol's.
    unsafe impl UIDocumentPickerDelegate for Importer {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, files: &NSArray<NSURL>) {
            if let Some(path) = files.firstObject().and_then(|file| file.path()) {
                match storage::read_progress_file(path.to_string().as_ref()) {
                    Ok(bytes) => INBOX.post(DeviceEvent::Progress(bytes)),
                    Err(error) => INBOX.notice(as_sentence(error)),
                }
            }
        }
    }
);

#[derive(Default)]
pub struct Sheets {
    /// A picker does not keep its delegate alive.
    importer: OnceCell<Retained<Importer>>,
}

impl Sheets {
    pub fn import(&self, window: &UIWindow) {
        let main_thread = window.mtm();
        // SAFETY: `init` is NSObject's, and the type is a constant of the framework.
        let (importer, any_file) = unsafe {
            let new = || msg_send![Importer::alloc(main_thread), init];
            (self.importer.get_or_init(new), UTTypeData)
        };
        let picker = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
            main_thread.alloc(),
            &NSArray::from_slice(&[any_file]),
            true,
        );
        picker.setDelegate(Some(ProtocolObject::from_ref(&**importer)));
        present(window, &picker);
    }
}

pub fn export(window: &UIWindow, name: &str, text: &str) {
    let path = env::temp_dir().join(name);
    match storage::write_progress_file(&path, text) {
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

fn present(window: &UIWindow, sheet: &UIViewController) {
    if let Some(root) = window.rootViewController()
        && root.presentedViewController().is_none()
    {
        root.presentViewController_animated_completion(sheet, true, None);
    }
}
