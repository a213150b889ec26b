//! The picture that an answer becomes. A genre sketches it once, and each frame only places it.

mod chance;
mod festivity;
mod outline;
mod site;
mod sketch;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy_egui::egui::cache::{ComputerMut, FrameCache};
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::mutex::Mutex;
use bevy_egui::egui::{Color32, Rect, Shape, Ui, Vec2, pos2};

pub use chance::Chance;
pub use festivity::Festivity;
pub use outline::{Outline, Point};
pub use site::{Detail, Site, centre, towards};
pub use sketch::{COVERING, Entrance, Sketch, ramp, standing};

use super::palette::Palette;
use super::theme::palette;
use crate::engine::{Board, Genre};

/// How far walls and shores reach beyond the board, in cells.
const OVERHANG: f32 = 0.3;
/// How much of a chapter's colour the ground takes on.
const TINT: f32 = 0.38;

type Shared = Arc<Mutex<Sketch>>;

/// What a genre's answers become.
pub trait Scenery {
    fn sketch(&self, site: &Site) -> Sketch;
    /// The plain colour of its ground.
    fn ground(&self, dark: bool) -> Color32;
    /// The colours for words and icons on that ground.
    fn lettering(&self, dark: bool) -> &'static Palette;
}

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub genre: Genre,
    pub scenery: &'static dyn Scenery,
    pub answer: &'a Board,
    /// A colour for the ground to lean towards.
    pub tint: Option<Color32>,
    pub festivity: Option<Festivity>,
}

impl Scene<'_> {
    pub fn ground(&self, dark: bool) -> Color32 {
        let plain = self.scenery.ground(dark);
        plain.lerp_to_gamma(self.tint.unwrap_or(plain), TINT)
    }

    /// From cells to points, for the scene to fit `room` with cells no larger than `largest`.
    pub fn fitted(&self, room: Rect, largest: f32) -> TSTransform {
        let cells = site::extent(self.answer);
        let cell = (room.size() / (cells + Vec2::splat(2.0 * OVERHANG))).min_elem();
        let cell = cell.min(largest).max(0.1);
        TSTransform::new(room.center().to_vec2() - cells * cell / 2.0, cell)
    }

    /// Paints it still, on a rounded ground that fills `rect`.
    pub fn thumbnail(&self, ui: &Ui, rect: Rect, radius: f32) {
        if ui.is_rect_visible(rect) {
            let ground = self.ground(palette(ui).is_dark);
            ui.painter().rect_filled(rect, radius, ground);
            self.cutout(ui, rect.shrink(0.2 * radius + 0.02 * rect.height()));
        }
    }

    /// Paints it still, with no ground, as large as fits in `rect`.
    pub fn cutout(&self, ui: &Ui, rect: Rect) {
        let place = self.fitted(rect, f32::INFINITY);
        paint(ui, &self.sketch(ui, place, None), place, 1.0);
    }

    /// Paints it over all of `ui`'s clip, `share` of the way through unfolding. It is now at
    /// `place`, on its way to `rest`.
    pub fn fill_window(&self, ui: &Ui, place: TSTransform, rest: TSTransform, share: f32) {
        // In steps, so that neither a slide nor a resize sketches it anew in every frame.
        let step = (site::extent(self.answer).max_elem() / 12.0).ceil();
        let seen = (rest.inverse() * ui.clip_rect()) / step;
        let [min, max] = [seen.min.floor(), seen.max.ceil()].map(|corner| corner * step);
        let window = [min.x, min.y, max.x, max.y].map(|edge| edge as i32);
        paint(ui, &self.sketch(ui, rest, Some(window)), place, share);
    }

    /// egui keeps it for as long as every frame asks for it.
    fn sketch(&self, ui: &Ui, place: TSTransform, window: Option<[i32; 4]>) -> Shared {
        let view = View {
            detail: Detail::at(place.scaling),
            dark: palette(ui).is_dark,
            window,
        };
        ui.memory_mut(|memory| {
            let cache = memory.caches.cache::<FrameCache<Shared, Sketcher>>();
            cache.get((self, &view)).clone()
        })
    }
}

fn paint(ui: &Ui, sketch: &Shared, place: TSTransform, share: f32) {
    let pixel = ui.pixels_per_point().recip();
    let mesh = sketch.lock().mesh(place, pixel, share);
    ui.painter().add(Shape::Mesh(mesh));
}

impl Hash for Scene<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.genre, self.answer, self.tint, self.festivity).hash(state);
    }
}

/// All that a sketch depends on besides its scene.
#[derive(Hash)]
struct View {
    detail: Detail,
    dark: bool,
    /// The left, top, right and bottom of the surroundings, in cells.
    window: Option<[i32; 4]>,
}

#[derive(Default)]
struct Sketcher;

impl ComputerMut<(&Scene<'_>, &View), Shared> for Sketcher {
    fn compute(&mut self, (scene, view): (&Scene, &View)) -> Shared {
        let rect = |edges: [i32; 4]| {
            let [left, top, right, bottom] = edges.map(|edge| edge as f32);
            Rect::from_min_max(pos2(left, top), pos2(right, bottom))
        };
        let site = Site {
            ground: scene.ground(view.dark),
            answer: scene.answer,
            chance: Chance::of(scene.answer),
            detail: view.detail,
            dark: view.dark,
            surroundings: view.window.map(rect),
        };
        let mut sketch = scene.scenery.sketch(&site);
        if let Some(festivity) = scene.festivity {
            festivity.add_to(&mut sketch, &site);
        }
        Arc::new(Mutex::new(sketch))
    }
}
