//! The brush switch and the tools.

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::engine::{ClueSite, Mark};
use crate::game::Action;
use crate::play::input::stroke::Brush;
use crate::play::session::{Command, Help, Session};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, mirror_for_hand, palette};
use crate::ui::widgets::{label, layout, segments, text, tool_button};

pub fn brushes(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session) {
    let palette = palette(ui);
    let mut brushes = Brush::ALL;
    mirror_for_hand(ui, &mut brushes);
    let names = brushes.map(|brush| match (brush, session.tools().corral) {
        (Brush::Cycle, _) => label!("brush-cycle"),
        (Brush::Shade, true) => label!("brush-fence"),
        (Brush::Open, true) => label!("brush-cross"),
        (Brush::Shade, false) => label!("brush-shade", genre = session.genre()),
        (Brush::Open, false) => label!("brush-open", genre = session.genre()),
    });
    let face = |index: usize, slot: Rect, ink| {
        let label = text::LABEL.fitted(ui, &names[index].text, ink, slot.width() - 30.0);
        let content = Rect::from_center_size(slot.center(), label.size() + vec2(26.0, 0.0));
        swatch(
            ui,
            content.left_center() + vec2(9.0, 0.0),
            brushes[index],
            session,
            ink,
        );
        ui.painter()
            .galley(content.min + vec2(26.0, 0.0), label, ink);
    };
    let chosen = brushes
        .iter()
        .position(|&brush| brush == session.tools().brush)
        .filter(|_| !session.tools().inspecting);
    let colours = (palette.card, palette.terrain(session.genre()).accent);
    if let Some(index) = segments(ui, rect, &names, chosen, colours, face) {
        canvas.send(Action::Play(Command::Brush(brushes[index])));
    }
}

fn swatch(ui: &Ui, centre: Pos2, brush: Brush, session: &Session, ink: Color32) {
    match (brush, session.tools().corral) {
        (Brush::Cycle, _) => text::icon(ui, centre, icons::ARROWS_CLOCKWISE, 19.0, ink),
        (Brush::Shade, true) => {
            _ = ui
                .painter()
                .rect_filled(Rect::from_center_size(centre, vec2(18.0, 4.0)), 2.0, ink)
        }
        (Brush::Open, true) => text::icon(ui, centre, icons::X, 17.0, ink),
        (_, false) => {
            let fill = palette(ui)
                .terrain(session.genre())
                .fill(brush.mark_over(Mark::Blank));
            let rim = Stroke::new(1.0, ink.gamma_multiply(0.55));
            ui.painter().rect(
                Rect::from_center_size(centre, Vec2::splat(18.0)),
                5.0,
                fill,
                rim,
                StrokeKind::Inside,
            );
        }
    }
}

pub fn tools(ui: &Ui, canvas: &mut Canvas, rect: Rect, session: &Session) {
    let (palette, game) = (palette(ui), session.game());
    let accent = palette.terrain(session.genre()).accent;
    let plain = |usable: bool| usable.then_some(palette.ink);
    let mut tools = vec![
        (
            icons::ARROW_U_UP_LEFT,
            label!("tool-undo"),
            plain(game.history.can_undo()),
            Command::Undo,
        ),
        (
            icons::ARROW_U_UP_RIGHT,
            label!("tool-redo"),
            plain(game.history.can_redo()),
            Command::Redo,
        ),
    ];
    if session.genre().clue_site() == ClueSite::Corner {
        let colour = if session.tools().inspecting {
            accent
        } else {
            palette.ink
        };
        tools.push((
            icons::MAGNIFYING_GLASS,
            label!("tool-inspect"),
            Some(colour),
            Command::ToggleInspect,
        ));
    }
    if game.is_in_trial() {
        tools.push((
            icons::TRASH,
            label!("tool-drop"),
            Some(accent),
            Command::DropTrial,
        ));
        tools.push((
            icons::CHECK,
            label!("tool-keep"),
            Some(accent),
            Command::KeepTrial,
        ));
    } else {
        tools.push((
            icons::PENCIL_SIMPLE_LINE,
            label!("tool-trial"),
            plain(true),
            Command::BeginTrial,
        ));
    }
    let hint_colour = if matches!(session.help(), Help::None) {
        palette.ink
    } else {
        palette.hint_ink
    };
    tools.push((
        icons::LIGHTBULB,
        label!("tool-hint"),
        Some(hint_colour),
        Command::Hint,
    ));
    mirror_for_hand(ui, &mut tools);
    for (slot, (icon, label, colour, command)) in layout::columns(rect, tools.len(), 0.0)
        .into_iter()
        .zip(tools)
    {
        let lit = (command == Command::ToggleInspect).then_some(session.tools().inspecting);
        canvas.send_if(
            tool_button(ui, slot, icon, label, colour, lit),
            Action::Play(command),
        );
    }
}
