//! A misstep's one message. A press on it shows all the evidence, and Undo stands beside it.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};

use crate::engine::Mark;
use crate::engine::puzzle::rules::Rule;
use crate::game::Action;
use crate::game::board::errors::ErrorHighlight;
use crate::play::board::marks::Change;
use crate::play::session::position::Fault;
use crate::play::session::{Command, Misstep, Session, Source};
use crate::text::{refusals, rules, say};
use crate::ui::canvas::Canvas;
use crate::ui::genres::accent;
use crate::ui::spoken;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Control, Label, label, layout, report, text};

const RADIUS: f32 = 20.0;
const UNDO_WIDTH: f32 = 68.0;
const PADDING: f32 = 12.0;
const ICON_ROOM: f32 = 26.0;

pub fn show(ui: &Ui, canvas: &mut Canvas, row: Rect, session: &Session, error: &ErrorHighlight) {
    let (palette, misstep) = (palette(ui), &error.misstep);
    ui.painter().rect_filled(row, RADIUS, palette.card);
    let (end, rest) = layout::split_off_near_end(ui, row, UNDO_WIDTH, 0.0);
    let has_undo = !misstep.marks.is_empty();
    let message = if has_undo { rest } else { row };

    let sentence = sentence(session, misstep);
    let places =
        || spoken::fault_places(&session.game().puzzle, &misstep.marks, misstep.fault.clue());
    report::announce(ui, || refusals::as_sentence(&sentence));
    report::announce(ui, places);
    let control = Control::new(ui, message, Label::keyed("misstep", &sentence), true);
    control.report_state(Role::Button, session.shows_evidence());
    control.paint(ui, message, RADIUS, Color32::TRANSPARENT);
    let icon = match session.shows_evidence() {
        true => icons::EYE_SLASH,
        false => icons::EYE,
    };
    let centre = message.left_center() + vec2(PADDING + 10.0, 0.0);
    text::icon(ui, centre, icon, 20.0, palette.error);
    let room = message.with_min_x(message.left() + PADDING + ICON_ROOM);
    text::BODY.line(ui, room, Align2::LEFT_CENTER, &sentence, palette.ink);
    canvas.send_if(control.clicked(), Action::Play(Command::ToggleEvidence));
    report::unseen(ui, message, places);

    if has_undo {
        let Label { id, text, .. } = match misstep.source {
            Source::LastMove | Source::EarlierMove => label!("misstep-undo"),
            Source::Unknown => label!("misstep-erase"),
        };
        // Another misstep's button is another button, or a double tap would take back two.
        let label = Label::keyed((id, error.index), text);
        let undo = Button::filled(label, Color32::TRANSPARENT, accent(ui, session.genre()));
        canvas.send_if(
            undo.at(ui, end),
            Action::Play(Command::TakeBack(error.index)),
        );
    }
}

/// What the move did. A number's fault is told in its own figures.
fn sentence(session: &Session, misstep: &Misstep) -> String {
    let Fault::Broken(violation) = &misstep.fault else {
        return say!("misstep-line-clash");
    };
    let genre = session.genre();
    let by = match misstep.marks.first() {
        Some(Change::Note { .. }) | None => return rules::broken(genre, violation.rule),
        Some(Change::Line { .. }) => "line",
        Some(Change::Cell { to: Mark::Open, .. }) => "open",
        Some(Change::Cell { .. }) => "shaded",
    };
    let figures = violation.clue.and_then(|at| session.counted(at));
    let figures = figures.map(|(clue, count)| (clue.to_string(), count));
    match (violation.rule, figures) {
        (Rule::TooMany, Some((clue, count))) => {
            say!("misstep-too-many", genre, clue, least = count.least)
        }
        (Rule::TooFew, Some((clue, count))) => {
            say!("misstep-too-few", genre, clue, most = count.most)
        }
        (Rule::NoExactFit, Some((clue, _))) => say!("misstep-no-exact-fit", clue),
        (Rule::Stranded, _) => say!("misstep-stranded", genre, by),
        (Rule::SealedWall, _) => say!("misstep-sealed-wall", by),
        (rule, _) => rules::broken(genre, rule),
    }
}
