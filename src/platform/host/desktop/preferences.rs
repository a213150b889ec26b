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

#[cfg(target_os = "linux")]
use portal::read;

#[cfg(target_os = "linux")]
mod portal {
    use std::collections::HashMap;

    use ashpd::desktop::settings::{APPEARANCE_NAMESPACE as APPEARANCE, Namespace, Settings};

    use super::Preferences;

    /// Where GNOME said whether to animate, before the portal had a key for it.
    const GNOME: &str = "org.gnome.desktop.interface";

    /// With no bus or no portal, the defaults.
    pub fn read() -> Preferences {
        let ask = async { Settings::new().await?.read_all(&[APPEARANCE, GNOME]).await };
        let answer = bevy::tasks::block_on(ask);
        answer.map_or_else(|_| Preferences::default(), |answer| interpret(&answer))
    }

    fn interpret(answer: &HashMap<String, Namespace>) -> Preferences {
        let value = |namespace: &str, key: &str| answer.get(namespace)?.get(key);
        let is_one = |key| value(APPEARANCE, key).is_some_and(|it| u32::try_from(it) == Ok(1));
        let animates = value(GNOME, "enable-animations").and_then(|it| bool::try_from(it).ok());
        Preferences {
            dark: Some(is_one("color-scheme")),
            reduced_motion: is_one("reduced-motion") || animates == Some(false),
        }
    }

    #[test]
    fn the_portal_s_answer_gives_the_theme_and_the_motion() {
        let read = |appearance: &[(&str, u32)], animates: bool| {
            let appearance = (appearance.iter()).map(|&(key, value)| (key.into(), value.into()));
            let gnome = Namespace::from([("enable-animations".into(), animates.into())]);
            let answer = [
                (APPEARANCE.into(), appearance.collect()),
                (GNOME.into(), gnome),
            ];
            let preferences = interpret(&answer.into());
            (preferences.dark, preferences.reduced_motion)
        };
        let light = [("contrast", 1), ("color-scheme", 2), ("reduced-motion", 0)];
        assert_eq!(read(&light, true), (Some(false), false));
        assert_eq!(read(&[("color-scheme", 1)], false), (Some(true), true));
        assert_eq!(read(&[("reduced-motion", 1)], true), (Some(false), true));
    }
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
fn read() -> Preferences {
    Preferences::default()
}

#[cfg(target_os = "macos")]
fn read() -> Preferences {
    let setting = std::process::Command::new("defaults")
        .args(["read", "com.apple.universalaccess", "reduceMotion"])
        .output();
    Preferences {
        dark: None,
        reduced_motion: setting.is_ok_and(|output| output.stdout.trim_ascii() == b"1"),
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
