//! Lines of text: measuring, shortening and wrapping them.

use std::ops::Range;

use super::font::{self, CAP_HEIGHT, EM, ShapedGlyph, Weight};
use crate::engine::formats::text::printable;
use crate::text::lines;

/// How far type may shrink before a line is cut short instead.
const SMALLEST_SCALE: f32 = 0.75;
/// More than any line has room for.
const MOST_CHARACTERS: usize = 400;

#[derive(Clone, Debug)]
pub struct Line {
    pub glyphs: Vec<ShapedGlyph>,
    /// The type's size, in points.
    pub size: f32,
}

impl Line {
    pub fn new(text: &str, weight: Weight, size: f32) -> Self {
        let glyphs = font::shape(text, weight);
        Self { glyphs, size }
    }

    /// Any text at all within `width`: in smaller type if need be, and then cut short.
    pub fn fitted(text: &str, weight: Weight, size: f32, width: f32) -> Self {
        let text = String::from_iter(text.chars().take(MOST_CHARACTERS));
        let mut line = Self::new(&printable(&text), weight, size).shrunk_to(width);
        if line.size < size * SMALLEST_SCALE {
            line.size = size * SMALLEST_SCALE;
            let ellipsis = Self::new("…", weight, line.size);
            line.glyphs.truncate(line.fitting(width - ellipsis.width()));
            line.glyphs.extend(ellipsis.glyphs);
        }
        line
    }

    pub fn shrunk_to(mut self, width: f32) -> Self {
        if self.width() > width {
            self.size *= width / self.width();
        }
        self
    }

    pub fn wrapped(self, width: f32) -> Vec<Self> {
        let glyphs = self.glyphs.iter();
        let glyphs = Vec::from_iter(glyphs.map(|it| (it.glyph.text.as_str(), it.advance)));
        let line = |range: Range<usize>| Self {
            glyphs: self.glyphs[range].to_vec(),
            size: self.size,
        };
        let ranges = lines::wrap(&glyphs, width * EM / self.size);
        ranges.into_iter().map(line).collect()
    }

    pub fn width(&self) -> f32 {
        self.ends().last().unwrap_or_default()
    }

    pub fn cap_height(&self) -> f32 {
        self.size * CAP_HEIGHT
    }

    /// How many glyphs lie within `width`.
    fn fitting(&self, width: f32) -> usize {
        self.ends().take_while(|&end| end <= width).count()
    }

    fn ends(&self) -> impl Iterator<Item = f32> {
        self.glyphs.iter().scan(0.0, |end, glyph| {
            *end += glyph.advance;
            Some(*end * self.size / EM)
        })
    }
}
