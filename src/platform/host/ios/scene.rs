//! The scene life cycle, which the iOS 27 SDK demands and winit 0.30 knows nothing of.

use objc2::rc::Retained;
use objc2::{ClassType, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSObject, NSObjectProtocol, NSSet};
use objc2_ui_kit::{
    UIApplication, UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions,
    UISceneDelegate, UISceneSession, UIWindow, UIWindowScene, UIWindowSceneDelegate,
};

use crate::platform::device::DeviceEvent;
use crate::platform::inbox::INBOX;

define_class!(
    // SAFETY: UIResponder asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(UIResponder, NSObject))]
    #[thread_kind = MainThreadOnly]
    // Info.plist names this class.
    #[name = "KarstSceneDelegate"]
    struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn connect(&self, _: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            // Declared non-null, yet nil on a launch with no link.
            // SAFETY: the selector and its type are those of `URLContexts`.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> =
                unsafe { msg_send![options, URLContexts] };
            if let Some(links) = links {
                open(&links);
            }
            INBOX.wake();
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open_links(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            open(links);
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// UIKit looks the delegate up by name, so it must exist before the event loop starts.
pub fn register_delegate() {
    SceneDelegate::class();
}

/// Puts the window in the scene, whichever came first. Outside one it is never drawn.
pub fn show(window: &UIWindow) {
    let scenes = UIApplication::sharedApplication(window.mtm()).connectedScenes();
    let scene = scenes
        .iter()
        .find_map(|scene| scene.downcast::<UIWindowScene>().ok());
    if let Some(scene) = scene.filter(|scene| window.windowScene().as_ref() != Some(scene)) {
        window.setWindowScene(Some(&scene));
        window.makeKeyAndVisible();
    }
}

/// Links have the form `karst://open?cave/5/5/...`, which reads like any other host's.
fn open(links: &NSSet<UIOpenURLContext>) {
    for link in links.iter().filter_map(|link| link.URL().absoluteString()) {
        INBOX.post(DeviceEvent::Puzzle(link.to_string().into_bytes()));
    }
}
