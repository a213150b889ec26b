//! The brush switch and the tools.

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::engine::{ClueSite, Mark};
use crate::game::Action;
use crate::play::input::stroke::Brush;
use crate::play::session::{Command, Help, Session};
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::theme::{icons, mirror_for_hand, palette};
use crate::ui::widgets::{label, layout, segments, text, tool_button};

pub fn brushes(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session) {
    let (tools, genre) = (session.tools(), session.genre());
    // `None` is the Notes brush.
    let mut brushes = Brush::ALL.map(Some).to_vec();
    brushes.extend(session.offers_notes().then_some(None));
    mirror_for_hand(ui, &mut brushes);
    let names = Vec::from_iter(brushes.iter().map(|brush| match (brush, tools.corral) {
        (None, _) => label!("brush-notes"),
        (Some(Brush::Cycle), _) => label!("brush-cycle"),
        (Some(Brush::Shade), true) => label!("brush-fence"),
        (Some(Brush::Open), true) => label!("brush-cross"),
        (Some(Brush::Shade), false) => label!("brush-shade", genre),
        (Some(Brush::Open), false) => label!("brush-open", genre),
    }));
    let face = |index: usize, slot: Rect, ink| {
        // Four on a small phone leave room only for the words.
        let swatch_room = if slot.width() > 76.0 { 26.0 } else { 0.0 };
        let label = text::LABEL.fitted(
            ui,
            &names[index].text,
            ink,
            slot.width() - swatch_room - 4.0,
        );
        let content = Rect::from_center_size(slot.center(), label.size() + vec2(swatch_room, 0.0));
        let centre = content.left_center() + vec2(9.0, 0.0);
        match brushes[index] {
            _ if swatch_room == 0.0 => {}
            Some(brush) => swatch(ui, centre, brush, session, ink),
            None => text::icon(ui, centre, icons::NOTE_PENCIL, 19.0, ink),
        }
        text::paint(ui, content.min + vec2(swatch_room, 0.0), label, ink);
    };
    let in_hand = tools.note.is_none().then_some(tools.brush);
    let chosen = (brushes.iter()).position(|&brush| brush == in_hand && !tools.inspecting);
    let colours = (palette(ui).card, accent(ui, genre));
    if let Some(index) = segments(ui, rect, &names, chosen, colours, face) {
        canvas.send(Action::Play(
            brushes[index].map_or(Command::Notes(tools.note), Command::Brush),
        ));
    }
}

fn swatch(ui: &Ui, centre: Pos2, brush: Brush, session: &Session, ink: Color32) {
    match (brush, session.tools().corral) {
        (Brush::Cycle, _) => text::icon(ui, centre, icons::ARROWS_CLOCKWISE, 19.0, ink),
        (Brush::Shade, true) => {
            let fence = Rect::from_center_size(centre, vec2(18.0, 4.0));
            ui.painter().rect_filled(fence, 2.0, ink);
        }
        (Brush::Open, true) => text::icon(ui, centre, icons::X, 17.0, ink),
        (_, false) => {
            let terrain = palette(ui).terrain(session.genre());
            let fill = terrain.fill(brush.mark_over(Mark::Blank));
            let rim = Stroke::new(1.0, ink.gamma_multiply(0.55));
            let tile = Rect::from_center_size(centre, Vec2::splat(18.0));
            ui.painter().rect(tile, 5.0, fill, rim, StrokeKind::Inside);
        }
    }
}

pub fn tools(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session) {
    use Command::{BeginTrial, DropTrial, Hint, KeepTrial, Redo, ToggleInspect, Undo};

    let (game, inspecting) = (session.game(), session.tools().inspecting);
    let mut tools = vec![
        (Undo, icons::ARROW_U_UP_LEFT, label!("tool-undo")),
        (Redo, icons::ARROW_U_UP_RIGHT, label!("tool-redo")),
    ];
    if session.genre().clue_site() == ClueSite::Corner {
        let name = label!("tool-inspect");
        tools.push((ToggleInspect, icons::MAGNIFYING_GLASS, name));
    }
    if game.is_in_trial() {
        tools.push((DropTrial, icons::TRASH, label!("tool-drop")));
        tools.push((KeepTrial, icons::CHECK, label!("tool-keep")));
    } else {
        tools.push((BeginTrial, icons::PENCIL_SIMPLE_LINE, label!("tool-trial")));
    }
    tools.push((Hint, icons::LIGHTBULB, label!("tool-hint")));
    mirror_for_hand(ui, &mut tools);
    let needs = (tools.iter()).map(|(.., label)| text::TOOL.width(ui, &label.text) + 4.0);
    let slots = layout::columns_by_need(rect, &Vec::from_iter(needs));
    for ((command, icon, label), slot) in tools.into_iter().zip(slots) {
        let colour = match command {
            Undo if !game.history.can_undo() => None,
            Redo if !game.history.can_redo() => None,
            ToggleInspect if inspecting => Some(accent(ui, session.genre())),
            DropTrial | KeepTrial => Some(accent(ui, session.genre())),
            Hint if !matches!(session.help(), Help::None) => Some(palette(ui).hint_ink),
            _ => Some(palette(ui).ink),
        };
        let lit = (command == ToggleInspect).then_some(inspecting);
        let pressed = tool_button(ui, slot, icon, label, colour, lit);
        canvas.send_if(pressed, Action::Play(command));
    }
}
