//! The surface that screens draw on: scaled to the window, inside the safe area, sliding in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{self, Id, LayerId, Order, Ui, UiBuilder, vec2};
use bevy_egui::{EguiContext, EguiContexts};

use super::genres::map::chapter_colours;
use super::theme::Appearance;
use crate::game::motion::Tween;
use crate::game::navigation::Slide;
use crate::game::{Action, Current, Dialog, PressAreas, Route, Screen};
use crate::platform::device::Device;
use crate::play::content::levels;
use crate::play::progress::sources::Role;

/// Everything is drawn larger, in quarters, on a window that has this much to spare: the side of
/// a square of its area, and its own short side.
const ROOMY: (f32, f32) = (780.0, 640.0);
const SLIDE_DISTANCE: f32 = 36.0;

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    device: Res<'w, Device>,
    route: Res<'w, State<Route>>,
    slides: Query<'w, 's, (&'static Slide, &'static Tween)>,
    actions: MessageWriter<'w, Action>,
}

impl Canvas<'_, '_> {
    /// The root of the present screen.
    pub fn ui(&mut self) -> Result<Ui> {
        let slides = self.slides.iter();
        let arriving = slides.min_by(|(_, a), (_, b)| a.share().total_cmp(&b.share()));
        let share = arriving.map_or(1.0, |(_, tween)| easing::cubic_out(tween.share()));
        let forwards = arriving.is_none_or(|(slide, _)| slide.forwards);
        let offset = (1.0 - share) * SLIDE_DISTANCE * if forwards { 1.0 } else { -1.0 };
        let mut ui = self.layer(LayerId::background(), Id::new(self.screen()), offset)?;
        if self.has_dialog() {
            // Keeps Tab and Enter away from what lies under the dialog.
            ui.disable();
        }
        ui.set_opacity(0.2 + 0.8 * share);
        Ok(ui)
    }

    /// The root of something drawn over the screen.
    pub fn overlay(&mut self, name: &str) -> Result<Ui> {
        let id = Id::new(name);
        self.layer(LayerId::new(Order::Foreground, id), id, 0.0)
    }

    /// The root of what is drawn over everything else.
    pub fn notice_layer(&mut self) -> Result<Ui> {
        let id = Id::new("notice");
        self.layer(LayerId::new(Order::Tooltip, id), id, 0.0)
    }

    pub fn screen(&self) -> Screen {
        self.route.screen()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.route.dialog.clone()
    }

    pub fn has_dialog(&self) -> bool {
        self.route.dialog.is_some()
    }

    /// How far the system's own swipes reach past the safe area, at the wider side.
    pub fn swipe_margin(&self) -> f32 {
        let (safe, swipe) = (self.device.insets(), self.device.gesture_insets());
        (swipe.left - safe.left)
            .max(swipe.right - safe.right)
            .max(0.0)
    }

    pub fn send(&mut self, action: Action) {
        self.actions.write(action);
    }

    pub fn send_if(&mut self, pressed: bool, action: Action) {
        if pressed {
            self.send(action);
        }
    }

    fn layer(&mut self, layer: LayerId, id: Id, offset: f32) -> Result<Ui> {
        let ctx = self.contexts.ctx_mut()?.clone();
        let insets = self.device.insets();
        let (window, zoom) = (ctx.viewport_rect(), ctx.zoom_factor());
        let mut safe = egui::Rect::from_min_max(
            window.min + vec2(insets.left, insets.top) / zoom,
            window.max - vec2(insets.right, insets.bottom) / zoom,
        );
        // A window on its way to another size can be any shape for a frame.
        safe.max = safe.max.max(safe.min + vec2(240.0, 240.0));
        let room = safe.translate(vec2(offset.round(), 0.0));
        let mut ui = Ui::new(ctx, id, UiBuilder::new().layer_id(layer).max_rect(room));
        ui.set_clip_rect(window);
        Ok(ui)
    }
}

pub(super) fn scale_to_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut contexts: Query<&mut EguiContext>,
) {
    let size = window.size();
    let scale = (size.element_product().sqrt() / ROOMY.0).min(size.min_element() / ROOMY.1);
    let zoom = ((scale * 4.0).floor() / 4.0).clamp(1.0, 3.0);
    for mut context in &mut contexts {
        context.get_mut().set_zoom_factor(zoom);
    }
}

/// Gives a level or a lesson the colours of its chapter.
pub(super) fn tint_for_chapter(mut contexts: EguiContexts, current: Res<Current>) -> Result {
    let chapter = match (current.lesson(), current.game().role()) {
        (Some(lesson), _) => lesson.place.chapter,
        (None, Role::Level(id)) if let Some(level) = levels::level(id) => level.chapter,
        _ => return Ok(()),
    };
    let ctx = contexts.ctx_mut()?;
    let mut appearance = Appearance::of(ctx);
    let colours = chapter_colours(current.genre(), chapter, appearance.palette.is_dark);
    (appearance.palette, appearance.terrain) = (&colours.palette, Some(&colours.terrain));
    appearance.put(ctx);
    Ok(())
}

/// Paints the page, and resets the areas for the screen to fill in.
pub(super) fn clear(mut contexts: EguiContexts, mut areas: ResMut<PressAreas>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let painter = ctx.layer_painter(LayerId::background());
    let colour = Appearance::of(ctx).palette.page;
    painter.rect_filled(ctx.viewport_rect().expand(2.0), 0.0, colour);
    *areas = PressAreas {
        scale: ctx.zoom_factor(),
        density: ctx.native_pixels_per_point().unwrap_or(1.0),
        control_has_focus: ctx.memory(|memory| memory.focused().is_some()),
        ..default()
    };
    Ok(())
}
