//! The scene that covers a won board, and the rest of the window with it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Query, Res};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::emath::{TSTransform, easing};
use bevy_egui::egui::epaint::RectShape;
use bevy_egui::egui::{
    Color32, Rect, Sense, Shadow, Stroke, StrokeKind, Ui, UiBuilder, lerp, remap_clamp, vec2,
};

use crate::game::board::animation::Celebration;
use crate::game::board::win_scene::WinScene;
use crate::game::motion::Tween;
use crate::game::win::Outcome;
use crate::play::content::levels;
use crate::play::input::view::Placement;
use crate::play::progress::win::Milestone;
use crate::play::session::Session;
use crate::text::say;
use crate::ui::genres::{self, map::chapter_colours};
use crate::ui::palette::Palette;
use crate::ui::scene::{COVERING, Festivity, Scene};
use crate::ui::targets::{self, Label};
use crate::ui::theme::{Appearance, palette};
use crate::ui::widgets::{layout::CARD_RADIUS, report};

/// How far the plain ground behind the header takes to fade into the scene, in points.
const VEIL_BLUR: f32 = 26.0;

#[derive(SystemParam)]
pub struct WinScenes<'w, 's> {
    scenes: Query<'w, 's, (&'static WinScene, &'static Tween)>,
    celebrations: Query<'w, 's, (&'static Celebration, &'static Tween)>,
    outcome: Option<Res<'w, Outcome>>,
}

/// A scene at one moment.
pub struct Cover<'a> {
    scene: Scene<'a>,
    /// Whether it is there or coming, rather than gone or going.
    pub is_shown: bool,
    opacity: f32,
    unfolded: f32,
}

impl WinScenes<'_, '_> {
    pub fn cover<'a>(&self, ui: &Ui, session: &'a Session) -> Option<Cover<'a>> {
        let ((state, fade), game) = (self.scenes.single().ok()?, session.game());
        let (genre, dark) = (session.genre(), palette(ui).is_dark);
        let level = levels::level_of(&game.puzzle);
        let milestone = self.outcome.as_ref().and_then(|it| it.milestone.as_ref());
        let shares = self.celebrations.iter().map(|(_, tween)| tween.share());
        Some(Cover {
            scene: Scene {
                tint: level.map(|level| chapter_colours(genre, level.chapter, dark).ground),
                festivity: milestone.map(|milestone| match milestone {
                    Milestone::Journey { .. } => Festivity::Confetti,
                    Milestone::Chapter { .. } => Festivity::Stars,
                }),
                ..genres::scene(genre, &game.marks.board)
            },
            is_shown: state.is_shown(),
            opacity: state.opacity(fade),
            unfolded: shares.fold(1.0, f32::min),
        })
    }
}

impl Cover<'_> {
    pub fn hides_board(&self) -> bool {
        self.covered() >= 1.0
    }

    /// It begins on the `board`, and once that is hidden draws back to fit `room` with its edges.
    pub fn paint(&self, ui: &mut Ui, board: Placement, room: Rect) {
        if self.opacity == 0.0 {
            return;
        }
        let rest = self
            .scene
            .fitted(room.with_min_y(room.top() + VEIL_BLUR / 2.0), board.cell);
        let mut away = remap_clamp(self.unfolded, COVERING[1]..=1.0, 0.0..=1.0);
        if !Appearance::of(ui.ctx()).reduced_motion {
            away *= self.opacity;
        }
        let away = easing::sin_in_out(away);
        let origin = lerp(
            vec2(board.origin.x, board.origin.y)..=rest.translation,
            away,
        );
        let place = TSTransform::new(origin, lerp(board.cell..=rest.scaling, away));

        if self.is_shown {
            let name = say!("win-scene", genre = self.scene.genre);
            report::node(ui, room, Role::Image, |node| node.set_label(name));
        }
        let mut layer = ui.new_child(UiBuilder::new());
        layer.multiply_opacity(self.opacity);
        self.scene.fill_window(&layer, place, rest, self.unfolded);
    }

    /// Paints a plain ground for the `header`, and gives the colours for its words if they are not
    /// the theme's. Over the scene's `room` it melts into the scene, and beside it it is a card.
    pub fn back_header(&self, ui: &Ui, header: Rect, room: Rect) -> Option<&'static Palette> {
        let (palette, covered) = (palette(ui), self.covered());
        if header.bottom() > room.top() {
            paint_card(ui, header, covered);
            return None;
        }
        let bottom = header.bottom() + VEIL_BLUR / 2.0 - 6.0;
        let veil = ui.clip_rect().expand(VEIL_BLUR).with_max_y(bottom);
        let ground = self.scene.ground(palette.is_dark).gamma_multiply(covered);
        ui.painter()
            .add(RectShape::filled(veil, 0.0, ground).with_blur_width(VEIL_BLUR));
        (covered > 0.35).then(|| self.scene.scenery.lettering(palette.is_dark))
    }

    /// Whether `room` was tapped to swap the scene and the grid. The card has a button that does
    /// the same, so this is not reported and takes no focus.
    pub fn is_tapped(&self, ui: &Ui, room: Rect, session: &Session) -> bool {
        let response = targets::interact(ui, room, Label::keyed("scene", ""), Sense::CLICK);
        targets::is_clicked(&response) && !session.camera().is_zoomed()
    }

    /// How much of the page it hides at the edges of the window.
    fn covered(&self) -> f32 {
        let [from, to] = COVERING;
        self.opacity * remap_clamp(self.unfolded, from..=to, 0.0..=1.0)
    }
}

/// The ground of a card that lies on a scene. A dark one would be lost on rock without its rim.
pub fn paint_card(ui: &Ui, rect: Rect, opacity: f32) {
    let (palette, mut painter) = (palette(ui), ui.painter().clone());
    painter.multiply_opacity(opacity);
    let shadow = Shadow {
        offset: [0, 4],
        blur: 16,
        spread: 0,
        color: Color32::from_black_alpha(46),
    };
    painter.add(shadow.as_shape(rect, CARD_RADIUS));
    let rim = Stroke::new(if palette.is_dark { 1.5 } else { 0.0 }, palette.well);
    painter.rect(rect, CARD_RADIUS, palette.card, rim, StrokeKind::Inside);
}
