//! The player's notes. Each has a shape of its own and a pale casing, so it shows on any mark.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::BoardPainter;
use crate::play::board::annotations::{Annotation, Pencil};
use crate::play::input::stroke::NoteTool;
use crate::ui::palette::{Palette, rgb};

/// On the light theme's casing, and on the dark one's.
const FENCE: [u32; 2] = [0xB45309, 0xFDBA74];
const FIRST_PENCIL: [u32; 2] = [0xC026A3, 0xF0ABFC];
const SECOND_PENCIL: [u32; 2] = [0x15803D, 0x86EFAC];

impl BoardPainter {
    /// One from a trial is smaller, as a trial's marks are.
    pub fn note(&self, note: Annotation, in_trial: bool) {
        let scale = if in_trial { 0.6 } else { 1.0 };
        let pen = Pen {
            painter: &self.painter,
            palette: self.palette,
            width: self.weight(0.085, 1.5, 4.5),
        };
        let shortened = |[a, b]: [Pos2; 2], share: f32| {
            [-0.5, 0.5].map(|end| a.lerp(b, 0.5 + end * share * scale))
        };
        match note {
            Annotation::Fence(edge) => pen.fence(shortened(self.segment(edge), 0.86)),
            Annotation::Link(first, second) => {
                let centres = [first, second].map(|cell| self.rect(cell).center());
                pen.link(shortened(centres, 0.56));
            }
            Annotation::Pencil(cell, pencil) => {
                pen.pencil(self.rect(cell).center(), self.cell * 0.2 * scale, pencil);
            }
        }
    }
}

/// What a tool writes, to fit `rect`.
pub fn note_sign(painter: &Painter, rect: Rect, tool: NoteTool, palette: &'static Palette) {
    let (inner, width) = (rect.shrink(rect.width() * 0.24), 2.4);
    let pen = Pen {
        painter,
        palette,
        width,
    };
    match tool {
        NoteTool::Fence => pen.fence([inner.center_top(), inner.center_bottom()]),
        NoteTool::Link => pen.link([inner.left_center(), inner.right_center()]),
        NoteTool::Pencil(pencil) => pen.pencil(inner.center(), inner.width() / 2.0, pencil),
    }
}

struct Pen<'a> {
    painter: &'a Painter,
    palette: &'static Palette,
    width: f32,
}

impl Pen<'_> {
    /// The casing's colour and how far it stands out, and then the same of the ink.
    fn layers(&self, ink: Color32) -> [(Color32, f32); 2] {
        [(self.palette.card, 1.2), (ink, 0.0)]
    }

    fn themed(&self, inks: [u32; 2]) -> Color32 {
        rgb(inks[usize::from(self.palette.is_dark)])
    }

    fn fence(&self, ends: [Pos2; 2]) {
        for (colour, rim) in self.layers(self.themed(FENCE)) {
            let bar = Rect::from_two_pos(ends[0], ends[1]).expand(self.width / 2.0 + rim);
            self.painter.rect_filled(bar, self.width, colour);
        }
    }

    fn link(&self, ends: [Pos2; 2]) {
        for (colour, rim) in self.layers(self.palette.ink) {
            self.painter
                .line_segment(ends, (self.width * 0.7 + 2.0 * rim, colour));
            for end in ends {
                self.painter
                    .circle_filled(end, self.width * 1.15 + rim, colour);
            }
        }
    }

    /// The first draws a ring, and the second a triangle.
    fn pencil(&self, centre: Pos2, radius: f32, pencil: Pencil) {
        let inks = match pencil {
            Pencil::First => FIRST_PENCIL,
            Pencil::Second => SECOND_PENCIL,
        };
        for (colour, rim) in self.layers(self.themed(inks)) {
            let reach = radius + self.width / 2.0 + rim;
            if pencil == Pencil::First {
                let stroke = Stroke::new(self.width + 2.0 * rim, colour);
                self.painter
                    .circle_stroke(centre, reach - stroke.width, stroke);
            } else {
                let corners = [vec2(0.0, -1.0), vec2(1.0, 0.75), vec2(-1.0, 0.75)];
                let corners = corners.map(|corner| centre + corner * (reach + rim));
                (self.painter).add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
            }
        }
    }
}
