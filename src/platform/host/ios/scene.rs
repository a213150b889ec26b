//! The scene life cycle, which the iOS 27 SDK demands and winit 0.30 knows nothing of.

use objc2::rc::Retained;
use objc2::{ClassType, MainThreadOnly, define_class, msg_send, sel};
use objc2_foundation::{NSObject, NSObjectNSDelayedPerforming, NSObjectProtocol, NSSet};
use objc2_ui_kit::{
    UICoordinateSpace, UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions,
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
        fn connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            // Declared non-null, yet nil on a launch with no link.
            // SAFETY: the selector and its type are those of `URLContexts`.
            let links: Option<Retained<NSSet<UIOpenURLContext>>> =
                unsafe { msg_send![options, URLContexts] };
            if let Some(links) = links {
                open(&links);
            }
            self.show_soon(scene);
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open_links(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            open(links);
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}

    impl SceneDelegate {
        // A window outside a scene is never drawn, so this cannot wait for one of Bevy's frames.
        #[unsafe(method(showWindowIn:))]
        fn show_window_in(&self, scene: &UIScene) {
            match (super::ui_window(), scene.downcast_ref::<UIWindowScene>()) {
                (Some(window), Some(scene)) => show(&window, scene),
                _ => self.show_soon(scene),
            }
        }
    }
);

impl SceneDelegate {
    /// Bevy makes its window some time after the scene connects.
    fn show_soon(&self, scene: &UIScene) {
        // SAFETY: the method is defined above, and takes a scene.
        unsafe {
            self.performSelector_withObject_afterDelay(sel!(showWindowIn:), Some(scene), 0.02);
        }
    }
}

/// UIKit looks the delegate up by name, so it must exist before the event loop starts.
pub fn register_delegate() {
    SceneDelegate::class();
}

fn show(window: &UIWindow, scene: &UIWindowScene) {
    window.setWindowScene(Some(scene));
    // winit sizes the window by the screen, of which an iPad may give the scene only part.
    #[expect(deprecated, reason = "its successor needs iOS 26")]
    window.setFrame(scene.coordinateSpace().bounds());
    window.makeKeyAndVisible();
    INBOX.wake();
}

/// Links have the form `karst://open?cave/5/5/...`, which reads like any other host's.
fn open(links: &NSSet<UIOpenURLContext>) {
    for link in links.iter().filter_map(|link| link.URL().absoluteString()) {
        INBOX.post(DeviceEvent::Puzzle(link.to_string().into_bytes()));
    }
}
