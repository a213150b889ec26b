//! bevy_pkv and redb both panic on a bad file. Called through here, they return an error.

use std::cell::Cell;
use std::error::Error;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

pub type Fallible<T = ()> = Result<T, Box<dyn Error>>;

/// Turns a panic in `work` into an error, and keeps its message off the terminal.
#[cfg_attr(
    target_os = "android",
    expect(clippy::missing_const_for_thread_local, reason = "it is const already")
)]
pub fn guarded<T>(work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
    thread_local!(static GUARDED: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !GUARDED.get() {
                report(panic);
            }
        }));
    });
    GUARDED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(false);
    outcome.unwrap_or_else(|_| Err("the disk may be full or read-only".into()))
}
