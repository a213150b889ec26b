//! A level on the map. Its state shows in its shape: a scene, a board, a ring or a small disc.

use bevy_egui::egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::game::{Action, Library, Notice, Start};
use crate::play::board::corral;
use crate::play::content::levels::{Level, chapter_of};
use crate::play::progress::journey::Access;
use crate::play::progress::summary::GenreProgress;
use crate::text::say;
use crate::ui::genres::map::Place;
use crate::ui::genres::{look, scene_thumbnail};
use crate::ui::painter::BoardPainter;
use crate::ui::palette::{Palette, luminance};
use crate::ui::widgets::shapes::glow;
use crate::ui::widgets::{Control, Label, text, under_way_mark};

const RADIUS: f32 = 16.0;
/// Round the picture on a finale's plate.
const RIM: f32 = 7.0;
/// For words on a beacon, which is pale in both themes.
const BEACON_INK: Color32 = Palette::LIGHT.ink;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Level,
    /// A chapter's last place, which a retired level may hold.
    Finale,
    /// Another version of a level, off the trail.
    Extra,
}

pub struct Stop<'a> {
    pub level: &'static Level,
    pub access: Access,
    pub kind: Kind,
    pub place: &'a Place<'a>,
    pub progress: &'a GenreProgress,
    pub library: &'a Library,
}

pub fn plate_height(ui: &Ui, tile: f32) -> f32 {
    (text::TOOL.height(ui) + 2.0 * text::LABEL.height(ui) + 8.0).max(tile + RIM)
}

