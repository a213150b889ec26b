//! The line under the board: a meter's reading, an error, or what mode is on.

use bevy_egui::egui::{Color32, Rect, Ui, vec2};

use crate::engine::Genre;
use crate::engine::cave::rules::Sight;
use crate::engine::creek::rules::Quota;
use crate::game::Action;
use crate::play::game::Verdict;
use crate::play::position::Fault;
use crate::play::session::{Command, Help, Session};
use crate::play::settings::{Checking, Settings};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, text};
use crate::ui::words;

pub fn show(
    ui: &Ui,
    canvas: &mut Canvas,
    rect: Rect,
    session: &Session,
    settings: &Settings,
    fault: Option<&Fault>,
) {
    let palette = palette(ui);
    let accent = palette.terrain(session.genre()).accent;
    let mut offer_check = |label, icon| {
        let button = Button::filled(label, palette.card, palette.ink).icon(icon);
        let size = vec2(button.natural_width(ui).min(rect.width()), rect.height());
        canvas.send_if(
            button.at(ui, Rect::from_center_size(rect.center(), size)),
            Action::Play(Command::Check),
        );
    };
    if matches!(session.help, Help::Searching) {
        pill(
            ui,
            rect,
            Some((icons::LIGHTBULB, palette.hint_ink)),
            "Looking for a move…",
        );
    } else if let Some(reading) = meter_reading(session) {
        pill(ui, rect, None, &reading);
    } else if let Some(fault) = fault {
        pill(
            ui,
            rect,
            Some((icons::WARNING, palette.error)),
            fault.sentence(session.genre()),
        );
    } else if session.is_full_but_wrong() {
        offer_check("Full, but not right. Show why", icons::WARNING);
    } else if session.was_checked() && session.position.faults.is_empty() {
        pill(
            ui,
            rect,
            Some((icons::CHECK_CIRCLE, accent)),
            "No rule is broken",
        );
    } else if session.inspecting {
        pill(
            ui,
            rect,
            Some((icons::MAGNIFYING_GLASS, accent)),
            "Tap a number to inspect it",
        );
    } else if settings.checking == Checking::OnRequest {
        offer_check("Check", icons::CHECK_CIRCLE);
    } else if session.game.trial.is_some() {
        pill(
            ui,
            rect,
            Some((icons::PENCIL_SIMPLE_LINE, accent)),
            "Trial: keep or drop these marks",
        );
    } else if session.game.verdict == Some(Verdict::NoAnswer) {
        pill(
            ui,
            rect,
            Some((icons::INFO, palette.soft_ink)),
            "This puzzle has no answer",
        );
    } else if session.game.verdict == Some(Verdict::Multiple) {
        pill(
            ui,
            rect,
            Some((icons::INFO, palette.soft_ink)),
            "This puzzle has several answers",
        );
    }
}

fn meter_reading(session: &Session) -> Option<String> {
    let at = session.inspected?;
    let (clue, board) = (session.game.puzzle.clue(at)?, &session.position.board);
    Some(match session.genre() {
        Genre::Cave => {
            let sight = Sight::new(board, at);
            format!(
                "This {clue} sees {}, could see {}",
                sight.sees(),
                sight.could_see()
            )
        }
        Genre::Creek => {
            let Quota { banks, blanks } = Quota::new(board, at);
            format!(
                "This {clue} touches {} and {}",
                words::count(banks, "bank"),
                words::count(blanks, "blank")
            )
        }
    })
}

fn pill(ui: &Ui, rect: Rect, icon: Option<(&str, Color32)>, sentence: &str) {
    const PADDING: f32 = 16.0;
    let palette = palette(ui);
    let icon_room = if icon.is_some() { 26.0 } else { 0.0 };
    let words = text::BODY.fitted(
        ui,
        sentence,
        palette.ink,
        rect.width() - 2.0 * PADDING - icon_room,
    );
    let content = Rect::from_center_size(rect.center(), words.size() + vec2(icon_room, 0.0));
    ui.painter().rect_filled(
        Rect::from_center_size(rect.center(), vec2(content.width() + 2.0 * PADDING, 40.0)),
        20.0,
        palette.card,
    );
    if let Some((icon, colour)) = icon {
        text::icon(
            ui,
            content.left_center() + vec2(8.0, 0.0),
            icon,
            20.0,
            colour,
        );
    }
    ui.painter()
        .galley(content.min + vec2(icon_room, 0.0), words, palette.ink);
}
