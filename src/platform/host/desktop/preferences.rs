//! The desktop's settings that winit does not report: reduced motion, and on Linux the theme.

use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::platform::inbox::INBOX;

/// How long the first frame waits, so that a dark desktop sees no flash of the light theme.
const FIRST_ANSWER: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preferences {
    pub dark: Option<bool>,
    pub reduced_motion: bool,
}

/// Asks again whenever the window regains the focus, as it must after a visit to the settings.
pub struct Watcher {
    preferences: Preferences,
    answer: Receiver<Preferences>,
    focused: bool,
}

impl Default for Watcher {
    fn default() -> Self {
        let answer = ask();
        Self {
            preferences: answer.recv_timeout(FIRST_ANSWER).unwrap_or_default(),
            answer,
            focused: true,
        }
    }
}

impl Watcher {
    pub fn current(&mut self, focused: bool) -> Preferences {
        if let Ok(preferences) = self.answer.try_recv() {
            self.preferences = preferences;
        }
        if focused && !self.focused {
            self.answer = ask();
        }
        self.focused = focused;
        self.preferences
    }
}

fn ask() -> Receiver<Preferences> {
    let (sender, answer) = channel();
    thread::spawn(move || {
        if sender.send(read()).is_ok() {
            INBOX.wake();
        }
    });
    answer
}

/// What a program prints, if it is there and succeeds.
#[cfg(not(windows))]
fn output(command_line: &str) -> Option<String> {
    let mut words = command_line.split_whitespace();
    let mut command = std::process::Command::new(words.next()?);
    let output = command.args(words).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    output.status.success().then_some(text)
}

#[cfg(not(any(windows, target_os = "macos")))]
fn read() -> Preferences {
    // With no bus to talk to, gdbus would start one.
    if std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_none() {
        return Preferences::default();
    }
    let settings = output(
        "gdbus call --session --timeout 2 --dest org.freedesktop.portal.Desktop \
         --object-path /org/freedesktop/portal/desktop \
         --method org.freedesktop.portal.Settings.ReadAll \
         ['org.freedesktop.appearance','org.gnome.desktop.interface']",
    );
    from_portal(&settings.unwrap_or_default())
}

/// Reads the settings portal's answer, as gdbus prints it.
#[cfg(not(any(windows, target_os = "macos")))]
fn from_portal(settings: &str) -> Preferences {
    let has = |key: &str, value: &str| settings.contains(&format!("'{key}': <{value}>"));
    Preferences {
        dark: (!settings.is_empty()).then(|| has("color-scheme", "uint32 1")),
        reduced_motion: has("reduced-motion", "uint32 1") || has("enable-animations", "false"),
    }
}

#[cfg(target_os = "macos")]
fn read() -> Preferences {
    let setting = output("defaults read com.apple.universalaccess reduceMotion");
    Preferences {
        dark: None,
        reduced_motion: setting.is_some_and(|value| value.trim() == "1"),
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "one call to user32")]
fn read() -> Preferences {
    const SPI_GETCLIENTAREAANIMATION: u32 = 0x1042;
    #[link(name = "user32")]
    unsafe extern "system" {
        fn SystemParametersInfoW(action: u32, parameter: u32, value: *mut i32, flags: u32) -> i32;
    }
    let mut animated = 1;
    // SAFETY: this action writes one BOOL through the pointer.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &raw mut animated, 0) };
    Preferences {
        dark: None,
        reduced_motion: animated == 0,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_portal_s_answer_gives_the_theme_and_the_motion() {
        let read = |text| {
            let preferences = from_portal(text);
            (preferences.dark, preferences.reduced_motion)
        };
        let dark_and_still = "({'org.freedesktop.appearance': {'color-scheme': <uint32 1>}, \
            'org.gnome.desktop.interface': {'enable-animations': <false>}},)";
        let light = "({'org.freedesktop.appearance': \
            {'contrast': <uint32 1>, 'color-scheme': <uint32 2>, 'reduced-motion': <uint32 0>}},)";
        assert_eq!(read(dark_and_still), (Some(true), true));
        assert_eq!(read(light), (Some(false), false));
        assert_eq!(read(""), (None, false));
    }
}
