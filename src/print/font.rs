//! Turns text into glyphs, and glyphs into outlines. Nothing else knows which font they are from.

use std::sync::LazyLock;

use harfrust::{
    BufferClusterLevel, Direction, ShapeOptions, ShaperData, ShaperInstance, UnicodeBuffer, script,
};
use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use crate::text::font::{INTER, fallbacks};

/// Glyphs are measured in thousandths of the type's size, as they are in a PDF.
pub const EM: f32 = 1000.0;
/// The height of capitals and digits, as a share of the type's size.
pub const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Regular = 400,
    Medium = 520,
    Bold = 680,
}

/// A character that Inter lacks is drawn from a fallback font, or else as a box. It keeps its text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Glyph {
    pub weight: Weight,
    /// In Inter.
    id: GlyphId,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct ShapedGlyph {
    pub glyph: Glyph,
    /// The distance to the next, with kerning.
    pub advance: f32,
}

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(INTER).expect("build/font.rs has read it"));
static SHAPER_DATA: LazyLock<ShaperData> = LazyLock::new(|| ShaperData::new(&FONT));

impl Weight {
    fn instance(self, font: &FontRef) -> ShaperInstance {
        ShaperInstance::from_variations(font, [(Tag::new(b"wght"), f32::from(self as u16))])
    }
}

fn fallback(character: char) -> Option<(FontRef<'static>, GlyphId)> {
    let mut fonts = fallbacks().flat_map(FontRef::new);
    fonts.find_map(|font| font.charmap().map(character).map(|id| (font, id)))
}

/// One line, from left to right.
pub fn shape(text: &str, weight: Weight) -> Vec<ShapedGlyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(Direction::LeftToRight);
    buffer.set_script(script::LATIN);
    buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
    let instance = weight.instance(&FONT);
    let shaper = SHAPER_DATA.shaper(&FONT).instance(Some(&instance)).build();
    let shaped = shaper.shape(buffer, ShapeOptions::new());

    let starts = shaped.glyph_infos().iter().map(|it| it.cluster as usize);
    let ends = starts.skip(1).chain([text.len()]);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
    let glyphs = glyphs.zip(ends).map(|((info, position), end)| {
        let text = text.get(info.cluster as usize..end).unwrap_or_default();
        let (id, text) = (GlyphId::new(info.glyph_id), text.to_owned());
        let glyph = Glyph { weight, id, text };
        let advance = match id {
            // A fallback's glyphs are not kerned, and the shaper gives a missing accent no room.
            GlyphId::NOTDEF => glyph.width(),
            _ => (position.x_advance as f32 * EM / shaper.units_per_em() as f32).round(),
        };
        ShapedGlyph { glyph, advance }
    });
    glyphs.collect()
}

impl Glyph {
    /// Without kerning.
    pub fn width(&self) -> f32 {
        let (font, id) = self.source();
        let instance = self.weight.instance(&font);
        let metrics = font.glyph_metrics(Size::new(EM), instance.coords());
        metrics.advance_width(id).unwrap_or_default().round()
    }

    pub fn draw(&self, pen: &mut impl OutlinePen) {
        let (font, id) = self.source();
        let instance = self.weight.instance(&font);
        if let Some(outline) = font.outline_glyphs().get(id) {
            // Only a damaged font can fail, and then a gap is the best that can be drawn.
            let _ = outline.draw((Size::new(EM), instance.coords()), pen);
        }
    }

    fn source(&self) -> (FontRef<'static>, GlyphId) {
        let lacking = (self.text.chars().next()).filter(|_| self.id == GlyphId::NOTDEF);
        (lacking.and_then(fallback)).unwrap_or_else(|| (FONT.clone(), self.id))
    }
}
