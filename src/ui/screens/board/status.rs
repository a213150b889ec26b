//! The line under the board: a meter's reading, an error, or what mode is on, between Fit and
//! Check.

use bevy_egui::egui::{Align, Color32, Rect, Ui, vec2};

use super::misstep_line;
use crate::engine::puzzle::Count;
use crate::game::board::errors::ErrorHighlight;
use crate::game::{Action, Library};
use crate::play::input::camera::Camera;
use crate::play::progress::game::Verdict;
use crate::play::progress::settings::Checking;
use crate::play::session::{Command, Help, Session};
use crate::text::{calendar, say};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{icons, palette};
use crate::ui::widgets::{Button, Label, TOUCH_SIZE, label, layout, report, text};

/// A cell smaller than this many points is hard to hit with a finger.
const CRAMPED: f32 = 25.0;
const CHECK_WIDTH: f32 = 70.0;
const GAP: f32 = 4.0;

pub fn show(
    ui: &Ui,
    canvas: &mut Canvas,
    mut rect: Rect,
    session: &Session,
    library: &Library,
    error: Option<&ErrorHighlight>,
) {
    let (palette, game) = (palette(ui), session.game());
    let accent = palette.terrain(session.genre()).accent;
    if library.settings().checking == Checking::OnRequest && error.is_none() {
        let end;
        (end, rect) = layout::split_off_near_end(ui, rect, CHECK_WIDTH, GAP);
        offer(ui, canvas, label!("status-check"), end, Command::Check);
    }
    let rect = offer_fit(ui, canvas, rect, session.camera());

    let cell_side = session.camera().placement().map(|placement| placement.cell);
    let tell = |icon, colour, sentence: String| {
        pill(ui, rect, Some((icon, colour)), &sentence);
        report::announce(ui, || sentence);
    };
    if matches!(session.help(), Help::Searching) {
        pill(
            ui,
            rect,
            Some((icons::LIGHTBULB, palette.hint_ink)),
            &say!("status-searching"),
        );
    } else if let Some(reading) = meter_reading(session) {
        pill(ui, rect, None, &reading);
    } else if let Some(error) = error {
        misstep_line::show(ui, canvas, rect, session, error);
    } else if session.is_full_but_wrong() {
        let label = label!("status-full-but-wrong");
        report::announce(ui, || label.text.clone());
        offer(ui, canvas, label, rect, Command::Check);
    } else if session.position().wins_if_kept && session.is_settled() && !session.is_visit() {
        tell(icons::SPARKLE, accent, say!("status-trial-wins"));
    } else if session.was_checked() && session.position().faults.is_empty() {
        tell(icons::CHECK_CIRCLE, accent, say!("status-nothing-broken"));
    } else if session.tools().inspecting {
        let sentence = say!("status-inspecting");
        tell(icons::MAGNIFYING_GLASS, accent, sentence);
    } else if session.is_visit() {
        match session.is_settled() && session.is_answered() {
            true => tell(icons::SPARKLE, accent, say!("status-visit-answered")),
            false => tell(icons::INFO, palette.soft_ink, say!("status-visit")),
        }
    } else if library.is_losing(&game.puzzle) {
        tell(icons::WARNING, palette.error, say!("status-not-saving"));
    } else if game.is_in_trial() {
        let sentence = say!("status-in-trial");
        tell(icons::PENCIL_SIMPLE_LINE, accent, sentence);
    } else if game.verdict == Some(Verdict::NoAnswer) {
        tell(icons::INFO, palette.soft_ink, say!("status-no-answer"));
    } else if game.verdict == Some(Verdict::Multiple) {
        let sentence = say!("status-several-answers");
        tell(icons::INFO, palette.soft_ink, sentence);
    } else if let Some(to_beat) = game.to_beat {
        let time = calendar::clock(to_beat);
        if game.elapsed < to_beat {
            tell(icons::TIMER, accent, say!("status-time-to-beat", time));
        } else {
            tell(
                icons::TIMER,
                palette.soft_ink,
                say!("status-time-passed", time),
            );
        }
    } else if !game.history.can_undo() && cell_side.is_some_and(|side| side < CRAMPED) {
        pill(
            ui,
            rect,
            Some((icons::MAGNIFYING_GLASS, accent)),
            &say!("status-cramped"),
        );
    }
}

/// Puts Fit at one end of `row` while the board is zoomed. Gives what is left of the row.
pub fn offer_fit(ui: &Ui, canvas: &mut Canvas, row: Rect, camera: &Camera) -> Rect {
    if !camera.is_zoomed() {
        return row;
    }
    let (end, rest) = layout::split_off_far_end(ui, row, TOUCH_SIZE, GAP);
    offer(ui, canvas, label!("status-fit"), end, Command::Fit);
    rest
}

fn offer(ui: &Ui, canvas: &mut Canvas, label: Label, rect: Rect, command: Command) {
    let button = Button::filled(label, palette(ui).card, palette(ui).ink);
    canvas.send_if(button.at(ui, rect), Action::Play(command));
}

pub fn meter_reading(session: &Session) -> Option<String> {
    let (clue, Count { least, most }) = session.counted(session.metered()?)?;
    let (genre, blanks) = (session.genre(), most - least);
    Some(say!(
        "status-meter",
        genre,
        clue = clue.to_string(),
        least,
        most,
        blanks
    ))
}

fn pill(ui: &Ui, rect: Rect, icon: Option<(&str, Color32)>, sentence: &str) {
    const PADDING: f32 = 12.0;
    let palette = palette(ui);
    // Between two buttons on a small phone, the words need all the room.
    let icon = icon.filter(|_| rect.width() > 200.0);
    let icon_room = if icon.is_some() { 26.0 } else { 0.0 };
    let room = rect.size() - vec2(2.0 * PADDING + icon_room, 0.0);
    let words = text::BODY.boxed(ui, sentence, palette.ink, room, Align::Center);
    let content = Rect::from_center_size(rect.center(), words.size() + vec2(icon_room, 0.0));
    let size = vec2(content.width() + 2.0 * PADDING, rect.height());
    let ground = Rect::from_center_size(rect.center(), size);
    ui.painter().rect_filled(ground, 20.0, palette.card);
    if let Some((icon, colour)) = icon {
        let centre = content.left_center() + vec2(8.0, 0.0);
        text::icon(ui, centre, icon, 20.0, colour);
    }
    text::paint(ui, content.min + vec2(icon_room, 0.0), words, palette.ink);
}
