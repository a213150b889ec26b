//! The disk's errors in a player's words.

use std::error::Error;
use std::io;

use crate::platform::storage::Trouble;

/// The innermost cause is the one that a player can act on.
pub fn explain(error: &(dyn Error + 'static)) -> Trouble {
    if let Some(source) = error.source() {
        return explain(source);
    }
    // redb passes on the system's errors only as text.
    let text = error.to_string();
    let code = text
        .rsplit_once("(os error ")
        .and_then(|(_, code)| code.strip_suffix(')')?.parse().ok());
    code.map_or(Trouble::Unwritable(text.clone()), |code| {
        io::Error::from_raw_os_error(code).into()
    })
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;

        Self::Unwritable(match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => "the disk is full".into(),
            PermissionDenied | ReadOnlyFilesystem => "the save folder is read-only".into(),
            NotADirectory | AlreadyExists => "a file is in the way of the save folder".into(),
            _ => error.to_string(),
        })
    }
}
