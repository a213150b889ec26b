//! A page's shapes as PDF operators.

use pdf_writer::{Content, Name, Str};

use super::fonts::Fonts;
use crate::print::font::ShapedGlyph;
use crate::print::line::Line;
use crate::print::page::{Page, Point, Shape};

const SHADING_GREY: f32 = 0.74;
/// How far along its tangents a quarter circle's control points lie, as a share of its radius.
const CONTROL: f32 = 0.552_285;

pub fn write(page: &Page, height: f32, fonts: &mut Fonts) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF counts up from the bottom.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
    for shape in &page.shapes {
        content.save_state();
        match shape {
            Shape::Shading(rects) if rects.is_empty() => {}
            Shape::Shading(rects) => {
                content.set_fill_gray(SHADING_GREY);
                for rect in rects {
                    content.rect(rect.left, rect.top, rect.width, rect.height);
                }
                content.fill_nonzero();
            }
            Shape::Paths { paths, .. } if paths.is_empty() => {}
            Shape::Paths {
                paths,
                thickness,
                dash,
            } => {
                content.set_line_width(*thickness);
                if let Some(dash) = *dash {
                    content.set_dash_pattern([dash, dash], dash / 2.0);
                }
                paths.iter().for_each(|points| path(&mut content, points));
                content.stroke();
            }
            &Shape::Circle {
                centre,
                radius,
                thickness,
            } => {
                // Moved into place, every circle has the same operators, which compress well.
                content.transform([1.0, 0.0, 0.0, 1.0, centre.x, centre.y]);
                content.set_line_width(thickness).set_fill_gray(1.0);
                circle(&mut content, radius);
                content.close_fill_nonzero_and_stroke();
            }
            Shape::Text { start, line } => text(&mut content, *start, line, fonts),
        }
        content.restore_state();
    }
    content.finish().into_vec()
}

fn path(content: &mut Content, points: &[Point]) {
    if let [first, rest @ ..] = points {
        content.move_to(first.x, first.y);
        for point in rest {
            content.line_to(point.x, point.y);
        }
        if rest.last() == Some(first) {
            content.close_path();
        }
    }
}

fn circle(content: &mut Content, radius: f32) {
    let (r, c) = (radius, radius * CONTROL);
    content.move_to(r, 0.0);
    content.cubic_to(r, c, c, r, 0.0, r);
    content.cubic_to(-c, r, -r, c, -r, 0.0);
    content.cubic_to(-r, -c, -c, -r, 0.0, -r);
    content.cubic_to(c, -r, r, -c, r, 0.0);
}

fn text(content: &mut Content, start: Point, line: &Line, fonts: &mut Fonts) {
    let code = |it: &ShapedGlyph| (fonts.code(&it.glyph), it.advance);
    let codes = Vec::from_iter(line.glyphs.iter().map(code));
    content.begin_text();
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.x, start.y]);
    for run in codes.chunk_by(|(a, _), (b, _)| a.font == b.font) {
        content.set_font(Name(Fonts::name(run[0].0.font).as_bytes()), line.size);
        let mut operator = content.show_positioned();
        let mut items = operator.items();
        for &(code, advance) in run {
            items.show(Str(&[code.byte]));
            if advance != code.width {
                items.adjust(code.width - advance);
            }
        }
    }
    content.end_text();
}
