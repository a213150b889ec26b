//! Embeds the glyphs that the pages use.
//!
//! A PDF cannot hold a variable font, so each glyph's outline goes into a Type 3 font, beside a map
//! that gives its text back to whoever copies or searches.

use std::collections::BTreeMap;

use pdf_writer::types::{FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Finish, Name, Rect, Ref, Str};
use skrifa::outline::OutlinePen;

use super::objects::Objects;
use crate::print::font::{EM, Glyph, Weight};

/// A Type 3 font's codes are single bytes.
const GLYPHS_PER_FONT: usize = 256;
/// Every outline lies within this.
const BOUNDS: Rect = Rect {
    x1: -EM,
    y1: -0.4 * EM,
    x2: 3.0 * EM,
    y2: 1.2 * EM,
};

#[derive(Default)]
pub struct Fonts {
    fonts: Vec<Font>,
    codes: BTreeMap<Glyph, Code>,
}

struct Font {
    weight: Weight,
    glyphs: Vec<Glyph>,
}

/// How a page refers to a glyph, and how far a reader then moves on.
#[derive(Clone, Copy)]
pub struct Code {
    pub font: usize,
    pub byte: u8,
    pub width: f32,
}

impl Fonts {
    pub fn name(font: usize) -> String {
        format!("F{font}")
    }

    pub fn code(&mut self, glyph: &Glyph) -> Code {
        if let Some(&code) = self.codes.get(glyph) {
            return code;
        }
        let weight = glyph.weight;
        let has_room = |it: &Font| it.weight == weight && it.glyphs.len() < GLYPHS_PER_FONT;
        let font = self.fonts.iter().position(has_room).unwrap_or_else(|| {
            let glyphs = Vec::new();
            self.fonts.push(Font { weight, glyphs });
            self.fonts.len() - 1
        });
        let glyphs = &mut self.fonts[font].glyphs;
        let (byte, width) = (glyphs.len() as u8, glyph.width());
        glyphs.push(glyph.clone());
        let code = Code { font, byte, width };
        self.codes.insert(glyph.clone(), code);
        code
    }

    /// Gives each font's name and object.
    pub fn embed(self, objects: &mut Objects) -> Vec<(String, Ref)> {
        let fonts = self.fonts.iter().enumerate();
        let fonts = fonts.map(|(index, font)| (Self::name(index), font.embed(objects)));
        fonts.collect()
    }
}

impl Font {
    fn embed(&self, objects: &mut Objects) -> Ref {
        let outlines = Vec::from_iter(self.glyphs.iter().map(|it| objects.stream(&outline(it))));
        let texts = objects.stream(&self.texts());
        let name = format!("Inter-{}", self.weight as u16);
        let name = Name(name.as_bytes());
        let (id, descriptor) = (objects.new_id(), objects.new_id());
        (objects.pdf.font_descriptor(descriptor).name(name))
            .flags(FontFlags::SYMBOLIC)
            .italic_angle(0.0);

        let names = Vec::from_iter((0..outlines.len()).map(|code| format!("glyph{code}")));
        let names = names.iter().map(|name| Name(name.as_bytes()));
        let mut font = objects.pdf.type3_font(id);
        font.name(name).font_descriptor(descriptor).bbox(BOUNDS);
        font.matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
        font.first_char(0).last_char((outlines.len() - 1) as u8);
        font.widths(self.glyphs.iter().map(Glyph::width));
        font.to_unicode(texts);
        font.char_procs().pairs(names.clone().zip(outlines));
        font.encoding_custom().differences().consecutive(0, names);
        font.finish();
        id
    }

    fn texts(&self) -> Vec<u8> {
        let system = SystemInfo {
            registry: Str(b"Adobe"),
            ordering: Str(b"UCS"),
            supplement: 0,
        };
        let mut map = UnicodeCmap::new(Name(b"Adobe-Identity-UCS"), system);
        for (glyph, byte) in self.glyphs.iter().zip(0..=u8::MAX) {
            map.pair_with_multiple(byte, glyph.text.chars());
        }
        map.finish().into_vec()
    }
}

fn outline(glyph: &Glyph) -> Vec<u8> {
    let mut pen = Pen {
        content: Content::new(),
        at: None,
    };
    let Rect { x1, y1, x2, y2 } = BOUNDS;
    pen.content.start_shape_glyph(glyph.width(), x1, y1, x2, y2);
    glyph.draw(&mut pen);
    if pen.at.is_some() {
        pen.content.fill_nonzero();
    }
    pen.content.finish().into_vec()
}

struct Pen {
    content: Content,
    at: Option<(f32, f32)>,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.content.move_to(x, y);
        self.at = Some((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.content.line_to(x, y);
        self.at = Some((x, y));
    }

    /// A PDF has only cubic curves.
    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        let (x0, y0) = self.at.unwrap_or_default();
        let near = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(near(x0, cx), near(y0, cy), near(x, cx), near(y, cy), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.content.cubic_to(x1, y1, x2, y2, x, y);
        self.at = Some((x, y));
    }

    fn close(&mut self) {
        self.content.close_path();
    }
}