impl Stop<'_> {
    /// Gives what a press asks for.
    pub fn show(&self, ui: &Ui, rect: Rect) -> Option<Action> {
        let control = Control::new(ui, rect, self.label(), true);
        if ui.is_rect_visible(rect.expand(rect.height())) {
            if self.access == Access::Next {
                self.halo(ui, rect);
            }
            if self.kind == Kind::Finale {
                self.plate(ui, rect);
            } else {
                self.tile(ui, rect);
            }
            control.paint(ui, rect.expand(3.0), RADIUS + 3.0, Color32::TRANSPARENT);
        }
        control.clicked().then_some(match self.access {
            Access::Locked => Action::Tell(Notice::LevelLocked),
            _ => Action::Start(Start::Level(self.level.id)),
        })
    }

    /// A retired level has no claim to the name of the finale that replaced it.
    fn finale_name(&self) -> String {
        let chapter = chapter_of(self.level);
        match self.level.is_finale() {
            true => chapter.finale_name(),
            false => chapter.title(),
        }
    }

    fn is_under_way(&self) -> bool {
        self.access != Access::Solved && self.progress.levels_under_way.contains(&self.level.id)
    }

    fn label(&self) -> Label {
        let state = match self.access {
            Access::Solved => "solved",
            Access::Locked => "locked",
            _ if self.is_under_way() => "under-way",
            Access::Next => "next",
            Access::Shortcut => "shortcut",
            Access::Open => "open",
        };
        let Level {
            id,
            chapter,
            number,
            ..
        } = *self.level;
        let text = match say!("journey-level", chapter, number, state) {
            level if self.kind == Kind::Extra => say!("journey-other-version", level),
            level if self.kind == Kind::Finale => {
                let name = self.finale_name();
                say!("journey-finale-level", level, name)
            }
            level => level,
        };
        match self.access {
            Access::Locked => Label::coded(format!("{id}, {state}"), text),
            _ => Label::coded(id, text),
        }
    }

    fn beacon(&self) -> Color32 {
        look(self.level.id.genre).beacon()
    }

    fn halo(&self, ui: &Ui, rect: Rect) {
        let (reach, count) = (rect.height(), rect.aspect_ratio().round());
        // Only white shines on a pale ground.
        let is_pale = luminance(self.place.colours.ground) > 0.2;
        let light = if is_pale {
            Color32::WHITE
        } else {
            self.beacon()
        };
        for index in 0..count as u8 {
            let centre = rect.lerp_inside([(f32::from(index) + 0.5) / count, 0.5]);
            glow(ui.painter(), centre, reach, light);
            glow(ui.painter(), centre, reach * 0.85, light);
        }
    }

    fn tile(&self, ui: &Ui, rect: Rect) {
        let (painter, colours) = (ui.painter(), self.place.colours);
        let (centre, side, number) = (rect.center(), rect.width(), self.level.number.to_string());
        let numeral =
            |style: text::Style, ink| style.reported_as(None).centred(ui, rect, &number, ink);
        match self.access {
            _ if self.picture(ui, rect, RADIUS) => {}
            Access::Next => {
                let rim = Stroke::new(2.5, colours.ink);
                painter.circle(centre, side * 0.45, self.beacon(), rim);
                numeral(text::TITLE, BEACON_INK);
            }
            Access::Locked => {
                painter.circle_filled(centre, (side * 0.27).max(16.0), colours.inset);
                numeral(text::CAPTION, colours.soft_ink);
            }
            _ => {
                painter.circle(
                    centre,
                    side * 0.38,
                    colours.inset,
                    Stroke::new(2.0, colours.ink),
                );
                numeral(text::HEADING, colours.ink);
            }
        }
        if self.is_under_way() {
            let size = vec2(
                text::TOOL.width(ui, &number) + 34.0,
                text::TOOL.height(ui) + 3.0,
            );
            let tag = Rect::from_center_size(rect.center_bottom(), size);
            let rim = Stroke::new(1.0, BEACON_INK);
            painter.rect(tag, size.y / 2.0, self.beacon(), rim, StrokeKind::Inside);
            let (style, room) = (text::TOOL.reported_as(None), tag.shrink2(Vec2::X * 8.0));
            style.line(ui, room, Align2::LEFT_CENTER, &number, BEACON_INK);
            under_way_mark(ui, room.right_center() - Vec2::X * 7.0, BEACON_INK);
        }
    }

    /// A finale's picture or prize, beside its name.
    fn plate(&self, ui: &Ui, rect: Rect) {
        let colours = self.place.colours;
        let (fill, ink, soft_ink) = match self.access {
            Access::Next => (self.beacon(), BEACON_INK, BEACON_INK),
            _ => (colours.inset, colours.ink, colours.soft_ink),
        };
        let rim = match self.access {
            Access::Next | Access::Open => Stroke::new(2.0, colours.ink),
            _ => Stroke::new(1.0, colours.gem.gamma_multiply(0.55)),
        };
        ui.painter()
            .rect(rect, RADIUS + 2.0, fill, rim, StrokeKind::Inside);
        let inner = rect.shrink(RIM);
        let side = inner.height().min(inner.width() * 0.32);
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), inner);
        if !self.picture(ui, picture, RADIUS - 4.0) {
            look(self.level.id.genre).paint_prize(self.place, picture.center(), side * 0.38);
        }

        let room = inner.with_min_x(picture.right() + 8.0);
        let name = self.finale_name();
        let space = vec2(room.width(), rect.height() - text::TOOL.height(ui));
        let name = text::LABEL.boxed(ui, &name, ink, space, Align2::LEFT_TOP.x());
        let size = vec2(room.width(), text::TOOL.height(ui) + name.size().y);
        let words = Align2::LEFT_CENTER.align_size_within_rect(size, room);
        let style = text::TOOL.reported_as(None);
        let kind = style.line(
            ui,
            words,
            Align2::LEFT_TOP,
            &say!("journey-finale"),
            soft_ink,
        );
        text::paint(ui, words.min + Vec2::Y * text::TOOL.height(ui), name, ink);
        if self.is_under_way() {
            under_way_mark(ui, kind.right_center() + Vec2::X * 14.0, soft_ink);
        }
    }

    /// The scene of a solved level, or the marks of a half-played one. Says whether it is either.
    fn picture(&self, ui: &Ui, rect: Rect, radius: f32) -> bool {
        let (genre, colours) = (self.level.id.genre, self.place.colours);
        let answer = self.progress.shapes.get(&self.level.id);
        if let Some(answer) = answer.filter(|_| self.access == Access::Solved) {
            let shadow = Color32::BLACK.gamma_multiply(0.22);
            ui.painter().rect_filled(
                rect.expand(1.5).translate(Vec2::Y * 1.5),
                radius + 1.5,
                shadow,
            );
            scene_thumbnail(ui, rect, radius, genre, answer);
            let rim = Stroke::new(1.0, Color32::from_white_alpha(36));
            ui.painter()
                .rect_stroke(rect, radius, rim, StrokeKind::Inside);
            return true;
        }
        let game = self.library.game(&self.level.puzzle);
        let Some(game) = game.filter(|_| self.is_under_way()) else {
            return false;
        };
        let rim = match self.access {
            Access::Next => Stroke::new(3.5, self.beacon()),
            _ => Stroke::new(2.0, colours.ink),
        };
        ui.painter().rect(
            rect,
            radius * 0.7,
            colours.palette.card,
            rim,
            StrokeKind::Inside,
        );
        let board = corral::read(&game.marks).board;
        BoardPainter::thumbnail(ui, rect.shrink(5.0), look(genre), &board);
        true
    }
}
