//! The country that each genre's journey passes through.

mod cave;
mod creek;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use bevy_egui::egui::Color32;

use crate::engine::Genre;
use crate::play::content::levels::chapters;
use crate::ui::genres::look;
use crate::ui::palette::{ChapterColours, Palette, rgb};

pub trait MapLook {
    /// A ground and its gem by day, from the start of the journey to its end. The chapters are
    /// spread evenly over them.
    fn grounds(&self) -> &'static [[u32; 2]];
    /// What the dark theme multiplies a ground by.
    fn night(&self) -> Color32;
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
        let night = day * look(genre).night();
        let ground = if palette.is_dark { night } else { day };
        ChapterColours::new(ground, gem, palette, palette.terrain(genre))
    };
    (0..count).map(colours).collect()
}
