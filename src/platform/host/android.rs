//! Android. Requests go by JNI to `MainActivity.java`, and answers come back through `Inbox.java`.

#![expect(unsafe_code, reason = "JNI and the library's entry point")]

use std::process::{self, ExitCode};

use accesskit_android::InjectingAdapter;
use android_activity::{AndroidApp, InsetType};
use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowResized};
use jni::errors::{LogErrorAndDefault, Result};
use jni::objects::{JByteArray, JClass, JObject, JString};
use jni::refs::Global;
use jni::strings::JNIStr;
use jni::{Env, EnvUnowned, JavaVM, jni_sig, jni_str};

use super::Host;
use crate::engine::formats::Credits;
use crate::platform::audio::Speaker;
use crate::platform::device::{DeviceEvent, Haptic, Insets, Request, Surroundings};
use crate::platform::inbox::INBOX;
use crate::platform::reader::handlers::ToInbox;

#[unsafe(no_mangle)]
fn android_main(app: AndroidApp) {
    ANDROID_APP.get_or_init(|| app);
    let outcome = crate::play();
    // winit allows one event loop in a process, so this one must not be used for the next launch.
    process::exit(i32::from(outcome != ExitCode::SUCCESS));
}

#[derive(Default)]
pub struct Android {
    speaker: Speaker,
    /// Not accesskit_winit's. Bevy makes one of those on each return from the background, before it
    /// drops the last, and a second on one view aborts the app.
    reader: Option<InjectingAdapter>,
}

impl Host for Android {
    /// The dialog ends the process. Until then Java's thread waits for each event to be taken.
    fn alert(sentence: &str) {
        if let Some(app) = ANDROID_APP.get()
            && send(jni_str!("alert"), sentence).is_some()
        {
            loop {
                app.poll_events(None, |_| {});
            }
        }
    }

    /// The activity's, which the player may have set apart from the system's.
    fn languages() -> Vec<String> {
        Vec::from_iter(ANDROID_APP.get().and_then(|app| app.config().language()))
    }

    fn plugin(app: &mut App) {
        app.add_systems(First, follow_native_size);
    }

    fn surroundings(&mut self, window: &Window) -> Surroundings {
        // Only for TalkBack, so that no other player depends on it.
        if self.reader.is_none() && ask(jni_str!("hasScreenReader")) == Some(true) {
            self.reader = attach_reader();
        }
        let scale = window.scale_factor();
        Surroundings {
            insets: insets(&[InsetType::SystemBars, InsetType::DisplayCutout], scale),
            gesture_insets: insets(&[InsetType::SystemGestures], scale),
            dark: ask(jni_str!("prefersDark")),
            reduced_motion: ask(jni_str!("prefersReducedMotion")).unwrap_or(false),
        }
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Buzz(Haptic::Tick) => tell(jni_str!("buzzTick")),
            Request::Buzz(Haptic::Press) => tell(jni_str!("buzzPress")),
            Request::Buzz(Haptic::Success) => tell(jni_str!("buzzSuccess")),
            Request::KeepAwake(true) => tell(jni_str!("keepAwake")),
            Request::KeepAwake(false) => tell(jni_str!("allowSleep")),
            Request::Leave => tell(jni_str!("leave")),
            Request::Paste => tell(jni_str!("paste")),
            Request::Import => tell(jni_str!("importFile")),
            Request::Language(_) | Request::Prompt(_) | Request::ShowHistory { .. } => {}
            Request::Describe(description) => {
                if let Some(reader) = &mut self.reader {
                    reader.update_if_active(|| description.tree_update());
                }
            }
            Request::Play(samples) => self.speaker.play(samples),
            Request::CopyLink(link) => {
                send(jni_str!("copyLink"), &link);
            }
            Request::Share(line) => {
                send(jni_str!("share"), &line);
            }
            Request::Export { name, text } => save(jni_str!("exportFile"), &name, text.as_bytes()),
            Request::SaveSheet { name, pdf } => save(jni_str!("saveSheet"), &name, &pdf),
            Request::OpenPuzzle => tell(jni_str!("openPuzzle")),
            Request::AskForCredits(credits) => ask_for_credits(&credits),
        }
    }
}

/// The adapter has a version of `jni` of its own, so the view crosses over as a pointer.
fn attach_reader() -> Option<InjectingAdapter> {
    use accesskit_android::jni::{JNIEnv, objects};

    with_activity(|env, activity| {
        let signature = jni_sig!("()Landroid/view/View;");
        let view = env
            .call_method(activity, jni_str!("gameView"), signature, &[])?
            .l()?;
        // SAFETY: both are this thread's, and live until the closure returns.
        let (env, view) = unsafe {
            (
                JNIEnv::from_raw(env.get_raw().cast()),
                objects::JObject::from_raw(view.as_raw().cast()),
            )
        };
        let env = env.ok().filter(|_| !view.is_null());
        Ok(env.map(|mut env| InjectingAdapter::new(&mut env, &view, ToInbox, ToInbox)))
    })?
}

