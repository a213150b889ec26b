//! The country that each genre's journey passes through.

mod cave;
mod creek;
mod skyline;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Ui};

pub use skyline::Sky;

use crate::engine::Genre;
use crate::play::content::levels::chapters;
use crate::ui::genres::look;
use crate::ui::palette::{ChapterColours, Palette, rgb};
use crate::ui::scene::Chance;

pub trait MapLook {
    /// A ground and its gem by day, from the start of the journey to its end. The chapters are
    /// spread evenly over them.
    fn grounds(&self) -> &'static [[u32; 2]];
    /// One of those grounds in the dark theme.
    fn by_night(&self, ground: Color32) -> Color32;
    /// The light round the level to play next.
    fn beacon(&self) -> Color32;
    /// The share of the places with room for an ornament that have one.
    fn lushness(&self) -> f32;
    /// The head of the map, where the trail sets out from `start`.
    fn paint_start(&self, place: &Place, rect: Rect, start: Pos2);
    /// The foot of the map, where the trail arrives at `end`.
    fn paint_end(&self, place: &Place, rect: Rect, end: Pos2);
    fn paint_trail(&self, place: &Place, points: &[Pos2], is_travelled: bool);
    /// Something faint and small, of which the ground has many.
    fn paint_grain(&self, place: &Place, at: Pos2, chance: &mut Chance);
    /// Something to look at, within `radius` of `at`.
    fn paint_ornament(&self, place: &Place, at: Pos2, radius: f32, chance: &mut Chance);
    /// What marks a finale that is still to be solved.
    fn paint_prize(&self, place: &Place, at: Pos2, radius: f32);
    /// Its part of Home's picture, in which `rock` lies under the grass.
    fn paint_on_home(&self, ui: &Ui, place: &Place, rock: Rect);
}

/// A chapter's part of the map.
pub struct Place<'a> {
    pub painter: &'a Painter,
    pub colours: &'static ChapterColours,
    /// From 0 in the first chapter to 1 in the last.
    pub depth: f32,
}

impl<'a> Place<'a> {
    pub fn new(painter: &'a Painter, genre: Genre, chapter: usize, dark: bool) -> Self {
        Self {
            painter,
            colours: chapter_colours(genre, chapter, dark),
            depth: chapter.saturating_sub(1) as f32 / (chapters(genre).len() - 1).max(1) as f32,
        }
    }

    fn sky(&self) -> &'static Sky {
        Sky::of(self.colours.palette.is_dark)
    }
}

/// Chapters count from 1. One that the journey lacks has the colours of the nearest.
pub fn chapter_colours(genre: Genre, chapter: usize, dark: bool) -> &'static ChapterColours {
    static COLOURS: LazyLock<[[Vec<ChapterColours>; 2]; Genre::ALL.len()]> = LazyLock::new(|| {
        Genre::ALL.map(|genre| [&Palette::LIGHT, &Palette::DARK].map(|it| all_colours(genre, it)))
    });
    let all = &COLOURS[genre.index()][usize::from(dark)];
    &all[chapter.clamp(1, all.len()) - 1]
}

fn all_colours(genre: Genre, palette: &Palette) -> Vec<ChapterColours> {
    let (grounds, count) = (look(genre).grounds(), chapters(genre).len());
    let stride = (grounds.len() - 1) as f32 / (count - 1).max(1) as f32;
    let colours = |index: usize| {
        let [day, gem] = grounds[(index as f32 * stride).round() as usize].map(rgb);
        let night = look(genre).by_night(day);
        let ground = if palette.is_dark { night } else { day };
        ChapterColours::new(ground, gem, palette, palette.terrain(genre))
    };
    (0..count).map(colours).collect()
}
