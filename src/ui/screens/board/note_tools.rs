//! The Notes brush's own tools, which take the line under the board while it is in hand.

use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

use crate::game::Action;
use crate::play::board::annotations::Pencil;
use crate::play::input::stroke::NoteTool;
use crate::play::session::{Command, Session};
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::painter::note_sign;
use crate::ui::theme::{mirror_for_hand, palette};
use crate::ui::widgets::{label, segments, text};

const SIGN: f32 = 22.0;

pub fn show(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session) {
    let mut tools = NoteTool::of(session.genre()).to_vec();
    mirror_for_hand(ui, &mut tools);
    let names = Vec::from_iter(tools.iter().map(|tool| match tool {
        NoteTool::Fence => label!("brush-fence"),
        NoteTool::Link => label!("notes-tool-link"),
        NoteTool::Pencil(Pencil::First) => label!("notes-tool-first-pencil"),
        NoteTool::Pencil(Pencil::Second) => label!("notes-tool-second-pencil"),
    }));
    let widths = names.iter().map(|name| text::TOOL.width(ui, &name.text));
    let widest = widths.fold(0.0, f32::max);
    let face = |index: usize, slot: Rect, ink| {
        let name = text::TOOL.fitted(ui, &names[index].text, ink, f32::INFINITY);
        let name = Some(name).filter(|_| widest + SIGN + 4.0 <= slot.width());
        let width = SIGN + name.as_ref().map_or(0.0, |name| name.size().x + 4.0);
        let content = Rect::from_center_size(slot.center(), vec2(width, SIGN));
        let tile = Rect::from_min_size(content.min, Vec2::splat(SIGN));
        ui.painter().rect_filled(tile, 6.0, palette(ui).page);
        note_sign(ui.painter(), tile, tools[index], palette(ui));
        if let Some(name) = name {
            let corner = tile.right_center() + vec2(4.0, -name.size().y / 2.0);
            text::paint(ui, corner, name, ink);
        }
    };
    let chosen = (tools.iter()).position(|&tool| Some(tool) == session.tools().note);
    let colours = (palette(ui).card, accent(ui, session.genre()));
    if let Some(index) = segments(ui, rect, &names, chosen, colours, face) {
        canvas.send(Action::Play(Command::Notes(Some(tools[index]))));
    }
}