/// winit drops a resize that comes while the game is paused, as under the share sheet.
fn follow_native_size(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut resizes: MessageWriter<WindowResized>,
) {
    let Some(native) = ANDROID_APP.get().and_then(AndroidApp::native_window) else {
        return;
    };
    let (entity, mut window) = window.into_inner();
    // A window that is going away reports an error in place of its size.
    if let Ok(size) = UVec2::try_from(IVec2::new(native.width(), native.height()))
        && size != window.physical_size()
    {
        window.resolution.set_physical_resolution(size.x, size.y);
        resizes.write(WindowResized {
            window: entity,
            width: window.width(),
            height: window.height(),
        });
    }
}

/// On each side, the largest of these kinds of inset.
fn insets(kinds: &[InsetType], scale: f32) -> Insets {
    let pixels = |kind: &InsetType| ANDROID_APP.get()?.window_insets(*kind);
    let grow = |side: f32, pixels: i32| side.max(pixels as f32 / scale);
    let rects = kinds.iter().filter_map(pixels);
    rects.fold(Insets::default(), |all, rect| Insets {
        left: grow(all.left, rect.left),
        top: grow(all.top, rect.top),
        right: grow(all.right, rect.right),
        bottom: grow(all.bottom, rect.bottom),
    })
}

fn tell(method: &JNIStr) {
    with_activity(|env, activity| env.call_method(activity, method, jni_sig!("()V"), &[])?.v());
}

fn send(method: &JNIStr, text: &str) -> Option<()> {
    with_activity(|env, activity| {
        let (text, signature) = (env.new_string(text)?, jni_sig!("(Ljava/lang/String;)V"));
        let arguments = [(&text).into()];
        env.call_method(activity, method, signature, &arguments)?
            .v()
    })
}

fn save(method: &JNIStr, name: &str, bytes: &[u8]) {
    with_activity(|env, activity| {
        let (name, bytes) = (env.new_string(name)?, env.byte_array_from_slice(bytes)?);
        let arguments = [(&name).into(), (&bytes).into()];
        let signature = jni_sig!("(Ljava/lang/String;[B)V");
        env.call_method(activity, method, signature, &arguments)?
            .v()
    });
}

fn ask_for_credits(credits: &Credits) {
    with_activity(|env, activity| {
        let (title, author) = (
            env.new_string(&credits.title)?,
            env.new_string(&credits.author)?,
        );
        let arguments = [(&title).into(), (&author).into()];
        let signature = jni_sig!("(Ljava/lang/String;Ljava/lang/String;)V");
        env.call_method(activity, jni_str!("askForCredits"), signature, &arguments)?
            .v()
    });
}

fn ask(method: &JNIStr) -> Option<bool> {
    with_activity(|env, activity| env.call_method(activity, method, jni_sig!("()Z"), &[])?.z())
}

/// A Java exception is logged and goes no further: no request is worth ending the game for.
fn with_activity<T>(call: impl FnOnce(&mut Env, &JObject) -> Result<T>) -> Option<T> {
    let pointer = ANDROID_APP.get()?.activity_as_ptr().cast();
    let outcome = JavaVM::singleton().and_then(|vm| {
        vm.attach_current_thread(|env| {
            // SAFETY: this is a global reference, which `ANDROID_APP` holds for good.
            let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&pointer)? };
            call(env, &activity)
        })
    });
    outcome.inspect_err(|error| warn!("{error}")).ok()
}

/// Runs the body of a native method, so that no error or panic unwinds into Java.
fn from_java(mut env: EnvUnowned, body: impl FnOnce(&mut Env) -> Result<()>) {
    env.with_env(body).resolve::<LogErrorAndDefault>();
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_karst_Inbox_puzzle(env: EnvUnowned, _: JClass, bytes: JByteArray) {
    from_java(env, |env| {
        INBOX.post(DeviceEvent::Puzzle(env.convert_byte_array(bytes)?));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_karst_Inbox_progress(env: EnvUnowned, _: JClass, bytes: JByteArray) {
    from_java(env, |env| {
        INBOX.post(DeviceEvent::Progress(env.convert_byte_array(bytes)?));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_karst_Inbox_notice(env: EnvUnowned, _: JClass, sentence: JString) {
    from_java(env, |env| {
        INBOX.notice(sentence.try_to_string(env)?);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_karst_Inbox_credits(
    env: EnvUnowned,
    _: JClass,
    title: JString,
    author: JString,
) {
    from_java(env, |env| {
        let credits = Credits::new(&title.try_to_string(env)?, &author.try_to_string(env)?);
        INBOX.post(DeviceEvent::Credits(Some(credits)));
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_app_karst_Inbox_noCredits(_: EnvUnowned, _: JClass) {
    INBOX.post(DeviceEvent::Credits(None));
}
