//! The alert that asks for a puzzle's title and author.

use std::ptr::NonNull;

use block2::RcBlock;
use objc2::MainThreadOnly;
use objc2_foundation::NSString;
use objc2_ui_kit::{
    UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle, UITextField,
    UIWindow,
};

use super::sheets::present;
use crate::engine::formats::Credits;
use crate::platform::device::DeviceEvent;
use crate::platform::inbox::INBOX;
use crate::text::say;

pub fn show(window: &UIWindow, credits: &Credits) {
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&NSString::from_str(&say!("rename-heading"))),
        None,
        UIAlertControllerStyle::Alert,
        window.mtm(),
    );
    let add_field = |name: String, text: &str| {
        alert.addTextFieldWithConfigurationHandler(None);
        let field = alert.textFields()?.lastObject()?;
        field.setPlaceholder(Some(&NSString::from_str(&name)));
        field.setText(Some(&NSString::from_str(text)));
        Some(field)
    };
    let title = add_field(say!("rename-title"), &credits.title);
    let author = add_field(say!("rename-author"), &credits.author);
    let written = move || {
        let [title, author] = [title.as_deref(), author.as_deref()].map(text_of);
        Some(Credits::new(&title, &author))
    };
    add_button(
        &alert,
        &say!("dialog-cancel"),
        UIAlertActionStyle::Cancel,
        || None,
    );
    add_button(
        &alert,
        &say!("rename-save"),
        UIAlertActionStyle::Default,
        written,
    );
    present(window, &alert);
}

fn text_of(field: Option<&UITextField>) -> String {
    let text = field.and_then(UITextField::text);
    text.map(|text| text.to_string()).unwrap_or_default()
}

fn add_button(
    alert: &UIAlertController,
    name: &str,
    style: UIAlertActionStyle,
    answer: impl Fn() -> Option<Credits> + 'static,
) {
    let post = move |_: NonNull<UIAlertAction>| INBOX.post(DeviceEvent::Credits(answer()));
    let (name, handler) = (NSString::from_str(name), RcBlock::new(post));
    let action = UIAlertAction::actionWithTitle_style_handler(
        Some(&name),
        style,
        Some(&handler),
        alert.mtm(),
    );
    alert.addAction(&action);
}
