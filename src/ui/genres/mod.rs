//! Each genre's looks, and the widgets that take them. This is the one place in `ui` that lists
//! the genres.

mod cave;
mod cavern;
mod creek;
mod landscape;
pub mod map;
#[cfg(test)]
mod scene_tests;
#[cfg(test)]
mod tests;

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2};

use super::painter::{BoardLook, BoardPainter};
use super::palette::{Palette, Terrain};
use super::scene::{Scene, Scenery};
use super::theme::palette;
use super::widgets::{choice, label, layout};
use super::words;
use crate::engine::{Board, Genre, Pos, Rung};

/// In the order of [`Genre::ALL`].
const LOOKS: [&dyn GenreLook; Genre::ALL.len()] = [&cave::CaveLook, &creek::CreekLook];

pub fn look(genre: Genre) -> &'static dyn GenreLook {
    LOOKS[genre.index()]
}

/// The picture that an answer becomes.
pub fn scene(genre: Genre, answer: &Board) -> Scene<'_> {
    Scene {
        genre,
        scenery: look(genre).scenery(),
        answer,
        tint: None,
        festivity: None,
    }
}

/// Paints an answer's scene, on a rounded ground that fills `rect`.
pub fn scene_thumbnail(ui: &Ui, rect: Rect, radius: f32, genre: Genre, answer: &Board) {
    scene(genre, answer).thumbnail(ui, rect, radius);
}

/// The genre's colour on controls.
pub fn accent(ui: &Ui, genre: Genre) -> Color32 {
    palette(ui).terrain(genre).accent
}

/// Adds a choice of genre to the top of a page. Gives any other genre that was pressed.
pub fn genre_choice(ui: &mut Ui, genre: Genre) -> Option<Genre> {
    let (mut chosen, name) = (genre, label!("control-genre"));
    choice(ui, name, &mut chosen, &words::genres(), accent(ui, genre));
    ui.add_space(layout::GAP);
    (chosen != genre).then_some(chosen)
}

/// Paints a small board at the left of a `card`, and returns what it covered.
pub fn emblem(ui: &Ui, card: Rect, side: f32, genre: Genre, rows: &str) -> Rect {
    let inner = card.shrink(layout::MARGIN);
    let rect = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), inner);
    if let Ok(board) = rows.parse() {
        BoardPainter::thumbnail(ui, rect, look(genre), &board);
    }
    rect
}

/// What the screens show of a genre, besides its boards.
pub trait GenreLook: BoardLook + map::MapLook {
    fn motto(&self) -> String;
    fn scenery(&self) -> &'static dyn Scenery;
    /// The board on its card on the home screen.
    fn emblem(&self) -> &'static str;
    fn rules(&self) -> Vec<RulePicture>;
    /// The controls that are its own: what each is called, and what it does.
    fn gestures(&self) -> Vec<[String; 2]>;
    /// The rung that is most like the Medium tier.
    fn medium_rung(&self) -> Rung;
}

/// A picture's numbers are worked out from its board, and its errors found by the real checker.
pub struct RulePicture {
    pub title: String,
    pub text: String,
    pub board: &'static str,
    /// Where a number is shown, with its meter.
    pub number: Option<Pos>,
}

impl Palette {
    pub fn terrain(&self, genre: Genre) -> &'static Terrain {
        look(genre).terrain(self.is_dark)
    }
}
